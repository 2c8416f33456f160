import type { FunctionComponent, JSX } from 'preact';
import { Tabs } from '../common/Tabs.tsx';
import { Compare } from '../compare/Compare.tsx';
import { pinned } from '../compare/pin.ts';
import { Findings, findingsLabel } from '../findings/Findings.tsx';
import { t } from '../i18n/translate.ts';
import { outcome } from '../run/runner.ts';
import { Console } from './Console.tsx';
import { Counters } from './Counters.tsx';
import { currentPanel } from './current-panel.ts';
import './details.css';
import { Files } from './Files.tsx';
import { Why } from './Why.tsx';
import { Workers } from './Workers.tsx';

interface Panel {
  readonly id: string;
  readonly label: string;
  readonly Content: FunctionComponent;
}

function panels(): [Panel, ...Panel[]] {
  const hasPrinted = Boolean(outcome.value?.run.console.length);
  return [
    { id: 'why', label: t('why.title'), Content: Why },
    { id: 'findings', label: findingsLabel(), Content: Findings },
    { id: 'counters', label: t('counters.title'), Content: Counters },
    { id: 'console', label: t('console.title') + (hasPrinted ? ' •' : ''), Content: Console },
    { id: 'workers', label: t('workers.title'), Content: Workers },
    { id: 'files', label: t('output.title'), Content: Files },
    ...(pinned.value ? [{ id: 'compare', label: t('compare.title'), Content: Compare }] : []),
  ];
}

/** The panels below the board. */
export function Details(): JSX.Element {
  const tabs = panels();
  const { id, label, Content } = tabs.find((panel) => panel.id === currentPanel.value) ?? tabs[0];
  const choose = (chosen: string): void => {
    currentPanel.value = chosen;
  };
  return (
    <section class="pane details" aria-label={t('details.title')}>
      <div class="bar">
        <Tabs label={t('details.title')} tabs={tabs} current={id} onChoose={choose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div key={id} class="panel" role="tabpanel" aria-label={label} tabIndex={0}>
        <Content />
      </div>
    </section>
  );
}
