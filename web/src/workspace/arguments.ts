// Arguments as one line of text: blanks separate them and quotes join them. A backslash is ordinary, for D:\data.

export function parseArguments(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

export function formatArguments(args: readonly string[]): string {
  return args.map((word) => (/^[^\s"']+$/.test(word) ? word : `"${word.replaceAll('"', `"'"'"`)}"`)).join(' ');
}
