import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cleanSource } from '#host';

const CLEAN = 'class A {\n  String[] f(String s) {\n\n    return s.split(" ");\n  }\n}\n';

function numbered(label: (number: number) => string): string {
  return CLEAN.trimEnd()
    .split('\n')
    .map((line, index) => `${label(index + 8)}${line}\n`)
    .join('');
}

for (const [style, label] of Object.entries<(number: number) => string>({
  'a full stop': (number) => `${number}. `,
  'a colon': (number) => `${number}:\t`,
  'right alignment': (number) => `${String(number).padStart(3)} `,
  'leading zeros': (number) => `${String(number).padStart(3, '0')} `,
})) {
  test(`line numbers with ${style} are removed`, () => {
    assert.deepEqual(cleanSource(numbered(label)), { text: CLEAN, removed: ['line-numbers'] });
  });
}

test('a listing loses its BOM, numbers and no-break spaces, and keeps its line ends', () => {
  const listing = `\uFEFF${numbered((number) => `${number}. `)}`.replaceAll(' ', '\u00A0').replaceAll('\n', '\r\n');
  assert.deepEqual(cleanSource(listing), {
    text: CLEAN.replaceAll('\n', '\r\n'),
    removed: ['bom', 'line-numbers', 'spaces'],
  });
});

test('a number that is code survives in a listing with a wrapped line', () => {
  assert.equal(cleanSource('1. int a =\n40;\n2. int b;\n').text, 'int a =\n40;\nint b;\n');
});

test('a source that compiles is left alone', () => {
  const source =
    '/*\n1. one\n2. two\n3.\u00A0three */\nclass A {\n int[] a = {\n1\n,\n2\n};\n String s = "\\"\u00A0\u3000"; }';
  assert.deepEqual(cleanSource(source), { text: source, removed: [] });
});

test('a wide space between tokens is replaced, and one in a string is kept', () => {
  assert.equal(cleanSource('\u3000String\u200B\u00A0s = "a\u3000b";').text, ' String s = "a\u3000b";');
});
