import { createLink } from '#host';
import { currentView } from '../board/view.ts';
import { SAMPLES } from '../samples/samples.ts';
import { opening, workspace } from '../workspace/store.ts';
import { shortLink } from './short-link.ts';

/** A link to the workspace as it is now shown. Throws a LinkError if it is too large. */
export async function currentLink(base = location.origin + location.pathname): Promise<string> {
  const { lesson } = opening.value;
  const content = { workspace: workspace.value, view: { ...(lesson && { lesson: lesson.id }), ...currentView() } };
  const sample = SAMPLES.find((candidate) => candidate.workspace === content.workspace);
  if (sample) return shortLink(base, { sample: sample.id, ...content.view });
  return content.workspace === lesson?.start ? shortLink(base, content.view) : createLink(base, content);
}
