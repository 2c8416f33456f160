// The lines of the board: from each record to what became of it, and in a large job the flows between tasks.

import type { JSX } from 'preact';
import { formatBytes, t } from '../i18n/translate.ts';
import { BRACKET_OFFSET } from './columns.ts';
import type { BoardNode } from './graph.ts';
import type { Box, Card } from './layout.ts';
import { hasReached } from './phases.ts';
import { boxOf, isInView, partitionClass, partitionOf, type Scene } from './scene.ts';

/** The flows into the fullest card are this thick together. */
const FLOW_THICKNESS = 90;
const BRACKET_ARM = 6;
/** Longer lines would only smear, so unless they are lit just their ends are drawn. */
const LONGEST_LINE = 1200;
const STUB = 7;

function curve(x1: number, y1: number, x2: number, y2: number): string {
  const half = (x1 + x2) / 2;
  return `M${x1} ${y1}C${half} ${y1} ${half} ${y2} ${x2} ${y2}`;
}

/** An area of this thickness around the curve. A stroke as thick would fold over where it is steep. */
function band(x1: number, y1: number, x2: number, y2: number, thickness: number): string {
  const half = thickness / 2;
  return `${curve(x1, y1 - half, x2, y2 - half)}L${curve(x2, y2 + half, x1, y1 + half).slice(1)}Z`;
}

const middle = ({ y, height }: Box): number => y + height / 2;

function bracket(scene: Scene, call: BoardNode, box: Box): string {
  const members = call.parents.flatMap((member) => boxOf(scene, member) ?? []);
  const [first, last] = [members[0], members.at(-1)];
  if (!first || !last) return '';
  const x = first.x + first.width + BRACKET_OFFSET;
  return `M${x - BRACKET_ARM} ${first.y}H${x}V${last.y + last.height}h${-BRACKET_ARM}M${x} ${middle(box)}H${box.x}`;
}

/** By the class of the path that draws them: one path for all lines of a kind keeps the page quick. */
function linesOf(scene: Scene, hasFlows: boolean): Map<string, string> {
  const lines = new Map<string, string>();
  const add = (kind: string, line: string): void => void lines.set(kind, (lines.get(kind) ?? '') + line);
  for (const node of scene.layout.boxes.keys()) {
    const box = boxOf(scene, node);
    if (!box) continue;
    if (node.stage === 'reduceCall') {
      if (box.y <= scene.bottom) add(scene.lit.has(node) ? 'lit' : 'bracket', bracket(scene, node, box));
      continue;
    }
    for (const parent of node.parents) {
      const from = boxOf(scene, parent);
      const isLit = scene.lit.has(node) && scene.lit.has(parent);
      if (!from || !(isInView(scene, box) || isInView(scene, from)) || (hasFlows && node.merged && !isLit)) continue;
      const partition = parent.input || node.output ? null : partitionOf(scene, node);
      const kind = partition === null ? 'plain' : `${node.merged ? 'ribbon' : 'thread'} ${partitionClass(partition)}`;
      const [x1, y1, x2, y2] = [from.x + from.width, middle(from), box.x, middle(box)];
      if (isLit || Math.abs(y2 - y1) <= LONGEST_LINE) add(isLit ? 'lit' : kind, curve(x1, y1, x2, y2));
      else add(kind, `M${x1} ${y1}h${STUB}M${x2} ${y2}h${-STUB}`);
    }
  }
  return lines;
}

function Flows({ scene }: { readonly scene: Scene }): JSX.Element {
  const { cards } = scene.layout;
  const reducers = cards.filter(({ task }) => task.kind === 'reduce');
  const flows = cards.flatMap((from) =>
    (from.task.trace?.segments ?? []).flatMap(({ partition, volume }) => {
      const to = reducers[partition];
      return to ? { from, to, partition, volume } : [];
    }),
  );
  const totals = new Map<Card, number>();
  for (const { from, to, volume } of flows) {
    for (const card of [from, to]) totals.set(card, (totals.get(card) ?? 0) + volume.bytes);
  }
  const scale = FLOW_THICKNESS / Math.max(1, ...totals.values());
  const used = new Map<Card, number>();
  const nextY = (card: Card, bytes: number): number => {
    const before = used.get(card) ?? 0;
    used.set(card, before + bytes);
    return middle(card.box) + (before + bytes / 2 - (totals.get(card) ?? 0) / 2) * scale;
  };
  return (
    <>
      {flows.map(({ from, to, partition, volume: { records, bytes } }) => {
        const [y1, y2] = [nextY(from, bytes), nextY(to, bytes)];
        const area = band(from.box.x + from.box.width, y1, to.box.x, y2, Math.max(1, bytes * scale));
        const values = { map: from.task.index, reducer: partition, records, size: formatBytes(bytes) };
        return (
          (isInView(scene, from.box) || isInView(scene, to.box)) && (
            <path key={`${from.task.index} ${partition}`} class={`flow ${partitionClass(partition)}`} d={area}>
              <title>{t('board.flow', values)}</title>
            </path>
          )
        );
      })}
    </>
  );
}

export function Wires({ scene, hasFlows }: { readonly scene: Scene; readonly hasFlows: boolean }): JSX.Element {
  const lines = [...linesOf(scene, hasFlows)].sort(([a], [b]) => Number(a === 'lit') - Number(b === 'lit'));
  return (
    <svg class="wires" width={scene.layout.width} height={scene.layout.height} aria-hidden="true">
      {hasFlows && hasReached(scene.phase, 'shuffle') && <Flows scene={scene} />}
      {lines.map(([kind, line]) => (
        <path key={kind} class={kind} d={line} />
      ))}
    </svg>
  );
}
