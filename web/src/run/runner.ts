// Runs the workspace whenever it changes. A newer change cancels the older run.

import { batch, computed, effect, signal } from '@preact/signals';
import { CompileError, type Progress, type Run, type Workspace } from '#host';
import { fetchBuiltRun } from '../samples/built-run.ts';
import { inputBytes } from '../workspace/arrange-files.ts';
import { opening, workspace } from '../workspace/store.ts';
import { analyse, analysis } from './analysis.ts';
import { getLab } from './lab.ts';
import { settingsFor } from './run-settings.ts';

/** A pause in typing this long starts a run. */
const DEBOUNCE_MILLIS = 250;
/** How often the progress bar is drawn. A quicker run shows none, which would only flicker. */
const PROGRESS_MILLIS = 300;
/** A job with more input than this, or whose tasks took longer last time, runs only on request. */
const MAX_AUTOMATIC_BYTES = 2 * 1024 * 1024;
const MAX_AUTOMATIC_MILLIS = 8000;

export interface Outcome {
  /** As it was when it ran. */
  readonly workspace: Workspace;
  readonly run: Run;
  /** By `performance.now()`. */
  readonly began: number;
  /** Made when the site was built, and shown while the engine loads. */
  readonly isBuilt?: true;
}

export type RunState = 'waiting' | 'running' | 'settled' | 'on-request' | 'stopped';

export const runState = signal<RunState>('waiting');
/** The last run that came to an end, failed or not. It outlives edits that do not compile. */
export const outcome = signal<Outcome | null>(null);
/** Why the workspace could not run at all. */
export const refusal = signal<Error | null>(null);
/** Null during a quick run. */
export const progress = signal<Partial<Progress> | null>(null);
export const hasSettledOnce = signal(false);
export const isBusy = computed(() => runState.value === 'waiting' || runState.value === 'running');
/** The outcome is of an older workspace, and no run is about to replace it. */
export const isStale = computed(
  () => refusal.value !== null || (!isBusy.value && outcome.value?.workspace !== workspace.value),
);

let current = new AbortController();

function isLong(next: Workspace): boolean {
  const last = outcome.peek()?.run;
  // After a failure, such as an endless loop, the next edit is probably its cure.
  const spans = last?.jobs.every(({ succeeded }) => succeeded) ? last.timeline : [];
  const millis = (spans.at(-1)?.end ?? 0) - (spans[0]?.start ?? 0);
  return inputBytes(next) > MAX_AUTOMATIC_BYTES || millis > MAX_AUTOMATIC_MILLIS;
}

function supersede(state: RunState): AbortSignal {
  current.abort();
  current = new AbortController();
  batch(() => {
    runState.value = state;
    progress.value = null;
    if (!isBusy.peek()) hasSettledOnce.value = true;
  });
  return current.signal;
}

function after(millis: number, cancelled: AbortSignal, action: () => void): void {
  const timer = setTimeout(action, millis);
  cancelled.addEventListener('abort', () => clearTimeout(timer));
}

function every(millis: number, cancelled: AbortSignal, action: () => void): void {
  if (cancelled.aborted) return;
  const timer = setInterval(action, millis);
  cancelled.addEventListener('abort', () => clearInterval(timer));
}

/** Until the engine has loaded, an unchanged sample shows the run that was made when the site was built. */
async function showBuiltRun(next: Workspace, began: number, cancelled: AbortSignal): Promise<void> {
  const built = await fetchBuiltRun(next);
  if (!built || cancelled.aborted) return;
  analysis.value = built.analysis;
  // Drawing the pickers and the board in one task would hold the page's thread too long.
  await new Promise((resolve) => setTimeout(resolve));
  if (!cancelled.aborted) outcome.value = { workspace: next, run: built.run, began, isBuilt: true };
}

/** A choice among several mains means nothing once only one is left. */
async function withoutNeedlessChoice(next: Workspace): Promise<Workspace> {
  const isNeedless = next.mainClass !== null && (await analyse(next)).compilation.mainClasses.length <= 1;
  return isNeedless ? { ...next, mainClass: null } : next;
}

/** Null if the job is left for the user to start. */
async function execute(next: Workspace, isRequested: boolean, cancelled: AbortSignal): Promise<Run | null> {
  let reported: Partial<Progress> = {};
  const onProgress = (news: Progress): void => {
    reported = news;
  };
  const compile = async (): Promise<void> => {
    const { diagnostics } = (await analyse(next)).compilation;
    if (diagnostics.length > 0) throw new CompileError(diagnostics);
    every(PROGRESS_MILLIS, cancelled, () => {
      progress.value = reported;
    });
  };
  const run = async (): Promise<Run> =>
    getLab().run(await withoutNeedlessChoice(next), { ...settingsFor(next), signal: cancelled, onProgress });
  // Side by side, so that the workers need not wait while the page draws what the compiler found.
  const [, result] = await Promise.all([compile(), isRequested || !isLong(next) ? run() : null]);
  return result;
}

async function start(isRequested: boolean): Promise<void> {
  const next = workspace.peek();
  const cancelled = supersede('running');
  const began = performance.now();
  // The engine's download starts after this, so that it does not hold up the first result.
  if (!hasSettledOnce.peek()) await showBuiltRun(next, began, cancelled);
  const result = await execute(next, isRequested, cancelled).catch((error: unknown) =>
    error instanceof Error ? error : new Error(String(error)),
  );
  if (cancelled.aborted) return;
  batch(() => {
    refusal.value = result instanceof Error ? result : null;
    if (result && !(result instanceof Error)) outcome.value = { workspace: next, run: result, began };
    supersede(result ? 'settled' : 'on-request');
  });
}

export function runOnRequest(): void {
  void start(true);
}

/** For a change that is complete, unlike typing. */
export function runWithoutDelay(): void {
  void start(false);
}

export function stopRun(): void {
  supersede('stopped');
}

export function runOnChanges(): void {
  opening.subscribe(() => {
    outcome.value = null;
    refusal.value = null;
  });
  effect(() => {
    const isJustOpened = workspace.value === opening.value.workspace;
    if (!isJustOpened && outcome.peek()?.isBuilt) outcome.value = null;
    after(isJustOpened ? 0 : DEBOUNCE_MILLIS, supersede('waiting'), runWithoutDelay);
  });
}
