import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { formatArguments, parseArguments } from '../workspace/arguments.ts';
import { change, workspace } from '../workspace/store.ts';
import { analysis } from './analysis.ts';
import { editBindings } from './Bindings.tsx';

function MainClass({ candidates }: { readonly candidates: readonly string[] }): JSX.Element {
  const { mainClass } = workspace.value;
  const chosen = candidates.find((name) => name === mainClass || name.endsWith(`.${mainClass}`));
  return (
    <label class="wide">
      {t('settings.main')}
      <select value={chosen ?? ''} onChange={({ currentTarget }) => change({ mainClass: currentTarget.value })}>
        {!chosen && <option value="">{t('settings.chooseMain')}</option>}
        {candidates.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** How the program is started: what `hadoop jar` would be told. */
export function Settings(): JSX.Element {
  const { args, oneJvm, bindings } = workspace.value;
  // While it is typed, the line keeps its own blanks and quotes.
  const [typed, setTyped] = useState<string | null>(null);
  const mains = analysis.value?.compilation.mainClasses ?? [];
  return (
    <div class="settings">
      {mains.length > 1 && <MainClass candidates={mains} />}
      <label class="arguments">
        {t('settings.arguments')}
        <input
          value={typed ?? formatArguments(args)}
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            change({ args: parseArguments(currentTarget.value) });
          }}
          onBlur={() => setTyped(null)}
        />
      </label>
      <label title={t('settings.oneJvmHelp')}>
        <input type="checkbox" checked={oneJvm} onChange={() => change({ oneJvm: !oneJvm })} />
        {t('settings.oneJvm')}
      </label>
      <button type="button" class="quiet" onClick={editBindings}>
        {t('paths.title')}
        {bindings.length > 0 && ` (${bindings.length})`}
      </button>
    </div>
  );
}
