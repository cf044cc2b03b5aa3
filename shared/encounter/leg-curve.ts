// The path between two fixes: the cubic that leaves one and reaches the other at her reported velocities.

import { advanced, lengthOf, type Vector } from '../geo/vector';

const NONE: Vector = { x: 0, y: 0 };
/** At more than this many times her mean speed, a cubic would overshoot the fix and come back. */
const FASTEST_END = 3;

/** In metres east and north. */
export interface Bulge {
  /** From the change in her velocity. At mid-leg she is a quarter of this from the straight line. */
  readonly bend: Vector;
  /** The part of the run that her velocities do not explain. It gives the leg an S shape. */
  readonly skew: Vector;
}

export interface LegCurve extends Bulge {
  /** From one fix to the other. */
  readonly run: Vector;
}

export function straightLeg(run: Vector): LegCurve {
  return { run, bend: NONE, skew: NONE };
}

export function curvedLeg(run: Vector, seconds: number, leaving: Vector, arriving: Vector): LegCurve {
  const mostM = FASTEST_END * lengthOf(run);
  const first = Math.min(seconds, mostM / (lengthOf(leaving) || 1)) / 2;
  const last = Math.min(seconds, mostM / (lengthOf(arriving) || 1)) / 2;
  return {
    run,
    bend: { x: leaving.x * first - arriving.x * last, y: leaving.y * first - arriving.y * last },
    skew: {
      x: leaving.x * first + arriving.x * last - run.x,
      y: leaving.y * first + arriving.y * last - run.y,
    },
  };
}

/** How far she is from where the straight line would put her, after a share of the leg's time. */
export function bulgeAt({ bend, skew }: Bulge, share: number): Vector {
  const size = share * (1 - share);
  const side = 1 - 2 * share;
  return { x: size * (bend.x + side * skew.x), y: size * (bend.y + side * skew.y) };
}

/** She is never further than this from where the straight line would put her. It costs less than the curve. */
export function mostBulgeM(run: Vector, seconds: number, leaving: Vector, arriving: Vector): number {
  return (
    Math.max(lengthOf(advanced(run, leaving, -seconds)), lengthOf(advanced(run, arriving, -seconds))) / 4
  );
}
