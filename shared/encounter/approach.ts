// When the risk began, and how the rules then placed the two ships.

import { STATUS } from '../ais/status';
import { WATCHED } from '../engine/threats';
import { clamp, MINUTE, SECOND } from '../geo/units';
import type { Role, Ruling, Situation } from '../protocol/target';
import { widened, type CpaLimits } from '../risk/funnel';
import { isOvertaking, meetingOf, type Meeting } from '../risk/meeting';
import { relativeMotionAfter } from '../risk/ship-state';
import { rulingFor, VESSEL_BY_STATUS } from '../risk/rules';
import { isStill } from '../track/reckoning';
import { forecastOf, pairAt, type Both, type Pair } from './pair';
import { LONGEST_APPROACH_MS } from './reach';
import type { TrackHistory } from './track-history';

const STEP_MS = 30 * SECOND;
/** The range may seem to open by this much between steps, from the scatter of fixes alone. */
const SCATTER_M = 20;

export interface Approach {
  readonly riskAt: number;
  readonly situation: Situation;
  readonly roles: Both<Role>;
}

/** How long before a pass its approach is looked for. */
export function lookBackMs({ seconds }: CpaLimits): number {
  return clamp(WATCHED * seconds * SECOND, 10 * MINUTE, LONGEST_APPROACH_MS);
}

/** A slow approach is a risk once it is inside the distance, however far off the pass may be. */
function isAtRisk(pair: Pair | null, { gapM, seconds }: CpaLimits): boolean {
  const forecast = pair && forecastOf(pair);
  if (!forecast) return false;
  return forecast.dcpaM < gapM && (forecast.tcpaS <= seconds || pair.rangeM < gapM + SCATTER_M);
}

function rulingOn({ shipStates, moments }: Pair, ours: 0 | 1, meeting?: Meeting): Ruling {
  const hers = ours === 0 ? 1 : 0;
  const { status, sog } = moments[hers];
  return rulingFor({
    meeting:
      meeting ?? meetingOf(shipStates[ours], relativeMotionAfter(shipStates[ours], shipStates[hers], 0)),
    latched: true,
    ownType: VESSEL_BY_STATUS[moments[ours].status ?? STATUS.underWay] ?? 'power',
    ownMadeFast: false,
    status,
    stationary: isStill(sog),
    restrictedVisibility: false,
  });
}

function judged(pair: Pair, riskAt: number, meeting?: Meeting): Approach {
  const [a, b] = [rulingOn(pair, 0, meeting), rulingOn(pair, 1, meeting)];
  const [aMoves, bMoves] = pair.moments.map(({ sog }) => !isStill(sog));
  return {
    riskAt,
    situation: aMoves && bMoves ? a.situation : 'none',
    roles: [aMoves ? a.role : 'none', bMoves ? b.role : 'none'],
  };
}

/** The roles of two ships that meet end on, whatever their bearings were. */
export function asHeadOn({ riskAt }: Approach, closest: Pair): Approach {
  return judged(closest, riskAt, { kind: 'head-on', nearly: null });
}

/** To the second, between a moment at risk and the step before it, which was not. */
function onset(histories: Both<TrackHistory>, atRisk: Pair, limits: CpaLimits): Pair {
  let [safeAt, first] = [atRisk.time - STEP_MS, atRisk];
  while (first.time - safeAt > SECOND) {
    const time = Math.round((safeAt + first.time) / 2);
    const pair = pairAt(histories, time);
    if (pair && isAtRisk(pair, limits)) first = pair;
    else safeAt = time;
  }
  return first;
}

/** Goes back from a time for as long as the range was closing. Null if they were never seen to be at risk. */
export function approachBefore(
  histories: Both<TrackHistory>,
  time: number,
  earliest: number,
  limits: CpaLimits,
): Approach | null {
  const closing: Pair[] = [];
  for (let back = 0; back <= Math.min(lookBackMs(limits), time - earliest); back += STEP_MS) {
    const pair = pairAt(histories, time - back);
    if (!pair) continue;
    if (pair.rangeM < (closing.at(-1)?.rangeM ?? 0) - SCATTER_M) break;
    closing.push(pair);
  }
  const atRisk = closing.findLast((pair) => isAtRisk(pair, limits));
  if (!atRisk) return null;
  const first = onset(histories, atRisk, limits);
  const watched = widened(limits, WATCHED);
  const overtaking = closing.findLast(
    (pair) =>
      pair.time < first.time &&
      isAtRisk(pair, watched) &&
      isOvertaking(meetingOf(pair.shipStates[0], pair.motion)),
  );
  // Rule 13(d): a ship that came up from astern stays the overtaking ship, whatever her bearing becomes.
  return judged(overtaking ?? first, first.time);
}
