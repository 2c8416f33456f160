// How a program's paths map onto real files, for the command line. It is no part of the package's interface.

export { Confinement } from './confinement.ts';
export { MARKER } from './ledger.ts';
export { PathPattern } from './path-pattern.ts';
