import { readdirSync, readFileSync } from 'node:fs';

const SAMPLES = new URL('../../samples/', import.meta.url);

export const SAMPLE_FOLDERS = readdirSync(SAMPLES).filter((name) => /^\d+-/.test(name));

/** The texts in a folder of samples/, by file name. */
export function textsIn(folder: string, suffix = '') {
  const names = readdirSync(new URL(folder, SAMPLES)).filter((name) => name.endsWith(suffix));
  return Object.fromEntries(names.map((name) => [name, readFileSync(new URL(`${folder}/${name}`, SAMPLES), 'utf8')]));
}

export function readSample(folder: string) {
  const [source = ''] = Object.values(textsIn(folder, '.java'));
  const input = Object.entries(textsIn(`${folder}/input`)).map(([name, text]) => [`input/${name}`, text] as const);
  return { source, input: Object.fromEntries(input), output: textsIn(`${folder}/expected/files/output`) };
}
