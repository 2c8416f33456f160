// embed.html: the playground's panes inside another page. It stores nothing in the browser.

import { render } from 'preact';
import '../app/base.css';
import '../app/app.css';
import { isSource, type Workspace } from '#host';
import { publishIdleState } from '../app/idle.ts';
import { Notices } from '../app/Notices.tsx';
import { applyAppearance } from '../app/theme.ts';
import { followOpenings } from '../board/view.ts';
import { notices, warn } from '../common/notices.ts';
import { stopRemembering } from '../common/preference.ts';
import { showLine } from '../editor/navigation.ts';
import { checkEachRun } from '../findings/checks.ts';
import { configureLab } from '../run/lab.ts';
import { runOnChanges } from '../run/runner.ts';
import { linkedOpening } from '../share/linked-opening.ts';
import { replaceWorkspace } from '../workspace/store.ts';
import { forEditor, textOf } from '../workspace/texts.ts';
import { setAppearance } from './appearance.ts';
import { Embed } from './Embed.tsx';
import type { AppearanceMessage, HeightMessage } from './protocol.ts';

/** A page may hold many examples, each with a pool of its own. */
const WORKERS = 2;

/** The editor is short, and would otherwise show little but imports. */
function showSetUp({ files }: Workspace): void {
  for (const { path, data } of files.filter(({ path }) => isSource(path))) {
    const lines = forEditor(textOf(data) ?? '').split('\n');
    const line = lines.findIndex((text) => /\.set(Mapper|Reducer|OutputKey)Class\(/.test(text)) + 1;
    if (line > 0) showLine({ path, line });
  }
}

const root = document.getElementById('root') ?? document.body;
root.classList.add('embedded');
stopRemembering();
setAppearance(location.search);
applyAppearance();
addEventListener('message', ({ source, data }: MessageEvent<AppearanceMessage | null>) => {
  if (source === parent && data?.type === 'shufflelab-appearance') setAppearance(data.query);
});
addEventListener('hashchange', () => location.reload());

configureLab({ workers: WORKERS });
const linked = await linkedOpening(location.hash);
if (linked) {
  replaceWorkspace(linked);
  showSetUp(linked.workspace);
  followOpenings();
  runOnChanges();
  checkEachRun();
  publishIdleState();
} else if (notices.peek().length === 0) warn({ key: 'embed.nothing' });
render(linked ? <Embed /> : <Notices />, root);

new ResizeObserver(() => {
  const message: HeightMessage = { type: 'shufflelab-height', height: Math.ceil(root.getBoundingClientRect().height) };
  parent.postMessage(message, '*');
}).observe(root);
