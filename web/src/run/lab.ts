import { createLab, type Lab, type LabOptions } from '#host/browser';

let options: LabOptions = {};
let lab: Lab | undefined;

/** Must come before the first `getLab`. */
export function configureLab(wanted: LabOptions): void {
  options = wanted;
}

/** The page's one pool of workers. The first call starts loading the engine. */
export function getLab(): Lab {
  lab ??= createLab(options);
  return lab;
}
