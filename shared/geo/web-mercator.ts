// Web Mercator, as Leaflet and chart tiles use it: the world is a unit square, with y running south.

import { RADIANS_PER_DEGREE } from './angle';
import { EQUATORIAL_RADIUS_M } from './position';
import { clamp } from './units';

export const TILE_PX = 256;

/** Where the square ends. */
const HIGHEST_LAT = 85.0511287798;

export function mercatorX(lon: number): number {
  return lon / 360 + 0.5;
}

export function mercatorY(lat: number, highestLat = HIGHEST_LAT): number {
  return 0.5 - Math.atanh(Math.sin(clamp(lat, -highestLat, highestLat) * RADIANS_PER_DEGREE)) / (2 * Math.PI);
}

export function longitudeAt(x: number): number {
  return (x - 0.5) * 360;
}

export function latitudeAt(y: number): number {
  return Math.atan(Math.sinh((0.5 - y) * 2 * Math.PI)) / RADIANS_PER_DEGREE;
}

export function pxPerMetreAt(lat: number, zoom: number): number {
  const parallel = Math.cos(clamp(lat, -HIGHEST_LAT, HIGHEST_LAT) * RADIANS_PER_DEGREE);
  return (TILE_PX * 2 ** zoom) / (2 * Math.PI * EQUATORIAL_RADIUS_M * parallel);
}
