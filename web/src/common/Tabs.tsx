import type { ComponentChildren, JSX } from 'preact';
import './tabs.css';

export interface Tab<Id> {
  readonly id: Id;
  readonly label: ComponentChildren;
}

interface TabsProps<Id> {
  readonly label: string;
  readonly tabs: readonly Tab<Id>[];
  readonly current: Id | undefined;
  readonly onChoose: (id: Id) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string | number>({
  label,
  tabs,
  current,
  onChoose,
}: TabsProps<Id>): JSX.Element | null {
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const step = STEPS[event.key];
    const next = (index + (step ?? 0) + tabs.length) % tabs.length;
    const tab = tabs[next];
    if (!step || !tab) return;
    event.preventDefault();
    onChoose(tab.id);
    (event.currentTarget as HTMLElement).parentElement?.querySelectorAll('button')[next]?.focus();
  };
  if (tabs.length === 0) return null;
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === current}
          tabIndex={tab.id === current ? 0 : -1}
          onClick={() => onChoose(tab.id)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
