import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLab, createWorkspace, readText } from 'shufflelab';
import { readSample, SAMPLE_FOLDERS } from './sample-files.ts';

const lab = createLab();
const GBK_NAME = Buffer.from([0xce, 0xf7, 0xb0, 0xb2]);

type Save = (text: string) => string | Buffer;

/** Ways in which people save a file that must not change the result. */
const HARMLESS: Record<string, Save> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a byte order mark': (text) => `\uFEFF${text}`,
  'blank rows': (text) => `\n${text.replaceAll('\n', '\n \n')}`,
  'no last line end': (text) => text.trimEnd(),
  'empty cells': (text) => (text.includes(',') ? `${text.replaceAll('\n', ',\n')},,\n` : text),
  'quoted cells': (text) => text.replaceAll(/^(.*),(.*)$/gm, '"$1","$2"'),
  semicolons: (text) => text.replaceAll(',', ';'),
};

/** Ways that spoil the first line. */
const SPOILING: Record<string, Save> = {
  'a title': (text) => `Report for May\n${text}`,
  'a header': (text) => `${text.split('\n')[0].replace(/[^,\t ]+/g, 'name')}\n${text}`,
  'spaces for tabs': (text) => text.replaceAll('\t', '  '),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  GBK: (text) => Buffer.concat([Buffer.from(text.slice(0, 2)), GBK_NAME, Buffer.from(text.slice(2))]),
};

for (const folder of SAMPLE_FOLDERS) {
  const { source, input, output } = readSample(folder);
  const [path = '', text = ''] = Object.entries(input)[0] ?? [];
  const runOn = (saved: string | Buffer) =>
    lab.run(createWorkspace({ 'Job.java': source, ...input, [path]: new Uint8Array(Buffer.from(saved)) }));

  test(`${folder} gives the clean result on ordinary files`, async () => {
    for (const [name, save] of Object.entries(HARMLESS)) {
      const files = (await runOn(save(text))).files.filter((file) => file.path.startsWith('output/'));
      const texts = await Promise.all(
        files.map(async (file) => [file.path.slice('output/'.length), await readText(file.data)]),
      );
      assert.deepEqual(Object.fromEntries(texts), output, name);
    }
  });

  test(`${folder} names the line and the cause on a file that it cannot read`, async () => {
    for (const [name, save] of Object.entries(SPOILING)) {
      // To a word count, a title or a header is just more words.
      if (save(text) === text || (['a title', 'a header'].includes(name) && folder.endsWith('word-count'))) continue;
      const failure = (await runOn(save(text))).jobs[0]?.maps.find((map) => map.failure)?.failure;
      assert.deepEqual([failure?.input?.file, failure?.input?.line], [`/workspace/${path}`, 1], name);
      assert.match(failure?.message ?? '', /Expected .* but found|Not UTF-8 text/, name);
    }
  });
}
