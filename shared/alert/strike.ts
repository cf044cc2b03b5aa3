// What counts as a strike for alarms, and how long before one a ship lying still must alarm.

import type { Dimensions } from '../ais/message';
import { METRES_PER_NM, MPS_PER_KNOT } from '../geo/units';
import type { CpaLimits } from '../risk/funnel';
import { handlingOf, secondsToTurn } from '../risk/handling';
import type { ShipState } from '../risk/ship-state';
import { gapAfterM, passingOf, type Passing } from '../risk/passing';
import { STEERAGE_WAY_KN } from '../track/reckoning';

/** For the error of two positions, and for what a ship at anchor may swing before we reach her. */
export const STRIKE_MARGIN_M = { fixes: 20, swing: 30 } as const;

export const PROMISED_LEAD_S = 90;
/** The rest allows for waiting out a turn. */
export const MIN_LEAD_S = PROMISED_LEAD_S + 10;
const REACTION_S = 20;
const CLEARING_TURN_DEGREES = 45;
const SMALL_CRAFT: Dimensions = { toBowM: 10, toSternM: 10, toPortM: 3, toStarboardM: 3 };

/** Whoever sets a CPA limit up to this expects to pass close to moored ships, and to meet ships in bends. */
const WIDEST_HARBOUR_LIMIT_M = 0.2 * METRES_PER_NM;

export function isHarbourLimit({ gapM }: CpaLimits): boolean {
  return gapM <= WIDEST_HARBOUR_LIMIT_M;
}

/** Time to notice, and then to stop or to turn away, whichever needs more room. */
export function strikeLeadS(dimensions: Dimensions | null, speedMps: number, limits: CpaLimits): number {
  const handling = handlingOf(dimensions ?? SMALL_CRAFT, 'open-water');
  const stoppingS = speedMps / (2 * handling.brakingMps2);
  const steers = speedMps >= STEERAGE_WAY_KN * MPS_PER_KNOT;
  const turningS = steers ? secondsToTurn(handling, speedMps, CLEARING_TURN_DEGREES) : 0;
  return Math.max(MIN_LEAD_S, Math.min(limits.seconds, REACTION_S + Math.max(stoppingS, turningS)));
}

type Pair = readonly [own: ShipState, target: ShipState];

/** The pass, if it is a strike. `assumed` is the same two ships, with hulls for those that send no size. */
export function strikeOf(known: Pair, assumed: Pair, marginM: number): Passing | null {
  // At a berth we lie inside the margin already. Then only what is known counts, and only if it comes much nearer.
  const within = gapAfterM(...assumed, 0) < marginM;
  const passing = passingOf(...(within ? known : assumed));
  const strikeM = within ? Math.min(marginM, gapAfterM(...known, 0) / 2) : marginM;
  return passing.passingS > 0 && passing.clearanceM <= strikeM ? passing : null;
}
