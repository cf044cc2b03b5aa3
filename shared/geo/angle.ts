export const RADIANS_PER_DEGREE = Math.PI / 180;

/** A direction in [0, 360). */
export function wrap360(degrees: number): number {
  const wrapped = degrees - 360 * Math.floor(degrees / 360);
  return wrapped < 360 ? wrapped : 0;
}

/** A longitude, or a difference of directions, in [-180, 180). Positive is east, or to starboard. */
export function wrap180(degrees: number): number {
  return degrees >= -180 && degrees < 180 ? degrees : wrap360(degrees + 180) - 180;
}

/** How far apart two directions are, the short way round. */
export function angleBetween(a: number, b: number): number {
  return Math.abs(wrap180(a - b));
}

/** The directions clockwise from the first to the second, with 0 ≤ from ≤ to ≤ 360. */
export type Arc = readonly [from: number, to: number];
