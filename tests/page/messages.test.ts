import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createLab, createWorkspace } from 'shufflelab';
import { CATALOGUE } from '../../web/src/i18n/catalogue.ts';
import checks from '../../web/src/i18n/engine/checks.ts';
import { engineTextInChinese, sentencesOf } from '../../web/src/i18n/engine-messages.ts';
import { PLACEHOLDER } from '../../web/src/i18n/template.ts';

const ERRORS = new URL('../java/errors/', import.meta.url);
const lab = createLab();

test('both languages of a message take the same values', () => {
  const valuesOf = (text: string) => new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name));
  for (const [key, [english, chinese]] of Object.entries(CATALOGUE)) {
    assert.deepEqual(valuesOf(chinese), valuesOf(english), key);
  }
});

test("the engine's text is translated sentence by sentence, and names are left alone", () => {
  assert.equal(
    engineTextInChinese('There is no method named field here. Did you mean yield? Unheard of.'),
    '这里没有名为 field 的方法。你是想写 yield 吗？Unheard of.',
  );
});

test("every compile error in the compiler's tests has its Chinese", async () => {
  const sentences = new Set<string>();
  for (const name of readdirSync(ERRORS)) {
    const { diagnostics } = await lab.compile(createWorkspace({ [name]: readFileSync(new URL(name, ERRORS), 'utf8') }));
    for (const sentence of diagnostics.flatMap(({ message }) => sentencesOf(message))) sentences.add(sentence);
  }
  assert.ok(sentences.size > 100);
  assert.deepEqual(
    [...sentences].filter((sentence) => engineTextInChinese(sentence) === sentence),
    [],
  );
});

test('the checks and their Chinese have the same sentences', () => {
  const folder = new URL('../../core/checks/', import.meta.url);
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.cpp'));
  const said = sources.flatMap((name) =>
    Array.from(
      readFileSync(new URL(name, folder), 'utf8').matchAll(/phrase\(((?:\s*"(?:[^"\\]|\\.)*")+)/g),
      ([, literals = '']): string => JSON.parse(literals.replace(/"\s*\n\s*"/g, '')),
    ),
  );
  const shapes = (sentences: string[]) => new Set(sentences.map((sentence) => sentence.replace(PLACEHOLDER, '{}')));
  assert.deepEqual(shapes(checks.map(([english]) => english)), shapes(said.flatMap(sentencesOf)));
});
