import { signal } from '@preact/signals';

/** The id of the panel that is open below the board. */
export const currentPanel = signal('why');
