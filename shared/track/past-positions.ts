import type { Position } from '../geo/position';
import { runBetween, sailBy } from '../geo/rhumb';
import { advanced } from '../geo/vector';

export interface Fix extends Position {
  readonly time: number;
}

/**
 * Thinned fixes, oldest first, as time, lat, lon, time, lat, lon…
 * Flat, because thousands of ships each keep one, and every checkpoint copies them all.
 */
export type PastPositions = number[];

const STRIDE = 3;
/** Dropping the oldest means moving all the rest. */
const DROPPED_AT_ONCE = 8;

export interface Thinning {
  readonly everyMs: number;
  /** So many are always kept. */
  readonly least: number;
}

export function remember(past: PastPositions, fix: Fix, { everyMs, least }: Thinning): void {
  if (past.length > 0 && fix.time - past[past.length - STRIDE]! < everyMs) return;
  if (past.length >= (least + DROPPED_AT_ONCE) * STRIDE) past.splice(0, DROPPED_AT_ONCE * STRIDE);
  past.push(fix.time, fix.lat, fix.lon);
}

function fixAt(past: PastPositions, index: number): Fix {
  return { time: past[index] ?? NaN, lat: past[index + 1] ?? NaN, lon: past[index + 2] ?? NaN };
}

export function allFixes(past: PastPositions): Fix[] {
  return Array.from({ length: past.length / STRIDE }, (_, index) => fixAt(past, index * STRIDE));
}

/** The latest fix at or before a time; failing that, the oldest. */
export function fixBefore(past: PastPositions, time: number): Fix | null {
  if (past.length === 0) return null;
  let index = past.length - STRIDE;
  while (index > 0 && (past[index] ?? 0) > time) index -= STRIDE;
  return fixAt(past, index);
}

/** Where she was at a time between two fixes. */
export function between(before: Fix, after: Fix, time: number): Position {
  const share = after.time === before.time ? 0 : (time - before.time) / (after.time - before.time);
  return sailBy(before, advanced({ x: 0, y: 0 }, runBetween(before, after), share));
}

/** Her positions at `latest` and at each step before it, newest first, as far back as is known. */
export function trailOf(
  past: PastPositions,
  now: Fix,
  latest: number,
  stepMs: number,
  most: number,
): Position[] {
  const trail: Position[] = [];
  let after = now;
  let time = latest;
  for (const before of allFixes(past).reverse()) {
    for (; time >= before.time && trail.length < most; time -= stepMs)
      trail.push(between(before, after, time));
    after = before;
  }
  return trail;
}
