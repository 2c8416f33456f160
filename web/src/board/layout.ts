// The board from top to bottom: a card for each task, and a box for each node.

import type { TaskReport } from '#host';
import { BRACKET_OFFSET, type Column, type Columns } from './columns.ts';
import { type BoardNode, fileOf, type Stage } from './graph.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The nodes of one column of a card that belong together: a spill's, a combiner run's or an output file's. */
export interface Block {
  readonly stage: Stage;
  readonly box: Box;
  readonly nodes: readonly BoardNode[];
  /** An output block's file, as the engine names it. */
  readonly file?: string | undefined;
  /** It has a line of text above its box. */
  readonly hasCaption: boolean;
}

export interface Card {
  readonly task: TaskReport;
  readonly box: Box;
  readonly blocks: readonly Block[];
}

export interface Layout extends Columns {
  readonly cards: readonly Card[];
  readonly boxes: ReadonlyMap<BoardNode, Box>;
  /** The y at which a reducer's record lands before the merge: by map, in the order sent. */
  readonly arrivals: ReadonlyMap<BoardNode, number>;
  readonly height: number;
}

const ROW_HEIGHT = 21;
const ROW_PITCH = 25;
const GROUP_GAP = 9;
export const CAPTION_HEIGHT = 20;
const CARD_HEADER = 36;
const CARD_BOTTOM = 8;
const FOOTER_HEIGHT = 26;
const CARD_GAP = 10;
/** The most that the shorter stack of cards is spread out to face the taller one. */
const MAX_EXTRA_GAP = 36;

/** Splits a list wherever the key changes. */
function runsOf<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run?.[0] !== undefined && keyOf(run[0]) === keyOf(item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

class CardLayout {
  readonly blocks: Block[] = [];
  readonly boxes = new Map<BoardNode, Box>();
  readonly arrivals = new Map<BoardNode, number>();
  private readonly top: number;

  constructor(
    private readonly task: TaskReport,
    private readonly nodes: readonly BoardNode[],
    private readonly columns: readonly Column[],
    y: number,
  ) {
    this.top = y + CARD_HEADER;
    if (task.kind === 'map') this.layOutMap();
    else this.layOutReducer();
  }

  get bottom(): number {
    return this.blocks.reduce((most, { box }) => Math.max(most, box.y + box.height), this.top) + CARD_BOTTOM;
  }

  private layOutMap(): void {
    const hasSpills = (this.task.trace?.spills.length ?? 0) > 1;
    for (const column of this.columns) {
      if (column.stage === 'output') this.stackFiles(column);
      else {
        let y = this.top;
        const hasCaption = column.stage === 'sorted' ? hasSpills : column.stage.endsWith('combined');
        for (const nodes of runsOf(this.at(column.stage), ({ run, spill }) => run ?? spill)) {
          const start = y + (hasCaption ? CAPTION_HEIGHT : 0);
          y = this.stack(nodes, column, start);
          this.addBlock(column, nodes, start, y, { hasCaption });
        }
      }
    }
    // A combiner's call is the point where its records' lines meet, just before what it wrote.
    for (const call of [...this.at('combineCall'), ...this.at('recombineCall')]) {
      const written = this.boxOfFirst(call.children);
      const taken = this.boxOfFirst(call.parents);
      const beside = written ? { ...written, x: written.x - 6 } : taken && { ...taken, x: taken.x + taken.width + 14 };
      if (beside) this.boxes.set(call, { ...beside, width: 0 });
    }
  }

  private layOutReducer(): void {
    const [records, outputs] = this.columns;
    if (!records || !outputs) return;
    const files = this.files();
    const besideGroups = files.length === 1 ? this.at('output') : [];
    const firstCalled = besideGroups.findIndex(({ parents }) => parents.length > 0);
    let outputY = this.stack(besideGroups.slice(0, Math.max(firstCalled, 0)), outputs, this.top);
    let y = outputY;
    const unplaced = new Set(besideGroups.filter((node) => !this.boxes.has(node)));
    for (const group of runsOf(this.at('merged'), ({ children }) => children[0])) {
      const call = group[0]?.children[0];
      const x = records.x + records.width + BRACKET_OFFSET + 6;
      if (call) this.boxes.set(call, { x, y, width: outputs.x - x - 16, height: ROW_HEIGHT });
      const written = call?.children.filter((node) => unplaced.delete(node)) ?? [];
      if (written.length > 0) outputY = this.stack(written, outputs, y);
      y = Math.max(this.stack(group, records, y), outputY) + GROUP_GAP;
    }
    outputY = this.stack([...unplaced], outputs, outputY);

    const bottom = Math.max(y - GROUP_GAP, outputY, this.top + ROW_PITCH);
    this.addBlock(records, this.at('merged'), this.top, bottom);
    this.addBlock({ ...records, stage: 'reduceCall' }, this.at('reduceCall'), this.top, bottom);
    if (files.length === 1) this.addBlock(outputs, besideGroups, this.top, bottom, { file: files[0] });
    else this.stackFiles(outputs);

    const sender = ({ merged }: BoardNode): number => merged?.map ?? 0;
    const asSent = this.at('merged').sort((a, b) => sender(a) - sender(b));
    for (const [index, node] of asSent.entries()) this.arrivals.set(node, this.top + index * ROW_PITCH);
  }

  /** The first file's name is in the card's header. */
  private stackFiles(column: Column): void {
    let y = this.top;
    for (const file of this.files()) {
      const hasCaption = y > this.top;
      const start = y + (hasCaption ? CAPTION_HEIGHT : 0);
      const nodes = this.at('output').filter((node) => fileOf(node) === file);
      y = Math.max(this.stack(nodes, column, start), start + ROW_PITCH);
      this.addBlock(column, nodes, start, y, { file, hasCaption });
    }
  }

  /** Undefined stands for records that are in no committed file. */
  private files(): (string | undefined)[] {
    const committed = this.task.files.map(({ path }) => path);
    const files = [...new Set([...committed, ...this.at('output').map(fileOf)])];
    return files.length > 0 ? files : [undefined];
  }

  private at(stage: Stage): BoardNode[] {
    return this.nodes.filter((node) => node.stage === stage);
  }

  private boxOfFirst(nodes: readonly BoardNode[]): Box | undefined {
    const placed = nodes.find((node) => this.boxes.has(node));
    return placed && this.boxes.get(placed);
  }

  /** Returns the y below the last row. */
  private stack(nodes: readonly BoardNode[], { x, width }: Column, y: number): number {
    for (const [index, node] of nodes.entries()) {
      this.boxes.set(node, { x, y: y + index * ROW_PITCH, width, height: ROW_HEIGHT });
    }
    return y + nodes.length * ROW_PITCH;
  }

  private addBlock(
    { stage, x, width }: Column,
    nodes: readonly BoardNode[],
    top: number,
    bottom: number,
    extra: Partial<Pick<Block, 'file' | 'hasCaption'>> = {},
  ): void {
    const placed = nodes.filter((node) => this.boxes.has(node));
    this.blocks.push({
      stage,
      nodes: placed,
      box: { x, y: top, width, height: bottom - top },
      hasCaption: false,
      ...extra,
    });
  }
}

export interface TaskNodes {
  readonly task: TaskReport;
  readonly nodes: readonly BoardNode[];
}

export function layOut(
  tasks: readonly TaskNodes[],
  columns: Columns,
  footerLines: (task: TaskReport) => number,
): Layout {
  const stack = (kind: TaskReport['kind'], extraGap: number) => {
    const { left, right } = (kind === 'reduce' && columns.reducers) || columns.maps;
    const inside = columns.columns.filter(({ x }) => left < x && x < right);
    let y = 0;
    const cards = tasks
      .filter(({ task }) => task.kind === kind)
      .map(({ task, nodes }) => {
        const top = y + extraGap;
        const content = new CardLayout(task, nodes, inside, top);
        const bottom = content.bottom + footerLines(task) * FOOTER_HEIGHT;
        y = bottom + CARD_GAP;
        return { task, content, box: { x: left, y: top, width: right - left, height: bottom - top } };
      });
    return { kind, cards, height: y };
  };
  const tight = [stack('map', 0), stack('reduce', 0)];
  const height = Math.max(...tight.map((side) => side.height));
  const cards = tight.flatMap((side) => {
    const extraGap = Math.min(MAX_EXTRA_GAP, Math.floor((height - side.height) / (side.cards.length + 1)));
    return (extraGap > 0 ? stack(side.kind, extraGap) : side).cards;
  });
  return {
    ...columns,
    cards: cards.map(({ task, box, content }) => ({ task, box, blocks: content.blocks })),
    boxes: new Map(cards.flatMap(({ content }) => [...content.boxes])),
    arrivals: new Map(cards.flatMap(({ content }) => [...content.arrivals])),
    height,
  };
}
