import './charts.css';
import type { JSX } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useUnits } from '../../store/display';
import { toggleSheet } from '../../store/layout';
import { shownFrame, usePicture } from '../../store/picture';
import { DATUM_WORDS, LOOK_AHEAD_WORDS, safetyDepthWords } from '../../words/hazards';

const TONES = { none: 'quiet', off: 'caution', partial: 'caution', covered: 'safe' } as const;

/** Always there, since silence from the look-ahead means nothing unless it has a chart. */
export function LookAheadChip(): JSX.Element | null {
  const units = useUnits();
  const [chart, depth, hasOwn] = usePicture(
    useShallow((state) => {
      const frame = shownFrame(state);
      return [
        frame?.lookAhead.chart,
        frame && safetyDepthWords(frame.lookAhead, units),
        Boolean(frame?.own),
      ] as const;
    }),
  );
  if (!chart) return null;
  const idle = chart !== 'none' && !hasOwn;
  return (
    <div className="plot-chips over-plot look-ahead">
      <button type="button" title="Charts and safety depth" onClick={() => toggleSheet('charts')}>
        <i className="dot" data-tone={idle ? 'quiet' : TONES[chart]} />
        <span>{idle ? 'Look-ahead: no own ship' : LOOK_AHEAD_WORDS[chart]}</span>
        {!idle && (chart === 'covered' || chart === 'partial') && (
          <small className="when-roomy">
            {depth}
            <br />
            {DATUM_WORDS}
          </small>
        )}
      </button>
    </div>
  );
}
