import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';

export interface MenuItem {
  readonly label: string;
  readonly onChoose: () => void;
  readonly disabled?: boolean;
}

const MENU_WIDTH = 220;
const SCREEN_MARGIN = 8;

/** A button that opens a short list of actions. */
export function Menu({ label, items }: { readonly label: string; readonly items: readonly MenuItem[] }): JSX.Element {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const placeBelow = (button: HTMLElement): void => {
    const { left, bottom } = button.getBoundingClientRect();
    const x = Math.min(left, innerWidth - MENU_WIDTH - SCREEN_MARGIN);
    Object.assign(list.current?.style ?? {}, { left: `${x}px`, top: `${bottom + 4}px`, width: `${MENU_WIDTH}px` });
  };
  return (
    <>
      <button
        type="button"
        class="button"
        popovertarget={id}
        onClick={({ currentTarget }) => placeBelow(currentTarget)}
      >
        {label}
      </button>
      <div ref={list} id={id} class="menu" popover="auto">
        {items.map((item) => (
          <button
            key={item.label}
            type="button"
            class="quiet"
            disabled={item.disabled}
            popovertarget={id}
            popovertargetaction="hide"
            onClick={item.onChoose}
          >
            {item.label}
          </button>
        ))}
      </div>
    </>
  );
}
