import type { JSX } from 'preact';
import { currentPanel } from '../details/current-panel.ts';
import { t } from '../i18n/translate.ts';
import { outcome } from '../run/runner.ts';
import { pinned } from './pin.ts';

export function PinButton(): JSX.Element {
  const run = outcome.value?.run;
  const toggle = (): void => {
    pinned.value = run && !pinned.value ? { jobs: run.jobs, files: run.files } : null;
    if (pinned.value) currentPanel.value = 'compare';
  };
  return (
    <button type="button" class="button" disabled={!run && !pinned.value} onClick={toggle}>
      {t(pinned.value ? 'compare.unpin' : 'compare.pin')}
    </button>
  );
}
