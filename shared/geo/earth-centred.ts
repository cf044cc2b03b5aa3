// Axes fixed in the earth, in metres. Over a few miles they are as good as a plane, anywhere at once.

import { RADIANS_PER_DEGREE } from './angle';
import { ECCENTRICITY_SQUARED, primeVerticalRadiusM, type Position } from './position';
import type { Vector } from './vector';

interface Triple {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export function earthCentred({ lat, lon }: Position): Triple {
  const sinLat = Math.sin(lat * RADIANS_PER_DEGREE);
  const radiusM = primeVerticalRadiusM(sinLat);
  const fromAxisM = radiusM * Math.cos(lat * RADIANS_PER_DEGREE);
  return {
    x: fromAxisM * Math.cos(lon * RADIANS_PER_DEGREE),
    y: fromAxisM * Math.sin(lon * RADIANS_PER_DEGREE),
    z: radiusM * (1 - ECCENTRICITY_SQUARED) * sinLat,
  };
}

/** A level vector at a place, given as east and north. */
export function earthCentredVector({ lat, lon }: Position, { x: east, y: north }: Vector): Triple {
  const sinLon = Math.sin(lon * RADIANS_PER_DEGREE);
  const cosLon = Math.cos(lon * RADIANS_PER_DEGREE);
  const inwards = north * Math.sin(lat * RADIANS_PER_DEGREE);
  return {
    x: -east * sinLon - inwards * cosLon,
    y: east * cosLon - inwards * sinLon,
    z: north * Math.cos(lat * RADIANS_PER_DEGREE),
  };
}
