// Where one ship has been: her fixes, joined by curved legs. Unlike the picture, it can use later fixes.

import { RADIANS_PER_DEGREE, wrap180, wrap360 } from '../geo/angle';
import { EQUATORIAL_RADIUS_M, MOST_METRES_PER_DEGREE } from '../geo/position';
import { runBetween } from '../geo/rhumb';
import { MPS_PER_KNOT, SECOND } from '../geo/units';
import { directionOf, lengthOf, velocityOf, type Vector } from '../geo/vector';
import { keepFetched } from '../track/fetch-ahead';
import type { Identity } from '../track/identity';
import type { Fix } from '../track/past-positions';
import { STOPPED_KN } from '../track/reckoning';
import { bulgeAt, curvedLeg, straightLeg, type Bulge, type LegCurve } from './leg-curve';

/** A course or speed that was not sent is made good between fixes at least this far either side. */
const HALF_BASELINE_MS = 10 * SECOND;

/** A leg that keeps this near to a straight line is one. */
export const STRAIGHT_M = 0.5;
const MEAN_METRES_PER_DEGREE = 111_200;

const STILL: Vector = { x: 0, y: 0 };

/** What was sent with a fix; null where it was not. */
export interface HistoryFix extends Fix {
  readonly sog: number | null;
  readonly cog: number | null;
  readonly heading: number | null;
  readonly status: number | null;
}

const FIELD = {
  time: 0,
  lat: 1,
  lon: 2,
  sog: 3,
  cog: 4,
  heading: 5,
  status: 6,
  legSpeed: 7,
  sway: 8,
  bendX: 9,
  bendY: 10,
  skewX: 11,
  skewY: 12,
} as const;
const STRIDE = 13;
const FIRST_CAPACITY = 16;

export interface TrackHistory {
  mmsi: number | null;
  readonly own: boolean;
  identity: Identity;
  /** Oldest first, with NaN for null. Flat, because a busy coast keeps a million of them. */
  fixes: Float64Array;
  count: number;
  /** The fix since which she has lain still in one place. */
  berth: Fix | null;
  /** The berth under which the search last indexed her. It is here because a lookup for each ship is slow. */
  indexedBerth: Fix | null;
}

export function noFixes(): Pick<TrackHistory, 'fixes' | 'count'> {
  return { fixes: new Float64Array(FIRST_CAPACITY * STRIDE), count: 0 };
}

function read({ fixes, count }: TrackHistory, index: number, field: number): number {
  return index >= 0 && index < count ? fixes[index * STRIDE + field]! : NaN;
}

export function known(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}

export function timeOf(history: TrackHistory, index: number): number {
  return read(history, index, FIELD.time);
}

export function fixOf(history: TrackHistory, index: number): Fix {
  return {
    time: timeOf(history, index),
    lat: read(history, index, FIELD.lat),
    lon: read(history, index, FIELD.lon),
  };
}

/** Her speed on the leg that ends at a fix. NaN where there is no leg, so that any comparison is false. */
export function legSpeedOf(history: TrackHistory, index: number): number {
  return index > 0 ? read(history, index, FIELD.legSpeed) : NaN;
}

export function hasLeg(history: TrackHistory, index: number): boolean {
  return legSpeedOf(history, index) >= 0;
}

/** The leg that ends at a fix keeps within this of a straight one. */
export function swayOf(history: TrackHistory, index: number): number {
  return read(history, index, FIELD.sway);
}

/** On some legs in a row, she keeps within this of steady motion through the earth from their start to their end. */
export function wanderM({ fixes }: TrackHistory, first: number, last: number): number {
  const start = (first - 1) * STRIDE;
  const end = last * STRIDE;
  const north = fixes[end + FIELD.lat]! - fixes[start + FIELD.lat]!;
  const east = wrap180(fixes[end + FIELD.lon]! - fixes[start + FIELD.lon]!);
  let degrees = 0;
  let swayM = 0;
  for (let at = start + STRIDE; at <= end; at += STRIDE) {
    const share = (fixes[at]! - fixes[start]!) / (fixes[end]! - fixes[start]!);
    const offNorth = fixes[at + FIELD.lat]! - fixes[start + FIELD.lat]! - share * north;
    const offEast = wrap180(fixes[at + FIELD.lon]! - fixes[start + FIELD.lon]!) - share * east;
    degrees = Math.max(degrees, Math.sqrt(offNorth * offNorth + offEast * offEast));
    swayM = Math.max(swayM, fixes[at + FIELD.sway]!);
  }
  // Steady change in latitude and longitude is itself a slight curve.
  const arc = (Math.abs(north) + Math.abs(east)) * RADIANS_PER_DEGREE;
  return degrees * MOST_METRES_PER_DEGREE + swayM + (EQUATORIAL_RADIUS_M * arc * arc) / 4;
}

/** A null `legSpeed` leaves a gap between this fix and the one before. */
export function addFix(history: TrackHistory, fix: HistoryFix, legSpeed: number | null, swayM: number): void {
  const at = history.count++ * STRIDE;
  if (at === history.fixes.length) {
    const larger = new Float64Array(2 * at);
    larger.set(history.fixes);
    history.fixes = larger;
  }
  const { fixes } = history;
  fixes[at + FIELD.time] = fix.time;
  fixes[at + FIELD.lat] = fix.lat;
  fixes[at + FIELD.lon] = fix.lon;
  fixes[at + FIELD.sog] = fix.sog ?? NaN;
  fixes[at + FIELD.cog] = fix.cog ?? NaN;
  fixes[at + FIELD.heading] = fix.heading ?? NaN;
  fixes[at + FIELD.status] = fix.status ?? NaN;
  fixes[at + FIELD.legSpeed] = legSpeed ?? NaN;
  fixes[at + FIELD.sway] = swayM;
  if (swayM <= STRAIGHT_M) return;
  const { bend, skew } = curveOf(history, history.count - 1);
  fixes[at + FIELD.bendX] = bend.x;
  fixes[at + FIELD.bendY] = bend.y;
  fixes[at + FIELD.skewX] = skew.x;
  fixes[at + FIELD.skewY] = skew.y;
}

/** The curve of a leg that sways by more than `STRAIGHT_M`. It is kept, since each pass asks for it many times. */
export function bulgeOf({ fixes }: TrackHistory, leg: number): Bulge {
  const at = leg * STRIDE;
  return {
    bend: { x: fixes[at + FIELD.bendX]!, y: fixes[at + FIELD.bendY]! },
    skew: { x: fixes[at + FIELD.skewX]!, y: fixes[at + FIELD.skewY]! },
  };
}

/** Reads what the next fix will need of each, a part at a time. `track/fetch-ahead.ts` says why. */
export function fetchLastFixes(histories: readonly TrackHistory[]): void {
  let sum = 0;
  for (const { fixes } of histories) sum += fixes.length;
  for (const history of histories) {
    const { count, berth } = history;
    if (count > 0) sum += timeOf(history, count - 1) + read(history, count - 1, FIELD.status);
    if (berth) sum += berth.lat + berth.lon;
  }
  keepFetched(sum);
}

/** No ship sends this status. */
const HELD = -1;

/** Adds a leg on which she is taken to lie at her last fix. The fix that ends it is not one that she sent. */
export function addHeldLeg(history: TrackHistory, forMs: number): void {
  const last = history.count - 1;
  const { time, lat, lon } = fixOf(history, last);
  const heading = known(read(history, last, FIELD.heading));
  addFix(history, { time: time + forMs, lat, lon, sog: 0, cog: null, heading, status: HELD }, 0, 0);
}

export function isHeld(history: TrackHistory, index: number): boolean {
  return read(history, index, FIELD.status) === HELD;
}

/** A copy with only the fixes that she sent. */
export function asHeard(history: TrackHistory): TrackHistory {
  const fixes = history.fixes
    .slice(0, history.count * STRIDE)
    .filter((_, at) => !isHeld(history, Math.floor(at / STRIDE)));
  return { ...history, fixes, count: fixes.length / STRIDE };
}

/** The first fix later than a time; the count of fixes if there is none. */
export function indexAfter(history: TrackHistory, time: number): number {
  let low = 0;
  let high = history.count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(history, middle) > time) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Keeps at least the leg that she was on at that time. */
export function forgetBefore(history: TrackHistory, time: number): void {
  // Forgetting means moving all the rest, so it waits until over a quarter can go.
  if (!(timeOf(history, (history.count >> 2) + 1) <= time)) return;
  const spare = indexAfter(history, time) - 1;
  history.fixes.copyWithin(0, spare * STRIDE, history.count * STRIDE);
  history.count -= spare;
}

/** The fix that ends the leg that she was on at a time; null in a gap, or beyond the ends of her track. */
export function legAt(history: TrackHistory, time: number): number | null {
  const next = indexAfter(history, time);
  if (hasLeg(history, next)) return next;
  return timeOf(history, next - 1) === time && hasLeg(history, next - 1) ? next - 1 : null;
}

export interface Moment extends Fix {
  readonly sog: number;
  /** Null when she is stopped. */
  readonly cog: number | null;
  readonly heading: number | null;
  readonly status: number | null;
  readonly sogDerived: boolean;
  readonly cogDerived: boolean;
}

function madeGood(history: TrackHistory, leg: number, time: number): { sog: number; cog: number } {
  let first = leg - 1;
  let last = leg;
  while (timeOf(history, first) > time - HALF_BASELINE_MS && hasLeg(history, first)) first--;
  while (timeOf(history, last) < time + HALF_BASELINE_MS && hasLeg(history, last + 1)) last++;
  const run = runBetween(fixOf(history, first), fixOf(history, last));
  const seconds = (timeOf(history, last) - timeOf(history, first)) / SECOND;
  return { sog: lengthOf(run) / seconds / MPS_PER_KNOT, cog: directionOf(run) };
}

function shareOf(history: TrackHistory, leg: number, time: number): number {
  return (time - timeOf(history, leg - 1)) / (timeOf(history, leg) - timeOf(history, leg - 1));
}

/** NaN unless it was sent at both ends of the leg. */
function directionOn(history: TrackHistory, leg: number, time: number, field: number): number {
  const from = read(history, leg - 1, field);
  const turn = read(history, leg, field) - from;
  return Number.isNaN(turn) ? NaN : wrap360(from + wrap180(turn) * shareOf(history, leg, time));
}

function sentSpeedOn(history: TrackHistory, leg: number, time: number): number {
  const from = read(history, leg - 1, FIELD.sog);
  return from + (read(history, leg, FIELD.sog) - from) * shareOf(history, leg, time);
}

/** Her speed at a time on a leg, from her fixes if she sent none. */
export function speedOn(history: TrackHistory, leg: number, time: number): number {
  const sent = sentSpeedOn(history, leg, time);
  return Number.isNaN(sent) ? madeGood(history, leg, time).sog : sent;
}

export function courseOn(history: TrackHistory, leg: number, time: number): number {
  const sent = directionOn(history, leg, time, FIELD.cog);
  return Number.isNaN(sent) ? madeGood(history, leg, time).cog : sent;
}

/** How she was going at her last fix, by her last legs; null if she has none. */
export function lastMadeGood(history: TrackHistory): Vector | null {
  const last = history.count - 1;
  if (!hasLeg(history, last)) return null;
  const way = madeGood(history, last, timeOf(history, last));
  return velocityOf(way.cog, way.sog);
}

export function sentCourseOf(history: TrackHistory, index: number): number | null {
  return known(read(history, index, FIELD.cog));
}

export function sentSpeedOf(history: TrackHistory, index: number): number | null {
  return known(read(history, index, FIELD.sog));
}

/** Null where she did not send it. A stopped ship needs no course, and what she sends is noise. */
export function velocitySent(sog: number, cog: number): Vector | null {
  if (sog < STOPPED_KN) return STILL;
  return Number.isNaN(sog + cog) ? null : velocityOf(cog, sog);
}

export function sentVelocityOf(history: TrackHistory, index: number): Vector | null {
  return velocitySent(read(history, index, FIELD.sog), read(history, index, FIELD.cog));
}

/** The leg that ends at a fix. It is straight unless she sent her velocity at both ends. */
export function curveOf(history: TrackHistory, leg: number): LegCurve {
  const run = runBetween(fixOf(history, leg - 1), fixOf(history, leg));
  const leaving = sentVelocityOf(history, leg - 1);
  const arriving = sentVelocityOf(history, leg);
  const seconds = (timeOf(history, leg) - timeOf(history, leg - 1)) / SECOND;
  return leaving && arriving ? curvedLeg(run, seconds, leaving, arriving) : straightLeg(run);
}

/** Where she was at a time and how she was going; null if that is not known. */
export function momentAt(history: TrackHistory, time: number): Moment | null {
  const leg = legAt(history, time);
  return leg === null ? null : momentOn(history, leg, time);
}

export function momentOn(history: TrackHistory, leg: number, time: number): Moment {
  const start = fixOf(history, leg - 1);
  const share = (time - start.time) / (timeOf(history, leg) - start.time);
  let lat = start.lat + share * (read(history, leg, FIELD.lat) - start.lat);
  let lon = start.lon + share * wrap180(read(history, leg, FIELD.lon) - start.lon);
  if (swayOf(history, leg) > STRAIGHT_M) {
    // The bulge is so short that the earth may be taken for a ball.
    const { x, y } = bulgeAt(bulgeOf(history, leg), share);
    lon += x / MEAN_METRES_PER_DEGREE / Math.cos(lat * RADIANS_PER_DEGREE);
    lat += y / MEAN_METRES_PER_DEGREE;
  }
  const sog = speedOn(history, leg, time);
  return {
    time,
    lat,
    lon: wrap180(lon),
    sog,
    cog: sog < STOPPED_KN ? null : courseOn(history, leg, time),
    heading: known(directionOn(history, leg, time, FIELD.heading)),
    status: known(read(history, leg - 1, FIELD.status)),
    sogDerived: Number.isNaN(read(history, leg - 1, FIELD.sog) + read(history, leg, FIELD.sog)),
    cogDerived: Number.isNaN(read(history, leg - 1, FIELD.cog) + read(history, leg, FIELD.cog)),
  };
}
