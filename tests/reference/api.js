// The library's classes beside the real ones.

import { join } from 'node:path';
import { ROOT } from '../../wasm/scripts/process.js';
import { outputOf } from '../support/execute.js';
import { writeFiles } from '../support/files.js';
import { compileJava, SHADED, SHADED_PACKAGES, startJava, withShadedNames } from './hadoop.js';

/** The classes that ListApi.java's format describes, by binary name. */
export class Api {
  /** @type {Map<string, { visible: boolean, supertypes: string[], members: Map<string, string> }>} */
  classes = new Map();

  /** @param {string} listing */
  constructor(listing) {
    for (const [owner = '', member = '', description = ''] of listing.split('\n').map((line) => line.split('\t'))) {
      const known = this.classes.get(owner);
      if (member === 'class' || member === 'hidden') {
        const supertypes = description.split(' ').filter(Boolean);
        const visible = member === 'class' && !owner.startsWith('shufflelab.');
        this.classes.set(owner, { visible, supertypes, members: known?.members ?? new Map() });
      } else {
        known?.members.set(member, description);
      }
    }
  }

  /** Those that a program can name, sorted. */
  names() {
    const isVisible = (/** @type {string} */ name) => this.classes.get(name)?.visible;
    return [...this.classes.keys()].filter((name) => isVisible(name) && isVisible(name.replace(/\$.*/, ''))).sort();
  }

  /**
   * The class and all its supertypes, nearest first.
   * @param {string} name
   */
  ancestorsOf(name) {
    const found = new Set([name]);
    for (const ancestor of found) {
      for (const supertype of this.classes.get(ancestor)?.supertypes ?? []) found.add(supertype);
    }
    return [...found];
  }

  /**
   * The descriptions of the class's own and inherited members.
   * @param {string} name
   */
  membersOf(name) {
    const members = this.ancestorsOf(name).flatMap((ancestor) =>
      [...(this.classes.get(ancestor)?.members ?? [])].filter(([key]) => ancestor === name || !key.startsWith('<')),
    );
    return new Map(members.reverse());
  }
}

/** @param {string} libraryApi The program built from tests/tools/library_api.cpp. */
export async function readApis(libraryApi) {
  const ours = new Api(await outputOf(libraryApi, []));
  const cwd = writeFiles({ names: withShadedNames(ours.names().join('\n')) });
  const classes = await compileJava([join(ROOT, 'tests/reference/ListApi.java')]);
  const args = ['names', SHADED_PACKAGES.source];
  const { status, stdout, stderr } = await startJava({ classes, mainClass: 'ListApi', args, cwd }).ended;
  if (status !== 0) throw new Error(stderr);
  return { ours, real: new Api(stdout.replaceAll(SHADED, '')) };
}
