import { LinkError, MAX_LINK_BYTES, readLink } from '#host';
import { warn } from '../common/notices.ts';
import { formatBytes } from '../i18n/translate.ts';
import { findLesson } from '../lessons/lessons.ts';
import { findSample } from '../samples/samples.ts';
import { cleanSources } from '../workspace/clean-sources.ts';
import type { Opening } from '../workspace/store.ts';
import { shortLinkFields } from './short-link.ts';

async function wholeWorkspace(fragment: string): Promise<Opening | null> {
  try {
    const content = await readLink(fragment);
    if (!content) return null;
    const { workspace, view } = content;
    const [files, lesson] = await Promise.all([cleanSources(workspace.files), findLesson(view?.lesson)]);
    return { workspace: { ...workspace, files }, lesson, view };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    warn({ key: `link.${error.fault}`, values: { limit: formatBytes(MAX_LINK_BYTES) } });
    return null;
  }
}

/** What a link's fragment holds or names. Null if that is nothing, or cannot be opened, which the user is then told. */
export async function linkedOpening(fragment: string): Promise<Opening | null> {
  const view = shortLinkFields(fragment);
  if (view.sample !== undefined) {
    const sample = findSample(view.sample);
    if (sample) return { workspace: sample.workspace, sample: sample.id, view };
    warn({ key: 'link.unknownSample', values: { id: view.sample } });
  } else if (view.lesson !== undefined) {
    const lesson = await findLesson(view.lesson);
    if (lesson) return { workspace: lesson.start, lesson, view };
    warn({ key: 'lesson.unknown', values: { id: view.lesson } });
  }
  return wholeWorkspace(fragment);
}
