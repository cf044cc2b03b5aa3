// Between reports both ships are taken to hold on, so one that passes far off need not be tested on every tick.
// In a thinned feed, that spares nine tests in ten.

import { SECOND } from '../geo/units';
import type { ShipState } from '../risk/ship-state';
import { isMakingWay, isStationary, type Reckoning } from '../track/reckoning';
import type { Track } from '../track/track';
import type { Vicinity } from './vicinity';

/** The longest that a finding stands. The test must look this much further ahead. */
export const FAR_OFF_FOR_S = 10;

/** What is left of the vicinity without the ships found to pass far off or to lie still as we do, and own ship as it was then. */
export interface FarOff {
  readonly vicinity: Vicinity;
  readonly unsure: Set<Track>;
  readonly foundAt: number;
  readonly own: ShipState;
  readonly reckoning: Reckoning;
  readonly fixedAt: number;
  readonly layStill: boolean;
}

/** With our position lost, this can change with no new fix. */
function liesStill(reckoning: Reckoning): boolean {
  return isStationary(reckoning) && !isMakingWay(reckoning);
}

function stands(known: FarOff, own: ShipState, reckoning: Reckoning, time: number): boolean {
  return (
    time - known.foundAt < FAR_OFF_FOR_S * SECOND &&
    known.reckoning === reckoning &&
    known.fixedAt === reckoning.time &&
    known.own.velocity.x === own.velocity.x &&
    known.own.velocity.y === own.velocity.y &&
    known.own.dimensions === own.dimensions &&
    known.layStill === liesStill(reckoning)
  );
}

/** What is known, if it still stands, or else a fresh start. Null while each tick brings a new fix of our own. */
export function renewFarOff(
  known: FarOff | null,
  vicinity: Vicinity,
  own: ShipState,
  reckoning: Reckoning,
  time: number,
): FarOff | null {
  if (reckoning.lastGapMs <= SECOND) return null;
  if (known?.vicinity === vicinity && stands(known, own, reckoning, time)) return known;
  return {
    vicinity,
    unsure: new Set(vicinity.tracks),
    foundAt: time,
    own,
    reckoning,
    fixedAt: reckoning.time,
    layStill: liesStill(reckoning),
  };
}

/** To be called whenever a ship says anything new, or joins the vicinity. */
export function lookAgainAt(farOff: FarOff | null, track: Track): void {
  if (farOff?.vicinity.tracks.has(track)) farOff.unsure.add(track);
}
