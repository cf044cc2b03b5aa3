// Ships that follow one bend from its two ends. From afar they seem to cross, or even to overtake.

import { wrap180 } from '../geo/angle';
import { MINUTE, SECOND } from '../geo/units';
import { STEERAGE_WAY_KN } from '../track/reckoning';
import type { Approach } from './approach';
import type { Both, Pair } from './pair';
import { courseOn, legAt, speedOn, type TrackHistory } from './track-history';

/** Courses that differ by this much at the closest moment are opposite. */
const OPPOSITE = 150;
/** A ship that has not yet reached the bend when they meet has this long to show that she follows it. */
const FOLLOWS_WITHIN_MS = 15 * MINUTE;
const STEP_MS = 30 * SECOND;
/** She must turn by this share of what the other turned, and by more than a yaw. */
const FOLLOWED_SHARE = 1 / 3;
const LEAST_TURN = 5;

/** How far she has turned since `from` at each step, positive to starboard. */
function turnsOf(history: TrackHistory, from: number, to: number): number[] {
  const turns: number[] = [];
  let course: number | null = null;
  for (let step = 0, steps = Math.ceil((to - from) / STEP_MS); step <= steps; step++) {
    const time = Math.min(to, from + step * STEP_MS);
    const leg = legAt(history, time);
    if (leg === null || speedOn(history, leg, time) < STEERAGE_WAY_KN) continue;
    const cog = courseOn(history, leg, time);
    turns.push(course === null ? 0 : turns.at(-1)! + wrap180(cog - course));
    course = cog;
  }
  return turns;
}

/**
 * A bend that turns one ship to starboard turns the other to port, before they meet or after. That tells it from a
 * ship that turns to give way, where the other holds on or turns to the same side.
 */
export function isMeetingInBend(
  histories: Both<TrackHistory>,
  { riskAt, situation }: Approach,
  closest: Pair,
): boolean {
  const [a, b] = closest.moments;
  if (situation === 'head-on' || a.cog === null || b.cog === null) return false;
  if (Math.abs(wrap180(a.cog - b.cog)) < OPPOSITE) return false;
  const [first = 0, second = 0] = histories.map(
    (history) => turnsOf(history, riskAt, closest.time).at(-1) ?? 0,
  );
  const [turned, other] =
    Math.abs(first) >= Math.abs(second) ? [first, histories[1]] : [second, histories[0]];
  if (Math.abs(turned) < LEAST_TURN) return false;
  const least = Math.max(LEAST_TURN, FOLLOWED_SHARE * Math.abs(turned));
  return turnsOf(other, riskAt, closest.time + FOLLOWS_WITHIN_MS).some(
    (turn) => -Math.sign(turned) * turn >= least,
  );
}
