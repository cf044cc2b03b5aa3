// When a fix was taken, which is not quite when its report arrived.

import { DAY, MINUTE, SECOND } from '../geo/units';
import type { Fix } from './past-positions';
import { missM, type Reckoning } from './reckoning';

/** Further apart than this, it is the clocks that differ. */
const AGREEMENT_MS = 5 * SECOND;

/** The time nearest to `stamp` that lies `phaseMs` into a period. */
function nearest(stamp: number, phaseMs: number, periodMs: number): number {
  return phaseMs + periodMs * Math.round((stamp - phaseMs) / periodMs);
}

function refined(stamp: number, phaseMs: number, periodMs: number): number {
  const time = nearest(stamp, phaseMs, periodMs);
  return Math.abs(time - stamp) <= AGREEMENT_MS ? time : stamp;
}

export function dateBySecond(stamp: number, second: number | null): number {
  return second === null ? stamp : refined(stamp, second * SECOND, MINUTE);
}

export function dateByTimeOfDay(stamp: number, timeOfDay: number | null): number {
  return timeOfDay === null ? stamp : refined(stamp, timeOfDay, DAY);
}

/**
 * A report with no stamp of its own may have been held up on the way. Its UTC second is then believed
 * if the position bears it out: she is where she was at that second, not where she should be by now.
 */
export function redateIfLate(fix: Fix, second: number | null, reckoning: Reckoning): Fix {
  if (second === null) return fix;
  const sinceMs = fix.time - second * SECOND;
  const lateMs = sinceMs - MINUTE * Math.floor(sinceMs / MINUTE);
  if (lateMs <= AGREEMENT_MS) return fix;
  const earlier = { time: fix.time - lateMs, lat: fix.lat, lon: fix.lon };
  const miss = missM(reckoning, fix);
  return miss > 20 && missM(reckoning, earlier) < miss / 4 ? earlier : fix;
}
