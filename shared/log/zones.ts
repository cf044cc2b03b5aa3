// Time zones as they are written after a time, or in a column's heading.

import { HOUR, MINUTE } from '../geo/units';

/** Names with several meanings, such as CST, IST and WEST, are left out. */
const HOURS_AHEAD: readonly [hours: number, names: string][] = [
  [0, 'Z UTC GMT'],
  [1, 'BST CET'],
  [2, 'CEST EET'],
  [3, 'EEST MSK'],
  [8, 'SGT HKT AWST'],
  [9, 'JST KST'],
  [10, 'AEST'],
  [11, 'AEDT'],
  [12, 'NZST'],
  [13, 'NZDT'],
  [-4, 'EDT'],
  [-5, 'EST CDT'],
  [-6, 'MDT'],
  [-7, 'MST PDT'],
  [-8, 'PST AKDT'],
  [-9, 'AKST'],
  [-10, 'HST'],
];
const NAMED = Object.fromEntries(
  HOURS_AHEAD.flatMap(([hours, names]) => names.split(' ').map((name) => [name, hours] as const)),
);

export const ZONE_NAMES = Object.keys(NAMED).join('|');

/** A name, an offset, both or neither. It captures the name, and the offset's sign, hours and minutes. */
export const ZONE = String.raw`(?: ?(${ZONE_NAMES})(?![a-z]))?(?: ?([+\u2212-])(\d\d?):?(\d\d)?(?!\d))?`;

/** How far ahead of UTC it is, from what `ZONE` captured; null if that was nothing. */
export function zoneOffset([name, sign, hours, minutes = '0']: readonly (string | undefined)[]):
  number | null {
  if (sign === undefined) return name === undefined ? null : NAMED[name.toUpperCase()]! * HOUR;
  return (sign === '+' ? 1 : -1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

const IN_HEADING = new RegExp(`(?<![a-z])(?=(?:${ZONE_NAMES})(?![a-z]))${ZONE}`, 'i');

/** The zone that a heading such as `Time (UTC+2)` names. */
export function zoneIn(heading: string): { name: string; offset: number } | null {
  const [name, ...parts] = IN_HEADING.exec(heading) ?? [];
  return name === undefined ? null : { name: name.toUpperCase(), offset: zoneOffset(parts) ?? 0 };
}
