import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { preference } from './preference.ts';

const LEAST = 12;
const MOST = 88;
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 };

const bounded = (percent: number): number => Math.round(Math.min(MOST, Math.max(LEAST, percent)) * 10) / 10;

/** The percentage of its parent that lies before a splitter. */
export function paneShare(name: string, fallback: number): Signal<number> {
  return preference(`pane.${name}`, fallback, (stored) => bounded(Number(stored)) || undefined);
}

interface SplitterProps {
  readonly label: string;
  readonly share: Signal<number>;
  /** Of the line itself. */
  readonly orientation: 'vertical' | 'horizontal';
}

export function Splitter({ label, share, orientation }: SplitterProps): JSX.Element {
  const drag = (event: PointerEvent, line: HTMLElement): void => {
    const whole = line.parentElement?.getBoundingClientRect();
    if (!whole || !line.hasPointerCapture(event.pointerId)) return;
    const part = orientation === 'vertical' ? (event.x - whole.x) / whole.width : (event.y - whole.y) / whole.height;
    share.value = bounded(100 * part);
  };
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuenow={share.value}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => drag(event, event.currentTarget)}
      onKeyDown={({ key }) => {
        share.value = bounded(share.value + (KEY_STEPS[key] ?? 0));
      }}
    />
  );
}
