import { Fragment, type JSX } from 'preact';
import { routeThrough } from '../board/graph.ts';
import { selected } from '../board/selection.ts';
import { shownJob } from '../board/shown-job.ts';
import { isTracedWhole, replays } from '../board/windows.ts';
import { LineLink } from '../editor/LineLink.tsx';
import { placeOf } from '../editor/navigation.ts';
import { Sentence } from '../i18n/Sentence.tsx';
import { language, t } from '../i18n/translate.ts';
import { analysis } from '../run/analysis.ts';
import { findSample } from '../samples/samples.ts';
import { opening } from '../workspace/store.ts';
import { Load } from './Load.tsx';
import { reasonsFor } from './reasons.ts';

function Invitation(): JSX.Element {
  const html = findSample(opening.value.sample)?.text[language.value].html;
  return (
    <div class="invitation">
      {/* The samples' own Markdown, converted when the site is built. */}
      {html && <div dangerouslySetInnerHTML={{ __html: html }} />}
      <p class="muted">{t('why.invitation')}</p>
    </div>
  );
}

function Reasons(): JSX.Element {
  const [node, job] = [selected.value, shownJob.value];
  if (!node || !job) return <Invitation />;
  return (
    <dl class="reasons">
      {reasonsFor(node, job, analysis.value?.program).map(({ phase, sentences, place }, index) => (
        <Fragment key={index}>
          <dt>{t(`phase.${phase}`)}</dt>
          <dd>
            {sentences.map((message) => (
              <Fragment key={message.key}>
                <Sentence message={message} />{' '}
              </Fragment>
            ))}
            {place?.file && place.line && placeOf(place) && <LineLink file={place.file} line={place.line} brief />}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** In a large job, says why the path does not reach back to the input. */
function UntracedStart(): JSX.Element | null {
  const [first] = selected.value ? routeThrough(selected.value) : [];
  if (!first?.run || isTracedWhole.value || replays.value > 0) return null;
  return <p class="muted">{t('why.untraced')}</p>;
}

export function Why(): JSX.Element {
  const job = shownJob.value;
  return (
    <div class="why">
      <div>
        <UntracedStart />
        <Reasons />
      </div>
      {job && job.reduces.length > 0 && <Load job={job} />}
    </div>
  );
}
