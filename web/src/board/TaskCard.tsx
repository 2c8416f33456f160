import { Fragment, type JSX } from 'preact';
import { type TaskReport, toWorkspacePath, type Volume } from '#host';
import { classes } from '../common/classes.ts';
import { IconButton } from '../common/Icon.tsx';
import { baseName } from '../common/paths.ts';
import { formatBytes, t } from '../i18n/translate.ts';
import { outcome } from '../run/runner.ts';
import { counterOf, taskName } from '../run/tasks.ts';
import { downloadFile } from '../workspace/download.ts';
import { type Block, CAPTION_HEIGHT, type Card } from './layout.ts';
import { Pager } from './Pager.tsx';
import { hasReached, isVisible } from './phases.ts';
import { GroupNotes, Row } from './Row.tsx';
import { boxOf, isInView, partitionClass, placed, type Scene } from './scene.ts';
import { fileName } from './texts.ts';
import { isWindowed, PAGE, recordCount } from './windows.ts';

/** From the top of a card to the line of its header. */
const HEADER_TOP = 9;

function saving(input: Volume, output: Volume): Record<string, string | number> {
  const change = output.bytes - input.bytes;
  return {
    from: input.records,
    to: output.records,
    bytes: ['−', '±', '+'][Math.sign(change) + 1] + formatBytes(Math.abs(change)),
  };
}

function totalOf(volumes: readonly Volume[]): Volume {
  return volumes.reduce((a, b) => ({ records: a.records + b.records, bytes: a.bytes + b.bytes }), {
    records: 0,
    bytes: 0,
  });
}

/** What a map did to its output on the way, if anything. */
function summaryOf({ trace }: TaskReport): string {
  const runs = trace?.combinerRuns ?? [];
  const spills = trace?.spills.length ?? 0;
  const [input, output] = [totalOf(runs.map((run) => run.input)), totalOf(runs.map((run) => run.output))];
  return [
    spills > 1 && t('card.spills', { spills }),
    runs.length > 0 && t('card.combiner', { runs: runs.length, ...saving(input, output) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

const hasPager = (task: TaskReport): boolean => isWindowed.value && recordCount(task) > PAGE;

export function footerLines(task: TaskReport): number {
  return Number(hasPager(task)) + Number(summaryOf(task) !== '');
}

function subtitleOf(task: TaskReport): string {
  if (task.state === 'not-run') return t('card.notRun');
  if (task.kind === 'reduce') {
    const calls = counterOf(task, 'REDUCE_INPUT_GROUPS') ?? task.trace?.calls.length ?? 0;
    return task.input.records === 0 ? t('card.empty') : t('card.reduced', { records: task.input.records, calls });
  }
  const { split } = task;
  const file = split?.file && baseName(split.file);
  const worker = outcome.value?.run.timeline.findLast((span) => span.task === task.id)?.worker;
  const place = file && split.start > 0 ? t('card.fromByte', { file, start: split.start }) : file || split?.description;
  return [place, worker !== undefined && t('workers.name', { number: worker + 1 })].filter(Boolean).join(' · ');
}

interface BlockProps {
  readonly scene: Scene;
  readonly card: Card;
  readonly block: Block;
}

function FileHeading({ scene, file }: { readonly scene: Scene; readonly file: string }): JSX.Element {
  const name = fileName(scene.job, file);
  const data = outcome.value?.run.files.find(({ path }) => path === toWorkspacePath(file))?.data;
  return (
    <>
      <span title={name}>{name}</span>
      {data && (
        <IconButton icon="download" label={t('card.download', { name })} onClick={() => downloadFile(name, data)} />
      )}
    </>
  );
}

function captionOf({ nodes: [first], hasCaption }: Block, task: TaskReport): string | undefined {
  if (!hasCaption || !first) return undefined;
  if (first.run) return t('card.combined', saving(first.run.input, first.run.output));
  const records = task.trace?.spills[first.spill ?? -1]?.volume.records;
  return records === undefined ? undefined : t('card.spill', { index: first.spill ?? 0, records });
}

function BlockView({ scene, card, block }: BlockProps): JSX.Element | null {
  const { stage, box, nodes, file, hasCaption } = block;
  if (!isVisible(scene.phase, stage)) return null;
  const rows = nodes.flatMap((node) => {
    const at = boxOf(scene, node);
    if (!at || !(isInView(scene, at) || node === scene.current)) return [];
    const props = { scene, node, box: at, origin: box };
    return (
      // The line end keeps copied rows apart.
      <Fragment key={node.id}>
        <Row {...props} />
        {node.merged && <GroupNotes {...props} />}
        {'\n'}
      </Fragment>
    );
  });
  const captionY = hasCaption ? box.y - CAPTION_HEIGHT : card.box.y + HEADER_TOP;
  const text = captionOf(block, card.task);
  const caption = file ? <FileHeading scene={scene} file={file} /> : text && <span title={text}>{text}</span>;
  const Tag = file ? 'section' : 'div';
  return (
    <>
      {caption && (
        <div
          class={file ? 'caption file' : 'caption'}
          style={placed({ ...box, y: captionY, height: CAPTION_HEIGHT }, card.box)}
        >
          {caption}
        </div>
      )}
      <Tag class={`block ${stage}`} style={placed(box, card.box)} aria-label={file && fileName(scene.job, file)}>
        {rows}
      </Tag>
    </>
  );
}

/** One task, with its records at each of its stages. */
export function TaskCard({ scene, card }: Omit<BlockProps, 'block'>): JSX.Element {
  const { task, box, blocks } = card;
  const summary = summaryOf(task);
  const headerEnd = blocks.find(({ file }) => file)?.box.x ?? box.x + box.width;
  const look = classes('card', task.kind, task.state, task.kind === 'reduce' && partitionClass(task.index));
  const hasBegun = task.kind === 'map' || hasReached(scene.phase, 'group');
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls.
    <div class={look} style={placed(box)} role="group" aria-label={taskName(task)}>
      <h3 style={{ width: `${headerEnd - box.x}px` }} title={subtitleOf(task)}>
        <b>{taskName(task)}</b>
        {task.state === 'failed' && <b class="problem"> · {t('card.failed')}</b>}
        {hasBegun && ` · ${subtitleOf(task)}`}
      </h3>
      {blocks.map((block, index) => (
        <BlockView key={`${block.stage} ${block.nodes[0]?.id ?? index}`} scene={scene} card={card} block={block} />
      ))}
      <div class="footer">
        {summary && hasReached(scene.phase, 'combine') && <p title={summary}>{summary}</p>}
        {hasPager(task) && <Pager task={task} />}
      </div>
    </div>
  );
}
