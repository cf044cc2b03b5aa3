import type { JSX } from 'react';
import {
  formatClock,
  formatDate,
  formatDirection,
  formatLatitude,
  formatLongitude,
  formatSpeed,
  UNKNOWN,
} from '../../../shared/geo/format';
import type { OwnShip } from '../../../shared/protocol/frame';
import { useUnits } from '../../store/display';
import { useFrame } from '../../store/picture';
import { ageWords } from '../../words/figures';
import { Figure } from '../figure';

const NO_OWN_SHIP = 'No position of our own has been received';

function Heading({ own }: { readonly own: OwnShip | null }): JSX.Element {
  if (own?.heading === null && own.cog !== null) {
    return (
      <Figure
        label="HDG by COG"
        value={formatDirection(own.cog)}
        tone="caution"
        hint="There is no compass heading: our course over the ground stands in for it"
      />
    );
  }
  const why = own ? 'No compass heading is being received' : NO_OWN_SHIP;
  return <Figure label="HDG" value={formatDirection(own?.heading ?? null)} why={why} />;
}

export function Readouts(): JSX.Element {
  const frame = useFrame();
  const units = useUnits();
  const own = frame?.own ?? null;
  const why = own ? 'Our position source does not give it' : NO_OWN_SHIP;
  return (
    <dl className="readouts">
      <Figure
        label={frame?.mode === 'replay' ? formatDate(frame.time) : 'UTC'}
        value={frame ? formatClock(frame.time) : UNKNOWN}
        hint="Coordinated universal time"
      />
      <Heading own={own} />
      <Figure label="COG" value={formatDirection(own?.cog ?? null)} why={why} />
      <Figure label="SOG" value={formatSpeed(own?.sog ?? null, units)} why={why} />
      <div
        className="figure position"
        data-tone={own?.lost ? 'warning' : undefined}
        title={own ? `From ${own.source}, ${ageWords(own.ageS)} ago` : NO_OWN_SHIP}
      >
        <dt>{own?.lost ? <abbr title="Dead reckoning">DR {ageWords(own.ageS)}</abbr> : 'Position'}</dt>
        <dd>
          <span>{own ? formatLatitude(own.lat) : UNKNOWN}</span>{' '}
          <span>{own && formatLongitude(own.lon)}</span>
        </dd>
      </div>
    </dl>
  );
}
