import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../common/Icon.tsx';
import { t } from '../i18n/translate.ts';

/** The board is for looking at; the source can ask for more. */
const MOST = 200;

interface StepperProps {
  readonly name: 'maps' | 'reducers';
  readonly least: number;
  /** What the job has. */
  readonly value: number | undefined;
  /** What was asked for, where that can differ. */
  readonly asked?: number | undefined;
  readonly disabled: boolean;
  readonly onChoose: (count: number, onDone: () => void) => void;
}

export function Stepper({ name, least, value, asked, disabled, onChoose }: StepperProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const [pending, setPending] = useState<number | null>(null);
  const counts = pending === null ? [value ?? least, asked ?? value ?? least] : [pending];
  const [fewer, more] = [Math.min(...counts) - 1, Math.max(...counts) + 1];
  const choose = (count: number): void => {
    setPending(count);
    onChoose(count, () => setPending((latest) => (latest === count ? null : latest)));
  };
  const differs = pending === null && asked !== undefined && value !== undefined && asked !== value;
  return (
    <div class="picker count">
      <label for={`picker-${name}`}>{t(`picker.${name}`)}</label>
      <div class="stepper">
        <input
          id={`picker-${name}`}
          type="number"
          min={least}
          max={Math.max(MOST, value ?? 0)}
          value={typed ?? String(pending ?? value ?? '')}
          disabled={disabled}
          aria-describedby={`picker-${name}-hint`}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            if (currentTarget.value !== '' && currentTarget.validity.valid) choose(currentTarget.valueAsNumber);
          }}
          onBlur={() => setTyped(null)}
        />
        <IconButton
          icon="minus"
          label={t(`picker.${name}.fewer`)}
          disabled={disabled || fewer < least}
          onClick={() => choose(fewer)}
        />
        <IconButton
          icon="plus"
          label={t(`picker.${name}.more`)}
          disabled={disabled || more > MOST}
          onClick={() => choose(more)}
        />
      </div>
      <small id={`picker-${name}-hint`}>
        {differs ? t('picker.resulted', { asked, value }) : t(`picker.${name}.hint`)}
      </small>
    </div>
  );
}
