import type { Progress } from '#host';

/** A job that is over sooner would only flash a bar. */
const QUIET_MILLISECONDS = 300;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 20;
const ERASE_LINE = '\r\x1b[K';
const NEWLINE = 10;

type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>;

/** One line that is redrawn in place. It shows only on a terminal. */
export class ProgressBar {
  #nextDraw: number;
  #shown = false;
  #midLine = false;

  constructor(
    private readonly screen: Screen,
    private readonly now: () => number = Date.now,
  ) {
    this.#nextDraw = now() + QUIET_MILLISECONDS;
  }

  update({ job, maps, mapsDone, reduces, reducesDone, fraction }: Progress): void {
    if (!this.screen.isTTY || this.#midLine || job === 0 || this.now() < this.#nextDraw) return;
    this.#nextDraw = this.now() + REDRAW_MILLISECONDS;
    const bar = '#'.repeat(Math.floor(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
    const tasks = `maps ${mapsDone}/${maps}, reduces ${reducesDone}/${reduces}`;
    const line = `Job ${job} [${bar}] ${Math.floor(fraction * 100)}%  ${tasks}`;
    // A line that wrapped could not be erased.
    this.screen.write(ERASE_LINE + line.slice(0, this.screen.columns - 1));
    this.#shown = true;
  }

  /** Gets out of the way of text that is about to be printed, and stays away until that text's line has ended. */
  makeWayFor(text: Uint8Array): void {
    this.erase();
    this.#midLine = text.at(-1) !== NEWLINE;
  }

  erase(): void {
    if (this.#shown) this.screen.write(ERASE_LINE);
    this.#shown = false;
  }
}
