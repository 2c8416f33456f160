import { render } from 'preact';
import './app/base.css';
import { App } from './app/App.tsx';
import { publishIdleState } from './app/idle.ts';
import { applyAppearance } from './app/theme.ts';
import { followOpenings } from './board/view.ts';
import { checkEachRun } from './findings/checks.ts';
import { followLessons } from './lessons/progress.ts';
import { keepForOffline } from './offline/offline.ts';
import { getLab } from './run/lab.ts';
import { runOnChanges } from './run/runner.ts';
import { startSession } from './workspace/session.ts';

applyAppearance();
// The engine loads while the saved work is read.
getLab();
await startSession();
followOpenings();
runOnChanges();
followLessons();
checkEachRun();
publishIdleState();
const root = document.getElementById('root') ?? document.body;
root.replaceChildren();
render(<App />, root);
keepForOffline();
