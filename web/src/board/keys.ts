import type { BoardNode } from './graph.ts';
import { boxOf, type Scene } from './scene.ts';

/** Where an arrow key leads: up and down a column, left and right along the record's path. */
export function neighbour(scene: Scene, node: BoardNode, key: string): BoardNode | undefined {
  const along = (from: BoardNode, direction: 'parents' | 'children'): BoardNode | undefined => {
    const next = from[direction].find((other) => boxOf(scene, other));
    // A combiner's call is only a point.
    return next && boxOf(scene, next)?.width === 0 ? along(next, direction) : next;
  };
  if (key === 'ArrowLeft') return along(node, 'parents');
  if (key === 'ArrowRight') return along(node, 'children');
  const column = scene.layout.cards.flatMap(({ blocks }) =>
    blocks.flatMap(({ stage, nodes }) => (stage === node.stage ? nodes : [])),
  );
  const index = column.indexOf(node);
  const target = new Map([
    ['ArrowUp', index - 1],
    ['ArrowDown', index + 1],
    ['Home', 0],
    ['End', column.length - 1],
  ]);
  return column[target.get(key) ?? -1];
}
