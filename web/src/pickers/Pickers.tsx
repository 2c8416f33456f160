import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { shownJob } from '../board/shown-job.ts';
import { t } from '../i18n/translate.ts';
import { isBusy, isStale } from '../run/runner.ts';
import { SLOTS, type Slot } from './java/hadoop-names.ts';
import type { Choice, JobPickers } from './java/job-pickers.ts';
import type { Recipe } from './java/recipe.ts';
import './pickers.css';
import { Stepper } from './Stepper.tsx';
import { editJob, jobPickers } from './source-edits.ts';

const GROUPS = ['source', 'hadoop', 'recipe'] as const;

function recipeLabel({ idea, field }: Recipe): string {
  const named = typeof field === 'number' ? t('recipe.numberedField', { field }) : field;
  return t(`recipe.${idea}`, { field: named ?? t('recipe.key') });
}

function labelOf(slot: Slot, choice: Choice): string {
  if (choice.origin === 'default') return t(`picker.${slot}.default`);
  if (choice.origin === 'recipe') return recipeLabel(choice.recipe);
  return choice.origin !== 'expression' && choice.isReducer
    ? t('picker.theReducer', { name: choice.label })
    : choice.label;
}

function ClassPicker({
  slot,
  pickers,
}: {
  readonly slot: Slot;
  readonly pickers: JobPickers | undefined;
}): JSX.Element {
  const [pending, setPending] = useState<string | null>(null);
  const choices = useMemo(() => pickers?.choices(slot) ?? [], [pickers, slot]);
  const choose = (id: string): void => {
    setPending(id);
    editJob(
      (fresh) => {
        const choice = fresh.choices(slot).find((candidate) => candidate.id === id);
        return choice && fresh.choose(slot, choice);
      },
      () => setPending((latest) => (latest === id ? null : latest)),
    );
  };
  const options = (...origins: readonly Choice['origin'][]): JSX.Element[] =>
    choices
      .filter(({ origin }) => origins.includes(origin))
      .map((choice) => (
        <option key={choice.id} value={choice.id}>
          {labelOf(slot, choice)}
        </option>
      ));
  return (
    <div class="picker">
      <label for={`picker-${slot}`}>{t(`picker.${slot}`)}</label>
      <select
        id={`picker-${slot}`}
        aria-describedby={`picker-${slot}-hint`}
        disabled={!pickers}
        value={pending ?? pickers?.current(slot).id}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {options('default', 'expression')}
        {GROUPS.filter((group) => choices.some(({ origin }) => origin === group)).map((group) => (
          <optgroup key={group} label={t(`picker.from.${group}`)}>
            {options(group)}
          </optgroup>
        ))}
      </select>
      <small id={`picker-${slot}-hint`}>{t(`picker.${slot}.hint`)}</small>
    </div>
  );
}

/** The six choices that shape a shuffle. Each shows what the Java says, and edits it. */
export function Pickers(): JSX.Element {
  const pickers = jobPickers.value;
  const job = shownJob.value;
  const ran = isBusy.value || isStale.value ? undefined : job;
  return (
    <section class="pickers" aria-label={t('picker.title')}>
      <Stepper
        name="maps"
        least={1}
        value={ran?.maps.length ?? pickers?.mapTasks ?? job?.maps.length}
        asked={pickers?.mapTasks}
        disabled={!pickers}
        onChoose={(count, onDone) => editJob((fresh) => fresh.setMapTasks(count), onDone)}
      />
      {SLOTS.map((slot) => (
        <ClassPicker key={slot} slot={slot} pickers={pickers} />
      ))}
      <Stepper
        name="reducers"
        least={0}
        value={pickers?.reducers ?? job?.reduces.length}
        disabled={!pickers}
        onChoose={(count, onDone) => editJob((fresh) => fresh.setReducers(count), onDone)}
      />
    </section>
  );
}
