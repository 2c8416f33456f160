/** An element's class, from the names that apply. */
export function classes(...names: (string | false | null)[]): string {
  return names.filter(Boolean).join(' ');
}
