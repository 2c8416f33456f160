import type { JSX } from 'preact';

const SHAPES = {
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  rename: 'M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3',
  delete: 'M3 4.5h10M6.5 4.5V3h3v1.5M4.5 4.5l.5 9h6l.5-9',
  back: 'M10 3.5L5.5 8l4.5 4.5',
  forward: 'M6 3.5L10.5 8 6 12.5',
  download: 'M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 010 7H7',
  theme: 'M8 2a6 6 0 100 12A6 6 0 008 2v12M10 2.5v11M12 3.7v8.6',
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3v10M10.5 3v10',
  info: 'M8 2a6 6 0 100 12A6 6 0 008 2zM8 7.5V11M8 5v.1',
  done: 'M3 8.5l3.3 3.3L13 4.5',
  alert: 'M8 2.2l6.3 11.3H1.7zM8 6.5v3.2M8 11.5v.1',
} as const;

export type IconName = keyof typeof SHAPES;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  /** Draws a border, as around other buttons. */
  readonly framed?: boolean;
}

export function IconButton({ icon, label, framed, ...button }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={framed ? 'button square' : 'quiet square'}
      aria-label={label}
      title={label}
      {...button}
    >
      <Icon name={icon} />
    </button>
  );
}
