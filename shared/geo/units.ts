// Throughout Searoom, angles are degrees true, `sog` and other speeds without a suffix are knots,
// and `time` is integer UTC milliseconds. Every other quantity carries its unit in its name.

export const METRES_PER_NM = 1852;
export const MPS_PER_KNOT = METRES_PER_NM / 3600;
export const METRES_PER_FOOT = 0.3048;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** What is unknown stays so, and no zero is negative. */
export function rounded(value: number, decimals: number): number;
export function rounded(value: number | null, decimals: number): number | null;
export function rounded(value: number | null, decimals: number): number | null {
  return value === null ? null : Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}
