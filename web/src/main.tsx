import { render } from 'preact';
import './app/base.css';
import { App } from './app/App.tsx';
import { publishIdleState } from './app/idle.ts';
import { applyAppearance } from './app/theme.ts';
import { runOnChanges } from './run/runner.ts';
import { startSession } from './workspace/session.ts';

applyAppearance();
await startSession();
runOnChanges();
publishIdleState();
render(<App />, document.getElementById('root') ?? document.body);
