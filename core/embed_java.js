// `node embed_java.js ROOT OUTPUT HEADER FUNCTION` writes a C++ file whose FUNCTION returns the Java files under ROOT.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [root = '', output = '', header, name] = process.argv.slice(2);

const LITERAL = /"""[\s\S]*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/.source;
const GAP = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)+/.source;

/**
 * Removes comments and blanks, which every visitor would download. Line ends stay, for stack traces.
 * @param {string} java
 */
function compact(java) {
  return java.replace(new RegExp(`${LITERAL}|(${GAP})`, 'g'), (text, gap, at) => {
    if (gap === undefined) return text;
    const keepsApart = /^([\w$]{2}|[-+*/&|<>=!?:]{2})$/.test(`${java[at - 1]}${java[at + text.length]}`);
    return text.replace(/[^\n]/g, '') || (keepsApart ? ' ' : '');
  });
}

const entries = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.java'))
  .sort()
  .map((path) => {
    const text = compact(readFileSync(join(root, path), 'utf8'));
    return `{"${path.slice(0, -'.java'.length).replaceAll('/', '.')}", {R"java(${text})java", ${Buffer.byteLength(text)}}},`;
  });

writeFileSync(
  output,
  `#include "${header}"
static constexpr shufflelab::java::LibraryFile kFiles[] = {
${entries.join('\n')}
};
std::span<const shufflelab::java::LibraryFile> ${name}() { return kFiles; }
`,
);
