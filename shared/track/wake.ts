// Telling a ship's own report, delivered late, from that of another ship with her MMSI.

import { runBetween } from '../geo/rhumb';
import { clamp, MPS_PER_KNOT, SECOND } from '../geo/units';
import { advanced, difference, directionOf, dot, lengthOf, velocityOf } from '../geo/vector';
import { allFixes, type Fix } from './past-positions';
import type { Motion, Reckoning } from './reckoning';

const ALIKE_KN = 2;

export function goesAlike(a: Motion, b: Motion): boolean {
  const apart = difference(velocityOf(a.cog ?? 0, a.sog ?? 0), velocityOf(b.cog ?? 0, b.sog ?? 0));
  return lengthOf(apart) < ALIKE_KN * MPS_PER_KNOT;
}

/** A report may come back through a shore network this late. */
const LATEST_DELIVERY_S = 300;
const WAKE_WIDTH_M = 60;

/** It says where she was a few minutes ago: an old report of hers, not another ship's. */
export function liesInWake(reckoning: Reckoning, report: Fix & Motion): boolean {
  const { velocity, past } = reckoning;
  if (!velocity || lengthOf(velocity) === 0) return false;
  const run = runBetween(reckoning, report);
  const asternS = clamp(-dot(run, velocity) / dot(velocity, velocity), 0, LATEST_DELIVERY_S);
  if (goesAlike(reckoning, report) && lengthOf(advanced(run, velocity, asternS)) < WAKE_WIDTH_M) return true;

  // If she has turned since, her past fixes show where, and the report should lead from one to the next.
  return allFixes(past).some((fix, index, fixes) => {
    const next = fixes[index + 1] ?? reckoning;
    const leg = runBetween(fix, next);
    const made = {
      sog: lengthOf(leg) / MPS_PER_KNOT / ((next.time - fix.time) / SECOND),
      cog: directionOf(leg),
    };
    return goesAlike(made, report) && lengthOf(runBetween(fix, report)) < WAKE_WIDTH_M + lengthOf(leg);
  });
}
