import { createLab, type Lab } from '#host/browser';

let lab: Lab | undefined;

/** The page's one pool of workers. The first call starts loading the engine. */
export function getLab(): Lab {
  lab ??= createLab();
  return lab;
}
