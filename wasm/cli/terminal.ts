/** The exit status when ShuffleLab could not do what it was asked, as against a program's own status. */
export const NOT_RUN = 2;

/** ShuffleLab's own words go to stderr, unless no program has a use for stdout. */
export function say(text: string, stream: NodeJS.WriteStream = process.stderr): void {
  // Messages quote input lines and keys, whose control characters would command the terminal.
  const shown = text.replace(
    /[^\P{Cc}\n\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  stream.write(`${shown}\n`);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
