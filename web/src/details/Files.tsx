import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sizeOf } from '#host';
import { useStartOf } from '../common/file-start.ts';
import { Icon } from '../common/Icon.tsx';
import { formatBytes, t } from '../i18n/translate.ts';
import { outcome } from '../run/runner.ts';
import { downloadFile } from '../workspace/download.ts';

/** Every file that the program wrote, the driver's own included. */
export function Files(): JSX.Element {
  const [chosen, setChosen] = useState('');
  const files = outcome.value?.run.files ?? [];
  const file = files.find(({ path }) => path === chosen) ?? files.find(({ data }) => sizeOf(data) > 0) ?? files[0];
  const { text, isCut } = useStartOf(file?.data);
  if (!file) return <p class="empty">{t('output.none')}</p>;
  return (
    <div class="output-files">
      <div class="actions">
        <select
          aria-label={t('output.file')}
          value={file.path}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        >
          {files.map(({ path, data }) => (
            <option key={path} value={path}>
              {path} · {formatBytes(sizeOf(data))}
            </option>
          ))}
        </select>
        <button type="button" class="button" onClick={() => downloadFile(file.path, file.data)}>
          <Icon name="download" /> {t('output.download')}
        </button>
        {isCut && <span class="muted">{t('output.cut')}</span>}
      </div>
      <pre>{text}</pre>
    </div>
  );
}
