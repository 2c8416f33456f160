import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinkError, SAFE_LINK_LENGTH } from '#host';
import { whileBusy } from '../common/activity.ts';
import { Dialog } from '../common/Dialog.tsx';
import { attempt } from '../common/notices.ts';
import { t } from '../i18n/translate.ts';
import { downloadWorkspace } from '../workspace/download.ts';
import { currentLink } from './current-link.ts';

function embedCode(link: string): string {
  const script = Object.assign(document.createElement('script'), { src: new URL('embed.js', link).href });
  const element = document.createElement('shuffle-lab');
  element.setAttribute('link', link);
  return `${script.outerHTML}\n${element.outerHTML}`;
}

function LinkOffer({ link }: { readonly link: string }): JSX.Element {
  const [answer, setAnswer] = useState<'copied' | 'notCopied' | null>(null);
  const copy = async (text: string): Promise<void> => {
    try {
      await whileBusy(() => navigator.clipboard.writeText(text));
      setAnswer('copied');
    } catch {
      setAnswer('notCopied');
    }
  };
  return (
    <>
      <p class="muted">{t('share.help')}</p>
      <input
        readOnly
        aria-label={t('share.link')}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {link.length > SAFE_LINK_LENGTH && <p>{t('share.long', { length: link.length, safe: SAFE_LINK_LENGTH })}</p>}
      <div class="actions">
        <span role="status">{answer && t(`share.${answer}`)}</span>
        <button type="button" class="button" onClick={() => copy(`[${t('share.markdownText')}](${link})`)}>
          {t('share.copyMarkdown')}
        </button>
        <button type="button" class="button" onClick={() => copy(embedCode(link))}>
          {t('share.copyEmbed')}
        </button>
        <button type="button" class="button primary" onClick={() => copy(link)}>
          {t('share.copy')}
        </button>
      </div>
    </>
  );
}

function FileOffer(): JSX.Element {
  return (
    <>
      <p>{t('share.tooLarge')}</p>
      <div class="actions">
        <button type="button" class="button primary" onClick={() => attempt(downloadWorkspace)}>
          {t('download.workspace')}
        </button>
      </div>
    </>
  );
}

export function Share(): JSX.Element {
  const [offer, setOffer] = useState<string | LinkError | null>(null);
  const share = async (): Promise<void> => {
    try {
      setOffer(await currentLink());
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      setOffer(error);
    }
  };
  return (
    <>
      <button type="button" class="button primary" onClick={() => attempt(share)}>
        {t('share.button')}
      </button>
      {offer && (
        <Dialog title={t('share.title')} onClose={() => setOffer(null)}>
          {offer instanceof LinkError ? <FileOffer /> : <LinkOffer link={offer} />}
        </Dialog>
      )}
    </>
  );
}
