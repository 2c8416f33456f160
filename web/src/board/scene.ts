import type { JobReport } from '#host';
import type { BoardNode } from './graph.ts';
import type { Box, Layout } from './layout.ts';
import { hasReached, isVisible, type Phase } from './phases.ts';

const COLOURS = 8;

/** All that the parts of the board need in order to draw themselves. */
export interface Scene {
  readonly job: JobReport;
  readonly layout: Layout;
  readonly phase: Phase | null;
  readonly lit: ReadonlySet<BoardNode>;
  /** The one node that the Tab key reaches. */
  readonly current: BoardNode | undefined;
  /** Only what lies between these is drawn. */
  readonly top: number;
  readonly bottom: number;
}

/** Where a node is in the scene's phase. Undefined if it is not there yet. */
export function boxOf({ layout, phase }: Scene, node: BoardNode): Box | undefined {
  const box = isVisible(phase, node.stage) ? layout.boxes.get(node) : undefined;
  const arrival = phase === 'shuffle' ? layout.arrivals.get(node) : undefined;
  return box && arrival !== undefined ? { ...box, y: arrival } : box;
}

export function isInView({ top, bottom }: Scene, { y, height }: Box): boolean {
  return top <= y + height && y <= bottom;
}

export function partitionClass(partition: number): string {
  return `p${partition % COLOURS}`;
}

/** Null until the partitioner has spoken. */
export function partitionOf({ phase }: Scene, node: BoardNode): number | null {
  return hasReached(phase, 'partition') ? node.partition : null;
}

/** The style that puts an element at `box`, inside a parent that is at `origin`. */
export function placed(
  { x, y, width, height }: Box,
  origin: Pick<Box, 'x' | 'y'> = { x: 0, y: 0 },
): Record<string, string> {
  return { left: `${x - origin.x}px`, top: `${y - origin.y}px`, width: `${width}px`, height: `${height}px` };
}
