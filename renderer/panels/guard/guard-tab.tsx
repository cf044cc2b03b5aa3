import { Anchor, Crosshair, LifeBuoy } from 'lucide-react';
import type { JSX } from 'react';
import { formatClock, formatDuration, formatLength, formatPosition } from '../../../shared/geo/format';
import { distanceM } from '../../../shared/geo/plane';
import { SECOND } from '../../../shared/geo/units';
import { watchSettingsSchema } from '../../../shared/protocol/settings';
import { Button } from '../../controls/button';
import { ConfirmButton } from '../../controls/confirm-button';
import { inUnit } from '../../controls/quantity';
import { rangeOf } from '../../controls/range';
import { Section } from '../../controls/section';
import { NamedStepper } from '../../controls/stepper';
import { Switch } from '../../controls/switch';
import { useHasCon, useUnits } from '../../store/display';
import { useFrame } from '../../store/picture';
import { centreOn } from '../../store/view';
import {
  endManOverboard,
  markManOverboard,
  setWatch,
  useWatchSettings,
  watchAnchorHere,
} from '../../store/watch';
import { manOverboardWords } from '../../words/alerts';
import { Figure } from '../figure';
import { GuardZones } from './guard-zones';

const SWINGING_RADIUS_M = rangeOf(watchSettingsSchema.shape.anchorWatch.unwrap().unwrap().shape.radiusM);

function ManOverboard(): JSX.Element {
  const frame = useFrame();
  const units = useUnits();
  const disabled = !useHasCon();
  const mark = frame?.manOverboard;
  if (!frame || !mark) {
    return (
      <Button icon={LifeBuoy} shortcut="m" disabled={disabled} onClick={markManOverboard}>
        Mark our position now
      </Button>
    );
  }
  return (
    <>
      <dl className="tile">
        <Figure
          label="From us"
          value={manOverboardWords(frame, units)}
          tone="alarm"
          why="There is no position of our own"
        />
        <Figure label={`Marked at ${formatClock(mark.time)} UTC`} value={formatPosition(mark)} />
        <Figure label="Time in the water" value={formatDuration((frame.time - mark.time) / SECOND)} />
      </dl>
      <div className="pair">
        <Button icon={Crosshair} onClick={() => centreOn(mark)}>
          Show
        </Button>
        <ConfirmButton question="Remove the mark?" disabled={disabled} onConfirm={endManOverboard}>
          End the search
        </ConfirmButton>
      </div>
    </>
  );
}

function AnchorWatch(): JSX.Element {
  const own = useFrame()?.own;
  const { anchorWatch } = useWatchSettings();
  const units = useUnits();
  const disabled = !useHasCon();
  return (
    <>
      <Switch
        label="Watch the anchor"
        hint={anchorWatch ? formatPosition(anchorWatch) : 'Set it as the anchor goes down.'}
        on={anchorWatch !== null}
        disabled={disabled}
        onChange={(on) => (on ? watchAnchorHere() : setWatch({ anchorWatch: null }))}
      />
      {anchorWatch && (
        <>
          <div className="pair">
            <NamedStepper
              label="Swinging radius"
              quantity={{ ...inUnit(units.length), ...SWINGING_RADIUS_M, step: 10 }}
              value={anchorWatch.radiusM}
              disabled={disabled}
              onChange={(radiusM) => setWatch({ anchorWatch: { ...anchorWatch, radiusM } })}
            />
            <dl>
              <Figure
                label="We lie off by"
                value={own ? formatLength(distanceM(anchorWatch, own), units) : null}
                why="There is no position of our own"
              />
            </dl>
          </div>
          <Button icon={Anchor} disabled={disabled} onClick={watchAnchorHere}>
            Move it to where we are
          </Button>
        </>
      )}
    </>
  );
}

export function GuardTab(): JSX.Element {
  return (
    <>
      <Section title="Man overboard">
        <ManOverboard />
      </Section>
      <Section title="Anchor watch">
        <AnchorWatch />
      </Section>
      <Section title="Guard zones">
        <GuardZones />
      </Section>
    </>
  );
}
