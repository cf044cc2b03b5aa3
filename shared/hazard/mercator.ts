// The look-ahead works on Mercator's projection of the ellipsoid, where a steady course is a straight line and
// every angle is true. Its unit is a metre at the equator. The screen's Web Mercator will not do: it takes the
// earth for a sphere, which bends a course by up to 0.2°, or 12 m in two miles.

import { RADIANS_PER_DEGREE } from '../geo/angle';
import type { Path } from '../geo/path';
import {
  ECCENTRICITY_SQUARED,
  EQUATORIAL_RADIUS_M,
  primeVerticalRadiusM,
  type Position,
} from '../geo/position';
import { clamp } from '../geo/units';
import type { Vector } from '../geo/vector';

export const ROUND_THE_WORLD = 2 * Math.PI * EQUATORIAL_RADIUS_M;

const ECCENTRICITY = Math.sqrt(ECCENTRICITY_SQUARED);
const HIGHEST_LAT = 89.9;

function sineOf(lat: number): number {
  return Math.sin(clamp(lat, -HIGHEST_LAT, HIGHEST_LAT) * RADIANS_PER_DEGREE);
}

function northingOf(lat: number): number {
  const sine = sineOf(lat);
  return EQUATORIAL_RADIUS_M * (Math.atanh(sine) - ECCENTRICITY * Math.atanh(ECCENTRICITY * sine));
}

export function project({ lat, lon }: Position): Vector {
  return { x: (lon / 360) * ROUND_THE_WORLD, y: northingOf(lat) };
}

export function projectPath(path: Path): Float64Array {
  const projected = new Float64Array(path.length);
  for (let at = 0; at < path.length; at += 2) {
    projected[at] = ((path[at] ?? 0) / 360) * ROUND_THE_WORLD;
    projected[at + 1] = northingOf(path[at + 1] ?? 0);
  }
  return projected;
}

export function metresPerUnit(lat: number): number {
  const sine = sineOf(lat);
  return (primeVerticalRadiusM(sine) * Math.sqrt(1 - sine * sine)) / EQUATORIAL_RADIUS_M;
}
