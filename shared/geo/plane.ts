import geodesic from 'geographiclib-geodesic';
import { RADIANS_PER_DEGREE, wrap180 } from './angle';
import { ECCENTRICITY_SQUARED, primeVerticalRadiusM, type Position } from './position';
import { directionOf, lengthOf, polar, type Vector } from './vector';

/** Within this chord the short formula is good to centimetres, at a tenth of a geodesic's cost. */
const NEAR_M = 400_000;

/**
 * A local plane on which every range and bearing from the origin is true (azimuthal equidistant).
 * It has no seam at the 180° meridian and does not stretch with latitude.
 */
export interface Plane extends Position {
  readonly sinLat: number;
  readonly cosLat: number;
  readonly radiusM: number;
}

export function planeAt({ lat, lon }: Position): Plane {
  const sinLat = Math.sin(lat * RADIANS_PER_DEGREE);
  const cosLat = Math.cos(lat * RADIANS_PER_DEGREE);
  return { lat, lon, sinLat, cosLat, radiusM: primeVerticalRadiusM(sinLat) };
}

export function toPlane(plane: Plane, { lat, lon }: Position): Vector {
  const sinLat = Math.sin(lat * RADIANS_PER_DEGREE);
  const radiusM = primeVerticalRadiusM(sinLat);
  const fromAxisM = radiusM * Math.cos(lat * RADIANS_PER_DEGREE);
  const apart = (lon - plane.lon) * RADIANS_PER_DEGREE;

  // The chord through the earth, in axes turned to the origin's meridian.
  const east = fromAxisM * Math.sin(apart);
  const outward = fromAxisM * Math.cos(apart) - plane.radiusM * plane.cosLat;
  const polewards = (1 - ECCENTRICITY_SQUARED) * (radiusM * sinLat - plane.radiusM * plane.sinLat);
  const chordSquared = east * east + outward * outward + polewards * polewards;

  if (chordSquared > NEAR_M * NEAR_M) {
    const { s12 = 0, azi1 = 0 } = geodesic.Geodesic.WGS84.Inverse(plane.lat, plane.lon, lat, lon);
    return polar(azi1, s12);
  }
  const north = polewards * plane.cosLat - outward * plane.sinLat;
  const level = Math.sqrt(east * east + north * north);
  if (level === 0) return { x: 0, y: 0 };
  const arc = Math.sqrt(chordSquared) * (1 + chordSquared / (24 * plane.radiusM * plane.radiusM));
  return { x: (east * arc) / level, y: (north * arc) / level };
}

export function fromPlane(plane: Position, place: Vector): Position {
  return destination(plane, directionOf(place), lengthOf(place));
}

/** What to add to a direction at `position` to have it on the plane: meridians converge. */
export function convergence(plane: Plane, { lat, lon }: Position): number {
  return -wrap180(lon - plane.lon) * Math.sin(((lat + plane.lat) / 2) * RADIANS_PER_DEGREE);
}

/** The place at a range and bearing, along the geodesic. */
export function destination(from: Position, bearing: number, rangeM: number): Position {
  const { lat2 = 0, lon2 = 0 } = geodesic.Geodesic.WGS84.Direct(from.lat, from.lon, bearing, rangeM);
  return { lat: lat2, lon: lon2 };
}

export function rangeAndBearing(from: Position, to: Position): { rangeM: number; bearing: number } {
  const place = toPlane(planeAt(from), to);
  return { rangeM: lengthOf(place), bearing: directionOf(place) };
}

export function distanceM(from: Position, to: Position): number {
  return lengthOf(toPlane(planeAt(from), to));
}
