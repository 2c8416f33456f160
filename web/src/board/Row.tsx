import type { JSX } from 'preact';
import { classes } from '../common/classes.ts';
import { VisibleText } from '../common/VisibleText.tsx';
import { t } from '../i18n/translate.ts';
import { BRACKET_OFFSET } from './columns.ts';
import type { BoardNode } from './graph.ts';
import type { Box } from './layout.ts';
import { hasReached } from './phases.ts';
import { boxOf, partitionClass, partitionOf, placed, type Scene } from './scene.ts';
import { select, selectedId } from './selection.ts';
import { nodeText } from './texts.ts';

interface RowProps {
  readonly scene: Scene;
  readonly node: BoardNode;
  readonly box: Box;
  /** Its block's box. */
  readonly origin: Box;
}

function Content({ node, text }: { readonly node: BoardNode; readonly text: string }): JSX.Element {
  if (text === '') return <i>{t('board.blank')}</i>;
  if (node.key === null || node.value === null || !(node.record || node.merged)) return <VisibleText text={text} />;
  return (
    <>
      <b>
        <VisibleText text={node.key} />
      </b>{' '}
      <VisibleText text={node.value} />
    </>
  );
}

/** A record at one stage, or a reduce() call. */
export function Row({ scene, node, box, origin }: RowProps): JSX.Element {
  const partition = partitionOf(scene, node);
  const text = nodeText(node);
  const isSelected = node.id === selectedId.value;
  const from = (node.parents[0] && boxOf(scene, node.parents[0])) ?? box;
  const look = classes(
    node.call ? 'call' : 'row',
    partition !== null && !node.call && `tinted ${partitionClass(partition)}`,
    scene.lit.has(node) && 'lit',
  );
  return (
    <button
      type="button"
      id={node.id}
      class={look}
      style={{ ...placed(box, origin), '--from': `${from.x - box.x}px ${from.y - box.y}px` }}
      title={text}
      tabIndex={node === scene.current ? 0 : -1}
      aria-pressed={isSelected}
      onClick={() => select(isSelected ? undefined : node)}
    >
      <span class="text">
        <Content node={node} text={text} />
      </span>
      {node.record && partition !== null && <span class="tag">r{partition}</span>}
    </button>
  );
}

/** Beside a merged record: the grouping comparator's verdict on it and the one before, and what reduce() saw. */
export function GroupNotes({ scene, node, box, origin }: RowProps): JSX.Element | null {
  const { grouped, previous } = node;
  if (!grouped || !hasReached(scene.phase, 'group')) return null;
  const x = box.x + box.width;
  const above = previous && boxOf(scene, previous);
  const call = node.children[0] && boxOf(scene, node.children[0]);
  const verdict = grouped.verdict === null ? null : ['< 0', '= 0', '> 0'][Math.sign(grouped.verdict) + 1];
  const seen = grouped.read ? t('board.seenKey', { key: grouped.seenKey ?? 'null' }) : t('board.unread');
  return (
    <>
      {above && verdict && (
        <span
          class={grouped.verdict === 0 ? 'note verdict same' : 'note verdict'}
          style={placed({ ...box, x, y: (above.y + box.y) / 2, width: BRACKET_OFFSET - 6 }, origin)}
          title={t(grouped.verdict === 0 ? 'board.sameCall' : 'board.newCall', { verdict: String(grouped.verdict) })}
        >
          {verdict}
        </span>
      )}
      {call && call.y !== box.y && hasReached(scene.phase, 'reduce') && (
        <span class="note seen" style={placed({ ...call, y: box.y }, origin)} title={seen}>
          <VisibleText text={seen} />
        </span>
      )}
    </>
  );
}
