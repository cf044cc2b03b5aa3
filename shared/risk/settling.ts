// A thinned log shows a manoeuvre as one odd report, which points at everyone in turn. Only the next report
// can tell that from a meeting. A watch that has own ship's GNSS is never thinned in this sense.

import { SECOND } from '../geo/units';
import { difference, lengthOf } from '../geo/vector';
import { usualGapMs, type Reckoning } from '../track/reckoning';

/** Longer than any transponder's interval under way. Archives keep a report a minute. */
const THINNED_MS = 45 * SECOND;

function isThinned(ship: Reckoning): boolean {
  return (usualGapMs(ship) ?? 0) > THINNED_MS;
}

/** How far her last alteration moves her by the pass. It is over once she agrees with her last report, or her average. */
function shiftM({ velocity, steadiness, time }: Reckoning, passAt: number): number {
  if (!velocity || !steadiness) return 0;
  const alteredMps = Math.min(steadiness.changeMps, lengthOf(difference(velocity, steadiness)));
  return (alteredMps * (passAt - time)) / SECOND;
}

/** If both are thinned and their alterations move the pass by more than `withinM`, the one that moves it more. */
export function unsettledShip(
  own: Reckoning,
  target: Reckoning,
  passAt: number,
  withinM: number,
): Reckoning | null {
  if (!isThinned(own) || !isThinned(target)) return null;
  const [oursM, hersM] = [shiftM(own, passAt), shiftM(target, passAt)];
  if (Math.hypot(oursM, hersM) <= withinM) return null;
  return oursM > hersM ? own : target;
}

/** By the shortest of her last intervals, since a longer one is a report missed or her time at a berth. Zero once overdue. */
export function nextReportInS(ship: Reckoning, time: number): number {
  const gapMs = Math.min(ship.lastGapMs, ship.earlierGapMs || Infinity, ship.earliestGapMs || Infinity);
  return Math.max(0, ship.time + gapMs - time) / SECOND;
}
