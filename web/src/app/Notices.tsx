import type { JSX } from 'preact';
import { Icon, IconButton } from '../common/Icon.tsx';
import { dismiss, notices } from '../common/notices.ts';
import { t } from '../i18n/translate.ts';

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.message.key} class="notice" role={notice.isProblem ? 'alert' : undefined}>
          <Icon name={notice.isProblem ? 'alert' : 'info'} />
          <p>{t(notice.message.key, notice.message.values)}</p>
          <IconButton icon="close" label={t('close')} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
