import { createLab, type Lab, type LabOptions } from '#host/browser';

let lab: Lab | undefined;

/** The page's one pool of workers. The first call gives its options, and starts loading the engine. */
export function getLab(options?: LabOptions): Lab {
  lab ??= createLab(options);
  return lab;
}
