// Where one ship has been: her fixes, joined by straight legs. Unlike the picture, it has hindsight.

import { wrap180, wrap360 } from '../geo/angle';
import { runBetween } from '../geo/rhumb';
import { MPS_PER_KNOT, SECOND } from '../geo/units';
import { directionOf, lengthOf, velocityOf, type Vector } from '../geo/vector';
import type { Identity } from '../track/identity';
import { between, type Fix } from '../track/past-positions';
import { STOPPED_KN } from '../track/reckoning';

/** A course or speed that was not sent is made good between fixes at least this far either side. */
const HALF_BASELINE_MS = 10 * SECOND;

/** What was sent with a fix; null where it was not. */
export interface WakeMark extends Fix {
  readonly sog: number | null;
  readonly cog: number | null;
  readonly heading: number | null;
  readonly status: number | null;
}

const FIELD = { time: 0, lat: 1, lon: 2, sog: 3, cog: 4, heading: 5, status: 6, legSpeed: 7 } as const;
const STRIDE = 8;
const FIRST_ROOM = 16;

export interface Wake {
  mmsi: number | null;
  readonly own: boolean;
  identity: Identity;
  /** Oldest first, with NaN for null. Flat, because a busy coast keeps a million of them. */
  marks: Float64Array;
  count: number;
}

export function noMarks(): Pick<Wake, 'marks' | 'count'> {
  return { marks: new Float64Array(FIRST_ROOM * STRIDE), count: 0 };
}

function read({ marks, count }: Wake, index: number, field: number): number {
  return index >= 0 && index < count ? marks[index * STRIDE + field]! : NaN;
}

export function known(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}

export function timeOf(wake: Wake, index: number): number {
  return read(wake, index, FIELD.time);
}

export function fixOf(wake: Wake, index: number): Fix {
  return { time: timeOf(wake, index), lat: read(wake, index, FIELD.lat), lon: read(wake, index, FIELD.lon) };
}

/** Her speed on the leg that ends at a mark. NaN, which is not at least anything, where there is no leg. */
export function legSpeedOf(wake: Wake, index: number): number {
  return index > 0 ? read(wake, index, FIELD.legSpeed) : NaN;
}

export function hasLeg(wake: Wake, index: number): boolean {
  return legSpeedOf(wake, index) >= 0;
}

/** A null `legSpeed` leaves a gap between this mark and the one before. */
export function addMark(wake: Wake, mark: WakeMark, legSpeed: number | null): void {
  const at = wake.count++ * STRIDE;
  if (at === wake.marks.length) {
    const roomier = new Float64Array(2 * at);
    roomier.set(wake.marks);
    wake.marks = roomier;
  }
  const { marks } = wake;
  marks[at + FIELD.time] = mark.time;
  marks[at + FIELD.lat] = mark.lat;
  marks[at + FIELD.lon] = mark.lon;
  marks[at + FIELD.sog] = mark.sog ?? NaN;
  marks[at + FIELD.cog] = mark.cog ?? NaN;
  marks[at + FIELD.heading] = mark.heading ?? NaN;
  marks[at + FIELD.status] = mark.status ?? NaN;
  marks[at + FIELD.legSpeed] = legSpeed ?? NaN;
}

/** The first mark later than a time; the count of marks if there is none. */
export function indexAfter(wake: Wake, time: number): number {
  let low = 0;
  let high = wake.count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(wake, middle) > time) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Keeps at least the leg that she was on at that time. */
export function forgetBefore(wake: Wake, time: number): void {
  const spare = indexAfter(wake, time) - 1;
  // Forgetting means moving all the rest, so it waits until there is enough to forget.
  if (spare <= wake.count / 4) return;
  wake.marks.copyWithin(0, spare * STRIDE, wake.count * STRIDE);
  wake.count -= spare;
}

/** The mark that ends the leg that she was on at a time; null in a gap, or beyond the ends of her track. */
export function legAt(wake: Wake, time: number): number | null {
  const next = indexAfter(wake, time);
  if (hasLeg(wake, next)) return next;
  return timeOf(wake, next - 1) === time && hasLeg(wake, next - 1) ? next - 1 : null;
}

export interface SailedWay {
  readonly sog: number;
  /** Null when she is stopped. */
  readonly cog: number | null;
  readonly heading: number | null;
  readonly status: number | null;
  readonly sogDerived: boolean;
  readonly cogDerived: boolean;
}

function madeGood(wake: Wake, leg: number, time: number): { sog: number; cog: number } {
  let first = leg - 1;
  let last = leg;
  while (timeOf(wake, first) > time - HALF_BASELINE_MS && hasLeg(wake, first)) first--;
  while (timeOf(wake, last) < time + HALF_BASELINE_MS && hasLeg(wake, last + 1)) last++;
  const run = runBetween(fixOf(wake, first), fixOf(wake, last));
  const seconds = (timeOf(wake, last) - timeOf(wake, first)) / SECOND;
  return { sog: lengthOf(run) / seconds / MPS_PER_KNOT, cog: directionOf(run) };
}

function turned(from: number, to: number, share: number): number | null {
  return Number.isNaN(from + to) ? null : wrap360(from + wrap180(to - from) * share);
}

/** How she was going at a time on a leg. */
export function wayOn(wake: Wake, leg: number, time: number): SailedWay {
  const share = (time - timeOf(wake, leg - 1)) / (timeOf(wake, leg) - timeOf(wake, leg - 1));
  const sogBefore = read(wake, leg - 1, FIELD.sog);
  const sentSog = known(sogBefore + (read(wake, leg, FIELD.sog) - sogBefore) * share);
  const sentCog = turned(read(wake, leg - 1, FIELD.cog), read(wake, leg, FIELD.cog), share);
  const derived = sentSog === null || sentCog === null ? madeGood(wake, leg, time) : null;
  const sog = sentSog ?? derived?.sog ?? 0;
  return {
    sog,
    cog: sog < STOPPED_KN ? null : (sentCog ?? derived?.cog ?? null),
    heading: turned(read(wake, leg - 1, FIELD.heading), read(wake, leg, FIELD.heading), share),
    status: known(read(wake, leg - 1, FIELD.status)),
    sogDerived: sentSog === null,
    cogDerived: sentCog === null,
  };
}

/** How she was going at her last fix; null if she did not say, and there is no leg to tell by. */
export function lastVelocity(wake: Wake): Vector | null {
  const last = wake.count - 1;
  const sog = read(wake, last, FIELD.sog);
  const cog = read(wake, last, FIELD.cog);
  if (!Number.isNaN(sog + cog)) return velocityOf(cog, sog);
  if (!hasLeg(wake, last)) return sog < STOPPED_KN ? velocityOf(0, 0) : null;
  const way = madeGood(wake, last, timeOf(wake, last));
  return velocityOf(way.cog, way.sog);
}

export function sentSpeedOf(wake: Wake, index: number): number | null {
  return known(read(wake, index, FIELD.sog));
}

export type Moment = Fix & SailedWay;

/** Where she was at a time and how she was going; null if that is not known. */
export function momentAt(wake: Wake, time: number): Moment | null {
  const leg = legAt(wake, time);
  if (leg === null) return null;
  const { lat, lon } = between(fixOf(wake, leg - 1), fixOf(wake, leg), time);
  const { sog, cog, heading, status, sogDerived, cogDerived } = wayOn(wake, leg, time);
  return { time, lat, lon, sog, cog, heading, status, sogDerived, cogDerived };
}
