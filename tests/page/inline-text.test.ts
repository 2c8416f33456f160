import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inlineText } from '../../web/src/embed/inline-text.ts';

test("an inline file loses the page's indentation, and keeps its own", () => {
  assert.equal(inlineText('\n    a {\n      b\t1 \n\n    }\n  '), 'a {\n  b\t1 \n\n}\n');
  assert.equal(inlineText('\n\t\t  a\n\t\tb\n\t'), '  a\nb\n');
  assert.equal(inlineText('\n  a\nb'), '  a\nb');
  assert.equal(inlineText('\n  '), '');
});

test('a file that starts right after its tag is taken as it is', () => {
  assert.equal(inlineText('  a\n  b\n '), '  a\n  b\n ');
});
