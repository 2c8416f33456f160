// How the page asks the engine to run a workspace.

import type { RunSettings, Workspace } from '#host';
import { hasInputFolder, INPUT_FOLDER, inputBytes } from '../workspace/arrange-files.ts';

/** Per task. With more input than `FULL_TRACE_BYTES` the board shows windows anyway, and replays fetch the rest. */
const FULL_TRACE = 2000;
export const WINDOW_TRACE = 200;
const FULL_TRACE_BYTES = 128 * 1024;

export function settingsFor(workspace: Workspace): Pick<RunSettings, 'fallbackInput' | 'traceRecords'> {
  return {
    fallbackInput: hasInputFolder(workspace.files) ? INPUT_FOLDER : undefined,
    traceRecords: inputBytes(workspace) > FULL_TRACE_BYTES ? WINDOW_TRACE : FULL_TRACE,
  };
}
