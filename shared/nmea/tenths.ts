/**
 * Every speed and course that can be sent. In a list with a null, V8 allocates each number once; otherwise a track
 * would hold a newly allocated number from every report, for the garbage collector to move.
 */
export const TENTHS = [...Array.from({ length: 2 ** 12 - 1 }, (_, tenths) => tenths / 10), null];

/** The same number, from that list if it is there. */
export function listed(value: number | null): number | null {
  if (value === null) return null;
  const tenths = (value * 10 + 0.5) | 0;
  return tenths / 10 === value && tenths >= 0 && tenths < TENTHS.length - 1 ? TENTHS[tenths]! : value;
}
