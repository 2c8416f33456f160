// The board from left to right: which columns a job has, and how they share the width.

import type { BoardNode, Stage } from './graph.ts';

export interface Column {
  readonly stage: Stage;
  readonly x: number;
  readonly width: number;
}

export interface Span {
  readonly left: number;
  readonly right: number;
}

export interface Columns {
  readonly columns: readonly Column[];
  readonly maps: Span;
  /** Null in a map-only job. */
  readonly reducers: Span | null;
  readonly width: number;
}

/** The least and the ideal width of a strip, and its share of what is left over. */
interface Strip {
  readonly stage?: Stage;
  /** Unlike a gap. */
  readonly holdsText?: true;
  readonly min: number;
  readonly ideal: number;
  readonly growth: number;
}

const MARGIN = 14;
const CARD_PADDING = 12;
/** Of the board's 12px monospace font. */
const CHARACTER_WIDTH = 7.2;
const ROW_PADDING = 17;
/** In characters. A longer record is cut; its whole text is in its tooltip and its explanation. */
const WIDEST_ROW = 44;
const NARROWEST_ROW = 7;
/** In characters: rows narrower than this are kept whole, and the board scrolls instead. */
const ALWAYS_WHOLE = 13;

/** A board that must scroll far anyway, as on a phone, grows up to this before it cuts its rows. */
const SCROLLING_WIDTH = 1300;

const fixed = (width: number): Strip => ({ min: width, ideal: width, growth: 0 });
const GAP_BEFORE: Partial<Record<Stage, Strip>> = {
  mapped: { min: 14, ideal: 28, growth: 0.3 },
  sorted: { min: 28, ideal: 52, growth: 1 },
  combined: { min: 24, ideal: 40, growth: 0.6 },
  spillsMerged: { min: 28, ideal: 52, growth: 1 },
  recombined: { min: 24, ideal: 40, growth: 0.6 },
};
const SHUFFLE: Strip = { min: 56, ideal: 150, growth: 3 };
/** Of the smaller font of calls and verdicts. */
const NOTE_CHARACTER_WIDTH = 6.6;
/** From a merged row's right edge to the bracket around its group. The verdicts stand in between. */
export const BRACKET_OFFSET = 36;

/** Chinese and other wide characters take about two cells, and the sign for a tab one and a half. */
function cellsOf(text: string): number {
  const count = (characters: RegExp): number => text.match(characters)?.length ?? 0;
  return text.length + count(/[\0\u2E80-\uD7AF\uFF00-\uFF60]/g) + count(/\t/g) / 2;
}

function widest(texts: readonly string[]): number {
  return Math.min(
    WIDEST_ROW,
    texts.reduce((most, text) => Math.max(most, cellsOf(text)), NARROWEST_ROW),
  );
}

/** Holds the verdicts, the brackets and the calls. */
function callStrip(texts: readonly string[]): Strip {
  const widthOf = (cells: number): number => BRACKET_OFFSET + 31 + cells * NOTE_CHARACTER_WIDTH;
  const cells = Math.min(widest(texts), 26);
  return { holdsText: true, min: widthOf(Math.min(cells, 9)), ideal: widthOf(cells), growth: 0.2 };
}

function rowStrip(stage: Stage, texts: readonly string[], reducers: number): Strip {
  const cells = widest(texts);
  const isTagged = !['input', 'merged', 'output'].includes(stage);
  const tag = isTagged ? ` r${reducers - 1}`.length - 0.5 : 0;
  const widthOf = (count: number): number => (count + tag) * CHARACTER_WIDTH + ROW_PADDING;
  // The output column's heading is the part file's name.
  const least = stage === 'output' ? widthOf(12) + 9 : 0;
  return {
    stage,
    holdsText: true,
    min: Math.max(least, widthOf(Math.min(cells, ALWAYS_WHOLE))),
    ideal: Math.max(least, widthOf(cells)),
    growth: 0.7,
  };
}

/** Gaps give way first, then long rows. What still does not fit scrolls. */
function share(strips: readonly Strip[], available: number): number[] {
  const total = (measure: (strip: Strip) => number): number => strips.reduce((sum, strip) => sum + measure(strip), 0);
  const uncut = total(({ holdsText, ideal, min }) => (holdsText ? ideal : min));
  const scrollsAnyway = total(({ min }) => min) > 1.25 * available;
  const spare = (scrollsAnyway ? Math.min(uncut, SCROLLING_WIDTH) : available) - total(({ ideal }) => ideal);
  if (spare >= 0) return strips.map(({ ideal, growth }) => ideal + (spare * growth) / total((strip) => strip.growth));
  const gapSlack = total(({ holdsText, ideal, min }) => (holdsText ? 0 : ideal - min));
  const rowSlack = total(({ holdsText, ideal, min }) => (holdsText ? ideal - min : 0));
  const used = (need: number, slack: number): number => (need <= 0 ? 0 : Math.min(1, need / slack));
  return strips.map(
    ({ holdsText, ideal, min }) =>
      ideal - (ideal - min) * (holdsText ? used(-spare - gapSlack, rowSlack) : used(-spare, gapSlack)),
  );
}

export function layOutColumns(
  nodes: readonly BoardNode[],
  textOf: (node: BoardNode) => string,
  { reducers, available }: { readonly reducers: number; readonly available: number },
): Columns {
  const hasReducers = reducers > 0;
  const texts = (stage: Stage): string[] => nodes.filter((node) => node.stage === stage).map(textOf);
  const rows = (stage: Stage): Strip => rowStrip(stage, texts(stage), reducers);
  const occurs = (stage: Stage): boolean => nodes.some((node) => node.stage === stage);
  const later = (['combined', 'spillsMerged', 'recombined'] as const).filter(occurs);
  const mapStages: Stage[] = hasReducers ? ['mapped', 'sorted', ...later] : ['output'];
  const strips = [
    fixed(MARGIN + CARD_PADDING),
    rows('input'),
    ...mapStages.flatMap((stage) => [GAP_BEFORE[stage] ?? SHUFFLE, rows(stage)]),
    ...(hasReducers
      ? [
          fixed(CARD_PADDING),
          SHUFFLE,
          fixed(CARD_PADDING),
          rows('merged'),
          callStrip(texts('reduceCall')),
          rows('output'),
        ]
      : []),
    fixed(CARD_PADDING + MARGIN),
  ];

  const columns: Column[] = [];
  let x = 0;
  share(strips, available).forEach((exact, index) => {
    const [stage, width] = [strips[index]?.stage, Math.floor(exact)];
    if (stage) columns.push({ stage, x, width });
    x += width;
  });
  const cardAround = (inside: readonly Column[]): Span => ({
    left: Math.min(...inside.map((column) => column.x)) - CARD_PADDING,
    right: Math.max(...inside.map((column) => column.x + column.width)) + CARD_PADDING,
  });
  const mapColumns = mapStages.length + 1;
  return {
    columns,
    maps: cardAround(columns.slice(0, mapColumns)),
    reducers: hasReducers ? cardAround(columns.slice(mapColumns)) : null,
    width: x,
  };
}
