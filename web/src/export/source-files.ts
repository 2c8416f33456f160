// ShuffleLab takes Java under any file name. javac wants each public class in a file of its name, in its package's folder.

import type { OutlineClass, OutlineFile, WorkspaceFile } from '#host';
import { baseName, freePath } from '../common/paths.ts';
import { contains, Modifier, type Program } from '../pickers/java/program.ts';

const fileNameOf = ({ name }: OutlineClass): string => `${name.slice(name.lastIndexOf('.') + 1)}.java`;

/** Gives each class a file of its own, under the package and the imports that they shared. */
function divided(program: Program, file: OutlineFile, classes: readonly OutlineClass[]): [string, string][] {
  const lines = program.linesOf(file.path);
  const lastOfHead = file.imports.at(-1)?.range ?? file.packageRange;
  let start = lastOfHead ? lines.text.indexOf(';', lines.offsetOf(lastOfHead.begin)) + 1 : 0;
  const head = lines.text.slice(0, start);
  return classes.map((type) => {
    const body = lines.text.slice(start, lines.offsetOf(type.range.end));
    start += body.length;
    return [fileNameOf(type), head + body + lines.lineEnd];
  });
}

/** The program's sources, by their paths below a source root. */
export function sourceFiles(program: Program): WorkspaceFile[] {
  const { files, classes } = program.outline;
  const named = files.flatMap((file) => {
    const inFile = classes.filter(({ range }) => range.file === file.path);
    const topLevel = inFile.filter(
      (type) => !inFile.some((other) => other !== type && contains(other.range, type.range)),
    );
    const publicOnes = topLevel.filter(({ modifiers }) => modifiers & Modifier.public);
    const namesake = publicOnes[0] ?? topLevel[0];
    const parts: [string, string][] =
      publicOnes.length > 1
        ? divided(program, file, topLevel)
        : [[namesake ? fileNameOf(namesake) : baseName(file.path), program.linesOf(file.path).text]];
    const folder = file.package && `${file.package.replaceAll('.', '/')}/`;
    return parts.map(([name, text]) => ({ wanted: folder + name, text, isFree: !namesake }));
  });
  const taken = new Set(named.filter(({ isFree }) => !isFree).map(({ wanted }) => wanted));
  return named.map(({ wanted, text, isFree }) => {
    const path = isFree ? freePath(wanted, taken) : wanted;
    taken.add(path);
    return { path, data: new TextEncoder().encode(text) };
  });
}
