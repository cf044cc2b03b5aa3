import { convergence, fromPlane, planeAt, toPlane } from '../../shared/geo/plane';
import type { Position } from '../../shared/geo/position';
import { METRES_PER_NM } from '../../shared/geo/units';
import { directionOf, lengthOf, polar } from '../../shared/geo/vector';
import {
  angleTo,
  middleOf,
  pxBetween,
  towards,
  type Point,
  type Projection,
  type Size,
} from '../paint/projection';

/** The room round the picture for the bearing scale. */
const RIM_PX = 38;

export function radarRadiusPx({ width, height }: Size): number {
  return Math.max(1, Math.min(width, height) / 2 - RIM_PX);
}

/** A round picture on which every range and bearing from `centre` is true, with the direction `up` at the top. */
export function radarProjection(centre: Position, up: number, rangeNm: number, size: Size): Projection {
  const plane = planeAt(centre);
  const middle = middleOf(size);
  const radius = radarRadiusPx(size);
  const scale = radius / (rangeNm * METRES_PER_NM);

  function toScreen(position: Position): Point {
    const place = toPlane(plane, position);
    return towards(middle, directionOf(place) - up, lengthOf(place) * scale);
  }

  return {
    ...size,
    toScreen,
    lineToScreen: (positions) => positions.map(toScreen),
    toPosition: (point) =>
      fromPlane(plane, polar(angleTo(middle, point) + up, pxBetween(middle, point) / scale)),
    pxPerMetre: () => scale,
    northAt: (position) => convergence(plane, position) - up,
    shows: (point, inset) => pxBetween(middle, point) <= radius - inset,
  };
}
