// Between reports both ships are taken to hold on, so their pass stays as it is and only comes nearer.

import { SECOND } from '../geo/units';
import { FROM_NOW_ON, passingOf, type Passing } from './passing';
import type { RelativeMotion, ShipState } from './ship-state';
import type { Fix } from '../track/past-positions';
import type { Reckoning } from '../track/reckoning';

const CARRIED_FOR_S = 30;
/** A pass that is nearer than this is solved on every tick. */
const SOLVED_WITHIN_S = 5;

/** All that one ship's part in a pass follows from. */
interface Going extends Fix {
  readonly shipState: ShipState;
}

export interface SolvedPass {
  readonly at: number;
  readonly passing: Passing;
  readonly ours: Going;
  readonly hers: Going;
}

function goingOf({ time, lat, lon }: Fix, shipState: ShipState): Going {
  return { time, lat, lon, shipState };
}

function goesOn(going: Going, fix: Fix, { velocity, axis, dimensions }: ShipState): boolean {
  const then = going.shipState;
  return (
    going.time === fix.time &&
    going.lat === fix.lat &&
    going.lon === fix.lon &&
    then.velocity.x === velocity.x &&
    then.velocity.y === velocity.y &&
    then.axis === axis &&
    then.dimensions === dimensions
  );
}

/** Her pass, which is solved only if `memory` has none that still holds. */
export function passingNow(
  memory: { solved: SolvedPass | null },
  ours: Reckoning,
  hers: Reckoning,
  { own, shipState, motion }: { own: ShipState; shipState: ShipState; motion: RelativeMotion },
  time: number,
): Passing {
  const { solved } = memory;
  if (solved && goesOn(solved.ours, ours, own) && goesOn(solved.hers, hers, shipState)) {
    const { clearanceM, passingS, onOwn, onTarget } = solved.passing;
    const sinceS = (time - solved.at) / SECOND;
    if (sinceS < Math.min(CARRIED_FOR_S, passingS - SOLVED_WITHIN_S))
      return { clearanceM, passingS: passingS - sinceS, onOwn, onTarget };
  }
  const passing = passingOf(own, shipState, FROM_NOW_ON, motion);
  // Where each tick brings a new fix of our own, nothing could be carried.
  const lasts = ours.lastGapMs > SECOND && passing.passingS > SOLVED_WITHIN_S && !passing.overlapping;
  memory.solved = lasts
    ? { at: time, passing, ours: goingOf(ours, own), hers: goingOf(hers, shipState) }
    : null;
  return passing;
}
