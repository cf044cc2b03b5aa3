import {
  formatDistance,
  formatLength,
  formatSpeed,
  UNIT_FACTORS,
  UNIT_LABELS,
  type Units,
} from '../../shared/geo/format';
import type { Limits } from '../../shared/protocol/settings';

/** 0.5, with no zeros that say nothing. */
export function plainNumber(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals)));
}

export function plainDistance(nm: number, units: Units): string {
  return `${plainNumber(nm * UNIT_FACTORS[units.distance], nm < 0.1 ? 3 : 2)} ${UNIT_LABELS[units.distance]}`;
}

export function limitsWords({ cpaNm, tcpaMin }: Limits, units: Units): string {
  return `${plainDistance(cpaNm, units)} · ${plainNumber(tcpaMin, 1)} min`;
}

/** The engine writes in miles, knots and metres. `length` is given where a length must not be rounded up. */
export function inUnits(
  text: string,
  units: Units,
  length = (metres: number): string => formatLength(metres, units),
): string {
  return text.replace(/(\d+(?:\.\d+)?) (NM|kn|m)\b/g, (written, figure: string, unit: string) => {
    const value = Number(figure);
    if (unit === 'NM') return units.distance === 'nm' ? written : formatDistance(value, units);
    if (unit === 'kn') return units.speed === 'kn' ? written : formatSpeed(value, units);
    return units.length === 'm' ? written : length(value);
  });
}

/** 12 s, 4 min or 2 h */
export function ageWords(seconds: number): string {
  if (seconds < 120) return `${Math.max(0, Math.round(seconds))} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

export function megabytesWords(megabytes: number): string {
  return megabytes < 1000
    ? `${plainNumber(megabytes, megabytes < 10 ? 1 : 0)} MB`
    : `${plainNumber(megabytes / 1000, 1)} GB`;
}
