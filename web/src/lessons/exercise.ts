// What a lesson asks for, read from its folder in samples/lessons. docs/lessons.md describes the files.

import { applyPatch, parsePatch, type StructuredPatch } from 'diff';
import * as v from 'valibot';
import { createWorkspace, isSource, type Workspace } from '#host';

const Count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)));

const Check = v.strictObject({
  compare: v.picklist(['lines', 'sequence', 'files']),
  minReducers: Count,
  maxReducerRecords: Count,
  maxShuffledRecords: Count,
  alsoWith: v.optional(
    v.array(
      v.union([
        v.strictObject({ combinerRuns: v.number() }),
        v.strictObject({ tieOrder: v.picklist(['reversed', 'shuffled']) }),
      ]),
    ),
    [],
  ),
});

export type Check = v.InferOutput<typeof Check>;
export type TextFiles = Readonly<Record<string, string>>;

export interface Exercise {
  readonly start: Workspace;
  readonly solution: Workspace;
  readonly changes: readonly StructuredPatch[];
  readonly check: Check;
  /** What Hadoop wrote for the solution, by its path in the workspace. */
  readonly expected: TextFiles;
}

const RECORDED = 'expected/files/';

/** Takes the folder's files by their paths in it. Throws if they do not fit together. */
export function readExercise(files: TextFiles): Exercise {
  const entries = Object.entries(files);
  const start = Object.fromEntries(entries.filter(([path]) => isSource(path) || path.startsWith('input/')));
  const changes = parsePatch(files['solution.diff'] ?? '');
  const changed = changes.map((patch) => {
    const path = patch.oldFileName?.replace(/^a\//, '') ?? '';
    const text = path in start && applyPatch(start[path] ?? '', patch);
    if (text === false) throw new Error(`solution.diff does not fit "${path}"`);
    return [path, text];
  });
  const check = v.safeParse(v.pipe(v.string(), v.parseJson(), Check), files['check.json']);
  if (!check.success) throw new Error(`check.json: ${v.summarize(check.issues)}`);
  const recorded = entries.filter(([path]) => path.startsWith(RECORDED));
  if (recorded.length === 0) throw new Error(`${RECORDED} is missing: run npm run record on the lesson's folder`);
  return {
    start: createWorkspace(start),
    solution: createWorkspace({ ...start, ...Object.fromEntries(changed) }),
    changes,
    check: check.output,
    expected: Object.fromEntries(recorded.map(([path, text]) => [path.slice(RECORDED.length), text])),
  };
}
