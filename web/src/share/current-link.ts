import { createLink } from '#host';
import { currentView } from '../board/view.ts';
import { SAMPLES } from '../samples/samples.ts';
import { workspace } from '../workspace/store.ts';
import { linkToSample } from './sample-link.ts';

/** A link to the workspace as it is now shown. Throws a LinkError if it is too large. */
export async function currentLink(base = location.origin + location.pathname): Promise<string> {
  const content = { workspace: workspace.peek(), view: currentView() };
  const sample = SAMPLES.find((candidate) => candidate.workspace === content.workspace);
  return sample ? linkToSample(base, sample.id, content.view) : createLink(base, content);
}
