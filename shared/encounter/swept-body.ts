// One ship in one window of time: a sphere in straight motion that holds her throughout, and her path as short
// straight pieces. All is in axes fixed in the earth, which have no seam at the 180° meridian and do not stretch
// towards the poles.

import type { Sphere } from '../collide/sphere';
import { add, addScaled, scale, subtract, type Vec3 } from '../collide/vec3';
import { earthCentred, earthCentredVector } from '../geo/earth-centred';
import { SECOND } from '../geo/units';
import { lengthOf } from '../geo/vector';
import { shareOfSeriousM } from './assess';
import { STILL_KN } from './berth';
import { bulgeAt } from './leg-curve';
import { isAbrupt } from './signs';
import {
  bulgeOf,
  fixOf,
  hasLeg,
  indexAfter,
  legSpeedOf,
  STRAIGHT_M,
  swayOf,
  timeOf,
  wanderM,
  type TrackHistory,
} from './track-history';

export interface Window {
  readonly from: number;
  readonly to: number;
  readonly minSpeed: number;
}

/** The ends of the pieces, one after another. Flat, because a port's day has millions. */
export type Path = number[];
export const KNOT = { time: 0, x: 1, y: 2, z: 3, speed: 4 } as const;
export const KNOT_STRIDE = 5;

export interface Body {
  readonly history: TrackHistory;
  /** The fixes that end her first and last legs in the window. */
  readonly first: number;
  readonly last: number;
  /** As at the window's start. */
  readonly sphere: Sphere;
  readonly velocity: Vec3;
  /** On some leg she made the least speed that was asked for. */
  readonly underWay: boolean;
  /** Two ships that both lie still can make no pass. */
  readonly still: boolean;
  /** Her speed changed as fast as in a jolt. */
  readonly abrupt: boolean;
  /** Her part of the greatest distance between antennas at which a pass could be serious. */
  readonly seriousM: number;
  /** Worked out only if she comes near another. */
  path: Path | null;
}

function placeOf(history: TrackHistory, index: number): Vec3 {
  return earthCentred(fixOf(history, index));
}

export function bodyOf(history: TrackHistory, { from, to, minSpeed }: Window): Body | null {
  let first = indexAfter(history, from);
  let last = first;
  while (timeOf(history, last) < to) last++;
  while (first <= last && !hasLeg(history, first)) first++;
  while (first <= last && !hasLeg(history, last)) last--;
  if (first > last) return null;

  let knots = STILL_KN;
  let underWay = false;
  let abrupt = false;
  for (let leg = first; leg <= last; leg++) {
    const legKn = legSpeedOf(history, leg);
    underWay ||= legKn >= minSpeed;
    if (!(legKn > STILL_KN)) continue;
    knots = Math.max(knots, legKn);
    abrupt ||= isAbrupt(history, leg);
  }
  const start = placeOf(history, first - 1);
  const began = timeOf(history, first - 1);
  const velocity = scale(subtract(placeOf(history, last), start), SECOND / (timeOf(history, last) - began));
  const centre = addScaled(start, velocity, (from - began) / SECOND);
  return {
    history,
    first,
    last,
    sphere: { centre, radius: wanderM(history, first, last) },
    velocity,
    underWay,
    still: !underWay && knots === STILL_KN,
    abrupt,
    seriousM: shareOfSeriousM(history, knots, abrupt),
    path: null,
  };
}

/** Each knot has the speed of the piece that ends there, or NaN after a gap. */
export function pathOf({ history, first, last }: Body): Path {
  let end = placeOf(history, first - 1);
  const path = [timeOf(history, first - 1), end.x, end.y, end.z, NaN];
  for (let leg = first; leg <= last; leg++) {
    const start = end;
    end = placeOf(history, leg);
    const speed = legSpeedOf(history, leg);
    const ended = timeOf(history, leg);
    if (swayOf(history, leg) > STRAIGHT_M && hasLeg(history, leg)) {
      const fix = fixOf(history, leg - 1);
      const curve = bulgeOf(history, leg);
      const chord = subtract(end, start);
      // Halving a piece quarters its distance from the curve.
      const pieces = Math.ceil(Math.sqrt((lengthOf(curve.bend) + 3 * lengthOf(curve.skew)) / 4 / STRAIGHT_M));
      for (let piece = 1; piece < pieces; piece++) {
        const share = piece / pieces;
        const { x, y, z } = add(
          addScaled(start, chord, share),
          earthCentredVector(fix, bulgeAt(curve, share)),
        );
        path.push(fix.time + share * (ended - fix.time), x, y, z, speed);
      }
    }
    path.push(ended, end.x, end.y, end.z, speed);
  }
  return path;
}
