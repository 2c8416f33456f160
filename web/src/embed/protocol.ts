// What passes between embed.html and the page around it.

/** In embed.html's query, and as attributes of <shuffle-lab>. */
export const APPEARANCE = ['panes', 'theme', 'lang'] as const;

/** To the frame: replaces its query without reloading it. */
export interface AppearanceMessage {
  readonly type: 'shufflelab-appearance';
  readonly query: string;
}

/** From the frame, whenever its content's height changes. */
export interface HeightMessage {
  readonly type: 'shufflelab-height';
  readonly height: number;
}
