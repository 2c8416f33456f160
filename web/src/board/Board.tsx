import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { JobReport } from '#host';
import { classes } from '../common/classes.ts';
import { Tabs } from '../common/Tabs.tsx';
import { t } from '../i18n/translate.ts';
import { hasSettledOnce, isStale, outcome, refusal, runState } from '../run/runner.ts';
import { jobName } from '../run/tasks.ts';
import './board.css';
import { layOutColumns } from './columns.ts';
import { Headings } from './Headings.tsx';
import { neighbour } from './keys.ts';
import { layOut } from './layout.ts';
import { isVisible, phaseIn } from './phases.ts';
import { boxOf, isInView, type Scene } from './scene.ts';
import { litNodes, select, selected } from './selection.ts';
import { jobIndex, shownJob } from './shown-job.ts';
import { footerLines, TaskCard } from './TaskCard.tsx';
import { nodeText } from './texts.ts';
import { phase, setView } from './view.ts';
import { Wires } from './Wires.tsx';
import { canReplay, graph, isTracedWhole, isWindowed, taskNodes } from './windows.ts';

/** Up to this height all rows are in the page, where its own search finds them. Beyond it, only those near the view. */
const DRAWN_WHOLE = 2500;
/** The drawn part moves in steps of this, and reaches as far past the view. */
const SCROLL_STEP = 150;

function Canvas({ job }: { readonly job: JobReport }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [available, setAvailable] = useState(0);
  const [viewHeight, setViewHeight] = useState(0);
  const [scrolled, setScrolled] = useState(0);
  // Nothing can be laid out until the width is known.
  const tasks = available > 0 ? taskNodes.value : [];
  const layout = useMemo(() => {
    const nodes = tasks.flatMap((task) => task.nodes);
    return layOut(tasks, layOutColumns(nodes, nodeText, { reducers: job.reduces.length, available }), footerLines);
  }, [tasks, job, available]);
  const isWhole = layout.height <= DRAWN_WHOLE;
  const chosen = selected.value;
  const now = phaseIn(job, phase.value);
  const scene: Scene = {
    job,
    layout,
    phase: now,
    lit: litNodes.value,
    current:
      chosen && layout.boxes.has(chosen) && isVisible(now, chosen.stage) ? chosen : layout.boxes.keys().next().value,
    top: isWhole ? 0 : scrolled - SCROLL_STEP,
    bottom: isWhole ? DRAWN_WHOLE : scrolled + viewHeight + 2 * SCROLL_STEP,
  };

  useLayoutEffect(() => {
    const measure = (): void => {
      setAvailable(scroller.current?.clientWidth ?? 0);
      setViewHeight(scroller.current?.clientHeight ?? 0);
    };
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const row = chosen && document.getElementById(chosen.id);
    if (row && document.activeElement?.matches('.block > button')) row.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen?.id, available > 0]);
  // A narrow board follows the phases.
  useLayoutEffect(() => {
    const view = scroller.current;
    const reached = now && layout.columns.findLast(({ stage }) => isVisible(now, stage));
    if (reached && view) view.scrollLeft = reached.x + reached.width + 60 - view.clientWidth;
  }, [now]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const node = graph.peek().nodes.get((event.target as HTMLElement).id);
    const next = node && neighbour(scene, node, event.key);
    if (event.key === 'Escape') select(undefined);
    if (!next || !boxOf(scene, next)) return;
    event.preventDefault();
    select(next);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those pressed on its rows.
    <div
      ref={scroller}
      class={classes('canvas', isStale.value && 'stale', phase.value && 'stepping')}
      tabIndex={scene.current ? undefined : 0}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => setScrolled(Math.floor(currentTarget.scrollTop / SCROLL_STEP) * SCROLL_STEP)}
    >
      <Headings layout={layout} />
      <div class="cards" style={{ width: `${layout.width}px`, height: `${layout.height}px` }}>
        {layout.cards
          .filter(({ box, task }) => isInView(scene, box) || task.id === scene.current?.task.id)
          .map((card) => (
            <TaskCard key={`${card.task.kind} ${card.task.index}`} scene={scene} card={card} />
          ))}
        <Wires scene={scene} hasFlows={isWindowed.value} />
      </div>
    </div>
  );
}

function Placeholder(): JSX.Element {
  const state = runState.value;
  if (state === 'on-request' || state === 'stopped') return <p class="empty">{t('board.onRequest')}</p>;
  if (refusal.value) return <p class="empty">{t('board.refused')}</p>;
  if (outcome.value) return <p class="empty">{t('board.noJob')}</p>;
  return (
    <p class="empty">
      <span class="spinner" />
      {t(hasSettledOnce.value ? 'board.loading' : 'status.engine')}
    </p>
  );
}

/** The shown job's records, from its input to its part files. */
export function Board(): JSX.Element {
  const job = shownJob.value;
  const shown = outcome.value;
  const jobs = shown?.run.jobs ?? [];
  // For the benchmark, and for the browser's profiler.
  useLayoutEffect(() => {
    performance.clearMeasures('run');
    if (shown) performance.measure('run', { start: shown.began, detail: { exitStatus: shown.run.exitStatus } });
  }, [shown]);
  return (
    <section class="board" aria-label={t('board.title')}>
      <h2 class="unseen">{t('board.title')}</h2>
      {jobs.length > 1 && (
        <div class="bar">
          <Tabs
            label={t('board.jobs')}
            tabs={jobs.map((each, index) => ({ id: index, label: jobName(each, index) }))}
            current={jobIndex.value}
            onChoose={(index) => setView({ job: index })}
          />
        </div>
      )}
      {!isTracedWhole.value && !canReplay.value && <p class="banner">{t('board.noReplay')}</p>}
      {job ? <Canvas job={job} /> : <Placeholder />}
    </section>
  );
}
