// Status and ship type, which tables give as codes or as words.

import { shipTypeWords, statusWords } from '../../words/ais';
import { keyOf, memoize } from './cells';
import { numberOf } from './numbers';

function codesByWords(
  words: (code: number) => string | null,
  others: Record<string, number>,
): Map<string, number> {
  const codes = new Map(Object.entries(others));
  for (let code = 99; code >= 0; code--) {
    const text = words(code);
    if (text !== null) codes.set(keyOf(text), code);
  }
  return codes;
}

const STATUSES = codesByWords(statusWords, {
  underway: 0,
  anchored: 1,
  restrictedmaneuverability: 3,
  restrictedmanoeuvrability: 3,
  restrictedmanoeuverability: 3,
  constrainedbyherdraught: 4,
  constrainedbyherdraft: 4,
  fishing: 7,
  sailing: 8,
  powerdrivenvesseltowingastern: 11,
  powerdrivenvesselpushingaheadortowingalongside: 12,
  aissart: 14,
});

const SHIP_TYPES = codesByWords(shipTypeWords, {
  wig: 20,
  towinglongwide: 32,
  dredging: 33,
  pleasure: 37,
  hsc: 40,
  pilot: 50,
  sar: 51,
  antipollution: 54,
  spare1: 56,
  spare2: 57,
  medical: 58,
  notpartytoconflict: 59,
});

function codeOf(cell: string, codes: Map<string, number>, least: number, most: number): number | null {
  if (cell === '') return null;
  const code = numberOf(cell) ?? codes.get(keyOf(cell)) ?? NaN;
  return Number.isInteger(code) && code >= least && code <= most ? code : null;
}

export const statusOf: (cell: string) => number | null = memoize((cell) => codeOf(cell, STATUSES, 0, 14));

export function shipTypeOf(cell: string): number | null {
  return codeOf(cell, SHIP_TYPES, 1, 99);
}
