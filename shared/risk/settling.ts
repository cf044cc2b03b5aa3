// A ship that is seldom heard shows a manoeuvre as one odd report, which points at everyone in turn.
// Only her next report can tell that from a meeting.

import { SECOND } from '../geo/units';
import { difference, lengthOf } from '../geo/vector';
import { usualGapMs, type Reckoning } from '../track/reckoning';

/** Just under the half minute of a class B. A ship that is heard more often shows her turn as she makes it. */
const SELDOM_MS = 28 * SECOND;

export function isSeldomHeard(ship: Reckoning): boolean {
  return (usualGapMs(ship) ?? 0) > SELDOM_MS;
}

/** How far her last alteration moves her by the pass. It is over once she agrees with her last report, or her average. */
function shiftM(ship: Reckoning, passAt: number): number {
  const { velocity, steadiness } = ship;
  if (!velocity || !steadiness || !isSeldomHeard(ship)) return 0;
  const alteredMps = Math.min(steadiness.changeMps, lengthOf(difference(velocity, steadiness)));
  return (alteredMps * (passAt - ship.time)) / SECOND;
}

/** If the two ships' alterations move the pass by more than `withinM`, the one that moves it more. */
export function unsettledShip(
  own: Reckoning,
  target: Reckoning,
  passAt: number,
  withinM: number,
): Reckoning | null {
  const [oursM, hersM] = [shiftM(own, passAt), shiftM(target, passAt)];
  if (Math.hypot(oursM, hersM) <= withinM) return null;
  return oursM > hersM ? own : target;
}

/** By the shortest of her last intervals, since a longer one is a report missed or her time at a berth. Zero once overdue. */
export function nextReportInS(ship: Reckoning, time: number): number {
  const gapMs = Math.min(ship.lastGapMs, ship.earlierGapMs || Infinity, ship.earliestGapMs || Infinity);
  return Math.max(0, ship.time + gapMs - time) / SECOND;
}
