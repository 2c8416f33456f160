import type { JSX } from 'preact';

/** For waiting that no text beside it explains. */
export function Spinner({ label }: { readonly label: string }): JSX.Element {
  return <span class="spinner" role="img" aria-label={label} title={label} />;
}
