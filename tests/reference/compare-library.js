// `npm run compare-library [-- LIBRARY_API]`: holds the library against the real JDK and Hadoop. It rewrites the list of
// what is absent, for the compiler and for the manual, and prints each declaration that differs from the real one.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../wasm/scripts/process.js';
import { compile, setUp } from '../../wasm/scripts/setup.js';
import { readApis } from './api.js';
import { installHadoop } from './hadoop.js';

const ABSENCES = join(ROOT, 'core/java/compiler/model/absences.txt');
const MANUAL = join(ROOT, 'docs/compatibility.md');
const TABLE_HEAD = '| Package | Classes |\n|---|---|\n';

if (!process.argv[2]) {
  setUp();
  compile('native');
}
installHadoop();
const { ours, real } = await readApis(process.argv[2] ?? join(ROOT, 'build/native/tests/library_api'));

/** @param {string} name */
const packageOf = (name) => name.slice(0, name.lastIndexOf('.') + 1);
/** @param {string} name */
const simpleName = (name) => name.slice(packageOf(name).length);
/** @param {string} member */
const withoutTypes = (member) => member.replace(/[^(,]+(?=[,)])/g, '_');

/** @param {string[]} names */
function topLevelByPackage(names) {
  /** @type {Map<string, string[]>} */
  const packages = new Map();
  for (const name of names.filter((name) => !name.includes('$'))) {
    packages.set(packageOf(name), [...(packages.get(packageOf(name)) ?? []), name]);
  }
  return packages;
}

/** @param {string} name */
function absentMembers(name) {
  const own = ours.membersOf(name);
  // An override with narrower parameters, such as compareTo(Text), is there if we inherit the generic method.
  const generic = new Set([...own].filter(([, type]) => /[(,]_/.test(type)).map(([key]) => withoutTypes(key)));
  const inherited = real.ancestorsOf(name).filter((ancestor) => !ours.ancestorsOf(name).slice(1).includes(ancestor));
  const declared = new Set(inherited.flatMap((ancestor) => [...(real.classes.get(ancestor)?.members.keys() ?? [])]));
  return [...real.membersOf(name).keys()]
    .filter((key) => declared.has(key) && !own.has(key) && !generic.has(withoutTypes(key)))
    .sort();
}

/** @param {string} name */
function differences(name) {
  if (!real.classes.has(name)) return real.classes.has(name.replace(/\$.*/, '')) ? [`${name} is not real`] : [];
  const theirs = real.membersOf(name);
  const lacked = real
    .ancestorsOf(name)
    .filter((ancestor) => ours.classes.get(ancestor)?.visible && !ours.ancestorsOf(name).includes(ancestor));
  const members = [...ours.membersOf(name)].flatMap(([key, description]) => {
    const isOwn = ours.classes.get(name)?.members.has(key);
    if (!theirs.has(key)) return isOwn ? [`${name}.${key} is not real`] : [];
    // What we inherit from a generic class cannot be compared by its spelling.
    const isComparable = real.classes.get(name)?.members.has(key) && (isOwn || !description.includes('_'));
    const differs = isComparable && theirs.get(key) !== description;
    return differs ? [`${name}.${key} is ${description}, but really ${theirs.get(key)}`] : [];
  });
  return [...lacked.map((ancestor) => `${name} is really a ${ancestor}`), ...members];
}

const ourPackages = topLevelByPackage(ours.names());
const absences = [
  ...[...topLevelByPackage(real.names())].map(([name, classes]) => [
    name,
    ...(ourPackages.has(name) ? classes.filter((one) => !ours.classes.get(one)?.visible).map(simpleName) : ['*']),
  ]),
  ...ours.names().map((name) => [name.replaceAll('$', '.'), ...absentMembers(name)]),
];
writeFileSync(ABSENCES, absences.flatMap((words) => (words.length > 1 ? `${words.join(' ')} \n` : [])).join(''));

const rows = [...ourPackages].map(([name, classes]) => {
  const marked = classes.map(
    (one) => simpleName(one) + (real.classes.has(one) ? '' : '‡') + (absentMembers(one).length > 0 ? '†' : ''),
  );
  return `| \`${name.slice(0, -1)}\` | ${marked.join(', ')} |\n`;
});
writeFileSync(MANUAL, readFileSync(MANUAL, 'utf8').split(TABLE_HEAD)[0] + TABLE_HEAD + rows.join(''));
console.log(ours.names().flatMap(differences).join('\n'));
