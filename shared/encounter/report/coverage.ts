// How well a ship was heard in the time that a report shows.

import { SECOND } from '../../geo/units';
import type { Fix } from '../../track/past-positions';
import {
  asHeard,
  fixOf,
  hasLeg,
  indexAfter,
  timeOf,
  momentOn,
  type TrackHistory,
  type Moment,
} from '../track-history';

/** A silence is a gap if it is longer than this, and than so many of her usual intervals. */
const SHORTEST_GAP_MS = 30 * SECOND;
const MISSED_REPORTS = 3;

export interface Gap {
  readonly from: number;
  readonly to: number;
  /** Whether her track is drawn across it; or that it lies before her first fix, or after her last. */
  readonly kind: 'joined' | 'open' | 'before' | 'after';
}

export interface Coverage {
  readonly fixes: readonly Fix[];
  readonly usualMs: number;
  readonly gaps: readonly Gap[];
  /** What she sent on each leg. */
  readonly ways: readonly Moment[];
}

export function coverageOf(track: TrackHistory, from: number, to: number): Coverage {
  const history = asHeard(track);
  const [first, end, count] = [indexAfter(history, from - 1), indexAfter(history, to), history.count];
  const shown = Array.from({ length: end - first }, (_, index) => first + index);
  const legs = [...shown, end].filter((index) => index > 0 && index < count);
  const lengthOf = (leg: number): number => timeOf(history, leg) - timeOf(history, leg - 1);
  const usualMs = legs.map(lengthOf).sort((a, b) => a - b)[legs.length >> 1] ?? 0;
  const longMs = Math.max(SHORTEST_GAP_MS, MISSED_REPORTS * usualMs);

  const ends: Gap[] = [
    { from, to: timeOf(history, 0), kind: 'before' },
    { from: timeOf(history, count - 1), to, kind: 'after' },
  ];
  const within = legs
    .filter((leg) => lengthOf(leg) > longMs || !hasLeg(history, leg))
    .map((leg): Gap => ({
      from: timeOf(history, leg - 1),
      to: timeOf(history, leg),
      kind: hasLeg(history, leg) ? 'joined' : 'open',
    }));
  return {
    fixes: shown.map((index) => fixOf(history, index)),
    usualMs,
    gaps: [...ends.filter((gap) => gap.to - gap.from > longMs), ...within].sort((a, b) => a.from - b.from),
    ways: legs
      .filter((leg) => hasLeg(history, leg))
      .map((leg) => momentOn(history, leg, timeOf(history, leg))),
  };
}
