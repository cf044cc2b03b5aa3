// Times as people and programs write them. A time with no offset is UTC, unless the caller knows better.

import { DAY, MINUTE, SECOND } from '../geo/units';
import { ZERO } from '../nmea/text';
import { ZONE, zoneOffset } from './zones';

export type DateOrder = 'day-first' | 'month-first';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?:${MONTHS.join('|')})[a-z]{0,6}\\.?`;

// Each date captures its three parts in the order written.
const DATES = [
  String.raw`(\d{4})[-/.](\d\d?)[-/.](\d\d?)`,
  String.raw`(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)`,
  String.raw`(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(${MONTH})[-/, ]{0,2}(\d{4}|\d\d)`,
  String.raw`(${MONTH}) {1,2}(\d\d?)(?:st|nd|rd|th)?,? (\d{4})`,
];
const CLOCK = String.raw`(\d\d?)[:.-](\d\d)(?:[:.-](\d\d)(?:[.,:](\d+))?)?(?:\s?([ap])\.?m\b\.?)?`;
const WRITTEN = `(?:${DATES.join('|')})(?: at |[T_,;:\\s-]{1,3})${CLOCK}${ZONE}`;

/** Some programs name the zone again after its offset. */
const ZONE_AGAIN = String.raw`(?:(?<=[+-]\d\d:?\d\d)(?: [a-z]{3,5}| \(.*\)|\[.*\]))?`;

const WHOLE = new RegExp(`^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?${WRITTEN}${ZONE_AGAIN}$`, 'i');
const WITHIN = new RegExp(`(?<!\\d)${WRITTEN}`, 'i');
const EPOCH = /^(?:\d{10,19}(?:[.,]\d+)?|\d[.,]\d{7,}e\+?\d\d?)$/i;
const EPOCH_WITHIN = /(?<![\w.])\d{10,19}(?:\.\d+)?(?!\w)/g;

/** Other layouts, and how each is put into one of those above. */
const LAYOUTS: readonly [RegExp, string][] = [
  [/(?<![\w.])((?:19|20)\d\d)(\d\d)(\d\d)[T_ -]?(\d\d):?(\d\d):?(\d\d)(?!\d)/, '$1-$2-$3 $4:$5:$6'],
  [/^((?:19|20)\d\d)(\d\d)(\d\d)[T_ -]?(\d\d):?(\d\d)(?=Z?$)/, '$1-$2-$3 $4:$5'],
  [new RegExp(String.raw`(${MONTH}) +(\d\d?) (\d\d:[\d:.]+(?: [a-z+-]\S*)?) (\d{4})`, 'i'), '$2 $1 $4 $3'],
  [new RegExp(String.raw`(?<!\d)(\d{4})[-/ ](${MONTH})[-/ ](\d\d?)(?!\d)`, 'i'), '$3 $2 $1'],
];
const DAY_AND_MONTH = /(?<![\d/.-])(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|\d\d)(?![\d/.])/;

const EARLIEST = Date.UTC(1995, 0);
const LATEST = Date.UTC(2070, 0);

/** Whether a clock could truly have shown this; unset clocks give 1970, 1980 or 2080. */
export function isPlausible(time: number): boolean {
  return time >= EARLIEST && time < LATEST;
}

/** Seconds, milliseconds, microseconds or nanoseconds since 1970, told apart by size. */
export function epochTime(value: number): number | null {
  for (const scale of [SECOND, 1, 1e-3, 1e-6]) {
    if (isPlausible(value * scale)) return Math.round(value * scale);
  }
  return null;
}

/** A text that is a time and nothing else. `offset` is for one that is written with no zone. */
export function parseTime(text: string, order: DateOrder, offset = 0): number | null {
  if (PLAIN.test(text)) return plainTime(text, offset);
  const written = WHOLE.exec(text) ?? WHOLE.exec(inUsualLayout(text));
  const time = written === null ? null : writtenTime(written, order, offset);
  return time ?? (EPOCH.test(text) ? epochTime(Number(text.replace(',', '.'))) : null);
}

/** Most archives write every row's time like this, so it is read with no search. */
const PLAIN = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\dZ?$/;
const PLAIN_LENGTH = 'yyyy-mm-ddThh:mm:ss'.length;

function twoDigits(text: string, at: number): number {
  return 10 * (text.charCodeAt(at) - ZERO) + text.charCodeAt(at + 1) - ZERO;
}

/** Rows of one hour come together. */
const lastHour: { digits: number; time: number | null } = { digits: NaN, time: null };

function plainTime(text: string, offset: number): number | null {
  const year = 100 * twoDigits(text, 0) + twoDigits(text, 2);
  const [month, day, hour] = [twoDigits(text, 5), twoDigits(text, 8), twoDigits(text, 11)];
  const digits = ((year * 100 + month) * 100 + day) * 100 + hour;
  if (digits !== lastHour.digits)
    Object.assign(lastHour, { digits, time: utcTime([year, month, day], [hour, 0, 0]) });
  const [minute, second] = [twoDigits(text, 14), twoDigits(text, 17)];
  if (lastHour.time === null || minute >= 60 || second >= 61) return null;
  return lastHour.time + minute * MINUTE + second * SECOND - (text.length > PLAIN_LENGTH ? 0 : offset);
}

/** A time somewhere in a text, such as the words before a sentence. */
export function findTime(text: string, order: DateOrder): number | null {
  const written = WITHIN.exec(text);
  if (written !== null) return writtenTime(written, order, 0);
  for (const number of text.match(EPOCH_WITHIN) ?? []) {
    const time = epochTime(Number(number));
    if (time !== null) return time;
  }
  const rewritten = WITHIN.exec(inUsualLayout(text));
  return rewritten === null ? null : writtenTime(rewritten, order, 0);
}

/** A stamp that leaves out the year, as a system log's does, or the whole date. */
export interface ShortStamp {
  /** The month, from 1, and the day. */
  readonly day: readonly [number, number] | null;
  readonly timeOfDay: number;
}

const SHORT = new RegExp(
  String.raw`(?:\b(${MONTH}) {1,2}(\d\d?) |(?<![\w:.+-]))(\d\d?):(\d\d):(\d\d(?:[.,]\d+)?)(?![\d:])(?: ?([ap])m\b)?`,
  'i',
);

export function findShortStamp(text: string): ShortStamp | null {
  const [, month, day, hours, minutes, seconds = '', half] = SHORT.exec(text) ?? [];
  if (hours === undefined) return null;
  const time = utcTime(
    [2000, 1, 1],
    [hourOf(hours, half), Number(minutes), Number(seconds.replace(',', '.'))],
  );
  if (time === null) return null;
  return { day: month === undefined ? null : [monthNumber(month), Number(day)], timeOfDay: time % DAY };
}

function hourOf(hours: string | undefined, half: string | undefined): number {
  return half === undefined ? Number(hours) : (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
}

function inUsualLayout(text: string): string {
  return LAYOUTS.reduce((usual, [layout, replacement]) => usual.replace(layout, replacement), text);
}

/** What a date such as 21/06/2024 shows of the order; null if the order makes no difference to it. */
export function orderShownBy(text: string): DateOrder | 'either' | null {
  const [, first, separator, second] = DAY_AND_MONTH.exec(text) ?? [];
  if (first === undefined || Number(first) === Number(second)) return null;
  // Nobody who writes dots puts the month first, unless the date itself says so.
  if (Number(second) > 12) return Number(first) > 12 ? null : 'month-first';
  return Number(first) > 12 || separator === '.' ? 'day-first' : 'either';
}

/** Null unless there is such a day and such a time of day. */
export function utcTime(
  [year = NaN, month = NaN, day = NaN]: readonly number[],
  [hour = NaN, minute = NaN, second = NaN]: readonly number[],
): number | null {
  if (!(month >= 1 && month <= 12 && day >= 1 && hour < 24 && minute < 60 && second < 61)) return null;
  const midnight = Date.UTC(year, month - 1, day);
  if (!isPlausible(midnight) || (day > 28 && new Date(midnight).getUTCDate() !== day)) return null;
  return midnight + (hour * 60 + minute) * MINUTE + Math.round(second * SECOND);
}

function writtenTime(match: RegExpExecArray, order: DateOrder, offset: number): number | null {
  const [hours, minutes, seconds = '0', fraction, half, ...zone] = match.slice(13);
  const second = Number(fraction === undefined ? seconds : `${seconds}.${fraction}`);
  const time = utcTime(writtenDate(match, order), [hourOf(hours, half), Number(minutes), second]);
  return time === null ? null : time - (zoneOffset(zone) ?? offset);
}

function writtenDate(match: RegExpExecArray, order: DateOrder): [year: number, month: number, day: number] {
  if (match[1] !== undefined) return [Number(match[1]), Number(match[2]), Number(match[3])];
  if (match[7] !== undefined) return [fullYear(match[9]), monthNumber(match[8]), Number(match[7])];
  if (match[10] !== undefined) return [fullYear(match[12]), monthNumber(match[10]), Number(match[11])];
  const [day, month] = order === 'day-first' ? [match[4], match[5]] : [match[5], match[4]];
  return [fullYear(match[6]), Number(month), Number(day)];
}

function fullYear(text = ''): number {
  return text.length === 2 ? Number(text) + (Number(text) < 70 ? 2000 : 1900) : Number(text);
}

function monthNumber(name = ''): number {
  return MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}
