// A reading that leaps is judged by the readings that follow it.

import { HOUR, MINUTE } from '../geo/units';

export interface Witness {
  readonly time: number;
  readonly station: number | null;
  /** Where its line begins in the file. */
  readonly offset: number;
}

/** The readings in the next stretch of the log. Each call starts afresh. */
export type Witnesses = () => Iterable<Witness>;

/** A line may be delivered this late before its clock is suspected. */
export const ORDINARY_DELAY = MINUTE;

const JURY = 12;
const STEP_BACK_JURY = 32;

/** Whether time truly moved on from `now` to `time`; null if nothing follows to tell. */
export function confirmsLeap(witnesses: Witnesses, now: number, time: number): boolean | null {
  const slack = Math.min(ORDINARY_DELAY, (time - now) / 2);
  let agreeing = 0;
  let behind = 0;
  for (const witness of jury(witnesses)) {
    if (witness.time >= time - slack) agreeing++;
    else if (witness.time >= now - slack) behind++;
  }
  if (agreeing + behind === 0) return null;
  return agreeing > 2 * behind && !(time - now > HOUR && resumes(witnesses, now));
}

/** Whether the log goes on from an earlier time, as when two logs were joined. */
export function confirmsStepBack(witnesses: Witnesses, now: number): boolean {
  let behind = 0;
  for (const witness of witnesses()) {
    if (witness.time >= now - ORDINARY_DELAY) return false;
    if (++behind === STEP_BACK_JURY) break;
  }
  return behind >= 2;
}

/** The least reading after `now`, if it comes soon enough to glide towards. */
export function nextTick(witnesses: Witnesses, now: number): Witness | null {
  let next: Witness | null = null;
  for (const witness of jury(witnesses, now)) {
    if (witness.time <= now + MINUTE && witness.time < (next?.time ?? Infinity)) next = witness;
  }
  return next;
}

/** The next few readings after a time, with one voice for each base station however much it talks. */
function* jury(witnesses: Witnesses, after = -Infinity): Generator<Witness> {
  const heard = new Set<number>();
  let called = 0;
  for (const witness of witnesses()) {
    if (witness.time > after && (witness.station === null || !heard.has(witness.station))) {
      if (witness.station !== null) heard.add(witness.station);
      yield witness;
    }
    if (++called === JURY) return;
  }
}

/** Whether the old time takes over again after a whole burst of wild readings. */
function resumes(witnesses: Witnesses, now: number): boolean {
  let run = 0;
  for (const { time } of witnesses()) {
    run = time >= now && time <= now + 10 * MINUTE ? run + 1 : 0;
    if (run === JURY) return true;
  }
  return false;
}
