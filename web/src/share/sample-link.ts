// An unchanged sample's link is short: `#sample=ID`, then the view's fields.

import type { LinkView } from '#host';

export function sampleInLink(fragment: string): { id: string; view: LinkView } | null {
  const { sample, ...view } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  return sample === undefined ? null : { id: sample, view };
}

export function linkToSample(base: string, id: string, view: LinkView): string {
  const url = new URL(base);
  const fields = Object.entries(view).map(([name, value]) => [name, String(value)]);
  url.hash = new URLSearchParams([['sample', id], ...fields]).toString();
  return url.href;
}
