// Which workspace this tab has open, and where its changes go. A sample or a link is saved only once it is changed,
// and under a new id; so is work that another tab has open. Nothing that is opened can overwrite anything.

import { signal } from '@preact/signals';
import { type LinkView, messageOf, type Workspace } from '#host';
import { whileBusy } from '../common/activity.ts';
import { attempt, inform, warn } from '../common/notices.ts';
import { ignoringBlockedStorage } from '../common/preference.ts';
import type { Lesson } from '../lessons/course.ts';
import { findLesson } from '../lessons/lessons.ts';
import { findSample, SAMPLES, type Sample } from '../samples/samples.ts';
import { linkedOpening } from '../share/linked-opening.ts';
import {
  claimWork,
  deleteWork,
  hasUnstoredWork,
  listWork,
  loadWork,
  type Summary,
  saveWork,
  summarize,
} from './saved-work.ts';
import { type Opening, opening, replaceWorkspace, workspace } from './store.ts';

const TAB_KEY = 'shufflelab.open';

export const savedWork = signal<readonly Summary[]>([]);
/** The saved workspace that is open, if any. */
export const openId = signal<string | null>(null);

/** The id that this tab may save under. */
let claim: { readonly id: string; readonly release: Promise<(() => void) | null> } | null = null;
let hasWarnedOfStorage = false;

function reportStorageFault(error: unknown): void {
  if (!hasWarnedOfStorage) warn({ key: 'notice.storage', values: { reason: messageOf(error) } });
  hasWarnedOfStorage = true;
}

function setFragment(fragment: string): void {
  if (location.hash.slice(1) === fragment) return;
  history.replaceState(null, '', location.pathname + location.search + (fragment && `#${fragment}`));
}

function rememberInTab(id: string): void {
  openId.value = id;
  const { lesson } = opening.peek();
  setFragment(lesson ? `lesson=${lesson.id}` : '');
  ignoringBlockedStorage(() => sessionStorage.setItem(TAB_KEY, id));
}

function open(next: Opening, nextClaim: typeof claim = null): void {
  void claim?.release.then((release) => release?.());
  claim = nextClaim;
  openId.value = null;
  replaceWorkspace(next);
}

function save(changed: Workspace): void {
  if (!claim) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
    claim = { id, release: claimWork(id) };
  }
  const { id } = claim;
  const summary = summarize(id, changed, opening.peek());
  savedWork.value = [summary, ...savedWork.peek().filter((other) => other.id !== id)];
  openId.value = id;
  whileBusy(() => saveWork(summary, changed, opening.peek().sample)).then(() => {
    hasWarnedOfStorage = false;
    if (claim?.id === id) rememberInTab(id);
  }, reportStorageFault);
}

export function openSample(sample: Sample): void {
  open({ workspace: sample.workspace, sample: sample.id });
  setFragment(`sample=${sample.id}`);
}

/** Opens the lesson's start or its solution. */
export function openLesson(lesson: Lesson, next: Workspace, view?: LinkView): void {
  open({ workspace: next, lesson, view });
  setFragment(`lesson=${lesson.id}`);
}

/** Opens the user's attempt at the lesson, or else its start. */
export async function resumeLesson(lesson: Lesson, view?: LinkView): Promise<void> {
  const attempts = savedWork.peek().filter((summary) => summary.lesson === lesson.id);
  if (attempts.some(({ id }) => id === openId.peek())) return;
  if (!(await restore(attempts).catch(reportStorageFault))) openLesson(lesson, lesson.start, view);
}

/** For files that the user brought. */
export function openAndSave(next: Workspace): void {
  open({ workspace: next });
  save(next);
}

export async function openSaved(id: string): Promise<boolean> {
  const work = await loadWork(id);
  if (!work) return false;
  const lesson = await findLesson(work.lesson);
  const release = await claimWork(id);
  open(
    { workspace: work.workspace, sample: work.sample, lesson },
    release && { id, release: Promise.resolve(release) },
  );
  rememberInTab(id);
  if (work.leftOut.length > 0) inform({ key: 'notice.leftOut', values: { files: work.leftOut.join(', ') } });
  return true;
}

/** Deletes the open workspace's saved copy. */
export async function discardOpenWork(): Promise<void> {
  const id = openId.peek();
  if (id === null) return;
  await deleteWork(id);
  savedWork.value = savedWork.peek().filter((other) => other.id !== id);
  const { lesson } = opening.peek();
  const sample = findSample(opening.peek().sample) ?? SAMPLES[0];
  if (lesson) openLesson(lesson, lesson.start);
  else if (sample) openSample(sample);
}

async function openFragment(): Promise<boolean> {
  const linked = await linkedOpening(location.hash);
  if (!linked) return false;
  if (linked.workspace === linked.lesson?.start) await resumeLesson(linked.lesson, linked.view);
  else open(linked);
  return true;
}

/** Opens the one that this tab had open, or else the latest. */
async function restore(candidates: readonly Summary[]): Promise<boolean> {
  const inTab = ignoringBlockedStorage(() => sessionStorage.getItem(TAB_KEY));
  const latest = candidates.find(({ id }) => id === inTab) ?? candidates[0];
  return latest !== undefined && (await openSaved(latest.id));
}

/** Opens what the address names, or else the latest work, or else the first sample. */
export async function startSession(): Promise<void> {
  savedWork.value = (await listWork().catch(reportStorageFault)) ?? [];
  const isOpen = (await openFragment()) || (await restore(savedWork.peek()).catch(reportStorageFault));
  const [first] = SAMPLES;
  if (!isOpen && first) open({ workspace: first.workspace, sample: first.id });

  addEventListener('beforeunload', (event) => hasUnstoredWork() && event.preventDefault());
  addEventListener('hashchange', () => attempt(openFragment));
  workspace.subscribe((current) => {
    if (current !== opening.peek().workspace) save(current);
  });
}
