// Slow, plain answers on WGS-84 that share no code with ours.

import geodesic from 'geographiclib-geodesic';
import type { Position } from '../../shared/geo/position';

const { WGS84 } = geodesic.Geodesic;

export function trueRange(from: Position, to: Position) {
  const { s12, azi1 } = WGS84.Inverse(from.lat, from.lon, to.lat, to.lon);
  return { rangeM: s12!, bearing: (azi1! + 360) % 360 };
}

/** A rhumb line, by integrating its differential equations in small steps. */
export function trueRhumb(from: Position, course: number, distanceM: number): Position {
  const radians = Math.PI / 180;
  const e2 = WGS84.f * (2 - WGS84.f);
  const steps = 40;
  const [east, north] = [Math.sin(course * radians), Math.cos(course * radians)].map(
    (part) => (part * distanceM) / steps,
  );
  const w = (lat: number) => Math.sqrt(1 - e2 * Math.sin(lat) ** 2);
  let [lat, lon] = [from.lat * radians, from.lon * radians];
  for (let step = 0; step < steps; step++) {
    const middle = lat + (north! / 2) * (w(lat) ** 3 / (WGS84.a * (1 - e2)));
    lat += north! * (w(middle) ** 3 / (WGS84.a * (1 - e2)));
    lon += (east! * w(middle)) / (WGS84.a * Math.cos(middle));
  }
  return { lat: lat / radians, lon: ((lon / radians + 540) % 360) - 180 };
}

/** Where a function with one minimum has it. */
export function leastOf(f: (x: number) => number, from: number, to: number) {
  while (to - from > 0.01) {
    const third = (to - from) / 3;
    if (f(from + third) <= f(to - third)) to -= third;
    else from += third;
  }
  return { at: from, value: f(from) };
}
