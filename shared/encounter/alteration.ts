// The first real change of a ship's course or speed.

import { angleBetween, wrap180 } from '../geo/angle';
import { SECOND } from '../geo/units';
import type { Alteration } from '../protocol/encounter';
import { STEERAGE_WAY_KN } from '../track/reckoning';
import {
  courseOn,
  indexAfter,
  legAt,
  sentCourseOf,
  sentSpeedOf,
  speedOn,
  timeOf,
  type TrackHistory,
} from './track-history';

const STEP_MS = 10 * SECOND;
/** What she was doing before is the median of so many steps, and a change must last for so many more. */
const SETTLED_STEPS = 7;
const HELD_STEPS = 3;

export const MIN_TURN = 10;
export const MIN_SPEED_CHANGE_KN = 1.5;
export const MIN_SPEED_SHARE = 0.2;
/** A change began when it was last under this share of the least that counts. */
const ONSET_SHARE = 0.2;

/** Used again for each ship, since every pass takes hundreds. */
class Readings {
  readonly times: number[] = [];
  readonly values: number[] = [];
  count = 0;

  add(time: number, value: number): void {
    this.times[this.count] = time;
    this.values[this.count++] = value;
  }
}

const courses = new Readings();
const speeds = new Readings();

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** `by` is signed. It must reach `least` by `until`, but may prove that it lasts after that. */
function firstChange(
  { times, values, count }: Readings,
  least: number,
  until: number,
): Omit<Alteration, 'how'> | null {
  const before = median(values.slice(0, Math.min(count, SETTLED_STEPS)));
  for (let step = 1; step < count && times[step]! <= until; step++) {
    if (Math.abs(values[step]! - before) < least) continue;
    const sign = Math.sign(values[step]! - before);
    let end = step;
    while (end < count && sign * (values[end]! - before) >= least) end++;
    let began = step;
    while (began >= 0 && sign * (values[began]! - before) > ONSET_SHARE * least) began--;
    // A change towards the value that she had settled on is only the end of an earlier change.
    if (end - step <= HELD_STEPS || began < 0) {
      step = end - 1;
      continue;
    }
    let most = 0;
    for (let at = step; at < end && times[at]! <= until; at++)
      most = Math.max(most, sign * (values[at]! - before));
    return { time: times[began]!, by: sign * most };
  }
  return null;
}

/** Her reports alone show that she did not alter. That is so for most ships at sea, and is quick to see. */
function isSteady(history: TrackHistory, from: number, to: number): boolean {
  const first = Math.max(0, indexAfter(history, from) - 1);
  const last = Math.min(history.count - 1, indexAfter(history, to));
  const [sog, cog] = [sentSpeedOf(history, first) ?? NaN, sentCourseOf(history, first) ?? NaN];
  for (let index = first; index <= last; index++) {
    const [speed, course] = [sentSpeedOf(history, index), sentCourseOf(history, index)];
    if (speed === null || course === null) return false;
    if (Math.abs(speed - sog) >= MIN_SPEED_CHANGE_KN / 2 || angleBetween(course, cog) >= MIN_TURN / 2)
      return false;
  }
  return true;
}

export function firstAlteration(history: TrackHistory, from: number, until: number): Alteration | null {
  if (isSteady(history, from, until + HELD_STEPS * STEP_MS)) return null;
  courses.count = speeds.count = 0;
  let leg: number | null = null;
  let course = 0;
  for (
    let time = Math.ceil(from / STEP_MS) * STEP_MS;
    time <= until + HELD_STEPS * STEP_MS;
    time += STEP_MS
  ) {
    if (leg === null || time >= timeOf(history, leg)) leg = legAt(history, time);
    if (leg === null) continue;
    const sog = speedOn(history, leg, time);
    speeds.add(time, sog);
    if (sog < STEERAGE_WAY_KN) continue;
    // Courses run on past north, so that a round turn is not taken for no turn.
    course += wrap180(courseOn(history, leg, time) - course);
    courses.add(time, course);
  }
  const leastKn = Math.max(MIN_SPEED_CHANGE_KN, MIN_SPEED_SHARE * (speeds.values[0] ?? 0));
  const turn = firstChange(courses, MIN_TURN, until);
  const pace = firstChange(speeds, leastKn, until);
  // A ship loses speed in a turn, so within a step or two of each other it is the turn that was ordered.
  if (turn && !(pace && pace.time < turn.time - 2 * STEP_MS))
    return { time: turn.time, how: turn.by > 0 ? 'starboard' : 'port', by: Math.abs(turn.by) };
  return pace && { time: pace.time, how: pace.by > 0 ? 'faster' : 'slower', by: Math.abs(pace.by) };
}

/** Null if neither altered, or if the steps cannot tell them apart. */
export function whoAlteredFirst(a: Alteration | null, b: Alteration | null): 0 | 1 | null {
  const lead = (b?.time ?? Infinity) - (a?.time ?? Infinity);
  return lead > STEP_MS ? 0 : lead < -STEP_MS ? 1 : null;
}
