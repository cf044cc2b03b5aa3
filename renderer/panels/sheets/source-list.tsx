import type { JSX } from 'react';
import { counted } from '../../../shared/geo/format';
import type { SourceStatus } from '../../../shared/protocol/status';
import { send } from '../../link/host';
import { usePicture } from '../../store/picture';
import { ageWords, plainNumber } from '../../words/figures';
import { RemoveButton } from '../remove-button';

const QUIET_AFTER_S = 10;

export function sourceTone({
  state,
  problem,
  silentS,
}: SourceStatus): 'safe' | 'quiet' | 'caution' | 'warning' {
  if (state === 'failed') return 'warning';
  if (problem) return 'caution';
  return state === 'open' && silentS !== null ? 'safe' : 'quiet';
}

function stateWords({ state, silentS, sentencesPerS }: SourceStatus): string {
  if (state !== 'open') return state === 'failed' ? 'Failed, and trying again' : 'Opening';
  if (silentS === null) return 'Open, nothing heard yet';
  return silentS > QUIET_AFTER_S
    ? `Silent for ${ageWords(silentS)}`
    : `${plainNumber(sentencesPerS, 1)} sentences a second`;
}

function Source({ source }: { readonly source: SourceStatus }): JSX.Element {
  const counts = usePicture((state) => state.frames.watch?.feeds[source.feed]);
  const errors = (counts?.dropped ?? 0) + source.noise;
  return (
    <li className="tile source">
      <div className="row">
        <i className="dot" data-tone={sourceTone(source)} />
        <div>
          <b>{source.label}</b>
          <small>
            {stateWords(source)}
            {source.baud !== null && ` at ${source.baud} baud`}
          </small>
          <small>
            {(counts?.read ?? 0).toLocaleString('en')} read, {counted(errors, 'error')}
          </small>
        </div>
        <RemoveButton
          name={source.label}
          onRemove={() => send({ type: 'remove-source', feed: source.feed })}
        />
      </div>
      {source.problem && <p className="problem">{source.problem}</p>}
    </li>
  );
}

export function SourceList(): JSX.Element {
  const sources = usePicture((state) => state.status?.sources) ?? [];
  if (sources.length === 0) {
    return (
      <p className="note">
        None yet. Add your AIS receiver and your GNSS below: the first one starts a live watch.
      </p>
    );
  }
  return (
    <ul className="sources">
      {sources.map((source) => (
        <Source key={source.feed} source={source} />
      ))}
    </ul>
  );
}
