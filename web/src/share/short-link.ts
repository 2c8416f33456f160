// An unchanged sample's or lesson's link is short: `#sample=ID` or `#lesson=ID`, then the view's fields.

import type { LinkView } from '#host';

export function shortLinkFields(fragment: string): Readonly<Record<string, string>> {
  return Object.fromEntries(new URLSearchParams(fragment.slice(1)));
}

export function shortLink(base: string, fields: LinkView): string {
  const url = new URL(base);
  url.hash = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)])).toString();
  return url.href;
}
