// The ways in which sentences write places, directions, speeds and times. Whatever is out of range is null.

import { wrap360 } from '../geo/angle';
import type { Position } from '../geo/position';
import { HOUR, MINUTE, SECOND } from '../geo/units';
import { fieldEnd, fieldStart, letterField, numberField, type Fields } from './fields';

/** Two-digit years start with GPS time, in 1980. */
const FIRST_YEAR = 1980;
const LAST_YEAR = 2199;

function coordinate(fields: Fields, field: number, most: number, plus: string, minus: string): number | null {
  const written = magnitudeField(fields, field);
  if (written === null) return null;
  const whole = Math.floor(written / 100);
  const minutes = written - whole * 100;
  const degrees = whole + minutes / 60;
  // A talker that rounds its minutes up may write 60.000 without carrying.
  if (minutes > 60 || degrees > most) return null;
  const hemisphere = letterField(fields, field + 1);
  return hemisphere === plus ? degrees : hemisphere === minus ? 0 - degrees : null;
}

/** Four fields: ddmm.mm, N or S, dddmm.mm, E or W. */
export function positionField(fields: Fields, field: number): Position | null {
  const lat = coordinate(fields, field, 90, 'N', 'S');
  const lon = coordinate(fields, field + 2, 180, 'E', 'W');
  return lat === null || lon === null ? null : { lat, lon };
}

/** A speed or a distance, multiplied by `scale`. */
export function magnitudeField(fields: Fields, field: number, scale = 1): number | null {
  const value = numberField(fields, field);
  return value !== null && value >= 0 ? value * scale : null;
}

export function directionField(fields: Fields, field: number): number | null {
  const degrees = magnitudeField(fields, field);
  return degrees !== null && degrees <= 360 ? wrap360(degrees) : null;
}

/** Two fields: a variation or deviation, and E or W. East is positive. */
export function easterlyField(fields: Fields, field: number): number | null {
  const degrees = magnitudeField(fields, field);
  if (degrees === null || degrees > 180) return null;
  const side = letterField(fields, field + 1);
  return side === 'W' ? 0 - degrees : side === 'E' || degrees === 0 ? degrees : null;
}

/** hhmmss.ss, as milliseconds since midnight. */
export function timeOfDayField(fields: Fields, field: number): number | null {
  const written = magnitudeField(fields, field);
  if (written === null || fieldEnd(fields, field) - fieldStart(fields, field) < 'hmmss'.length) return null;
  const hours = Math.floor(written / 10000);
  const minutes = Math.floor(written / 100) % 100;
  const seconds = written % 100;
  // Second 60 is a leap second.
  if (hours > 23 || minutes > 59 || seconds >= 61) return null;
  return hours * HOUR + minutes * MINUTE + Math.round(seconds * SECOND);
}

/** The UTC midnight that starts a day, if there is such a day. The year has two digits or four. */
export function midnightOf(year: number, month: number, day: number): number | null {
  const fullYear = year < 100 ? FIRST_YEAR + ((year + 2000 - FIRST_YEAR) % 100) : year;
  if (fullYear < FIRST_YEAR || fullYear > LAST_YEAR || month < 1 || month > 12 || day < 1) return null;
  const midnight = Date.UTC(fullYear, month - 1, day);
  return midnight < Date.UTC(fullYear, month, 1) ? midnight : null;
}
