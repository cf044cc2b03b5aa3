// When the grounding alarm sounds, ends, and sounds again after it was acknowledged.

import { clamp, SECOND } from '../geo/units';
import type { Hazard } from '../protocol/chart';
import { IMMINENT_S } from './alarm-evidence';
import type { Dangers } from './grounding-dangers';

/** A danger must last for a share of the time to go, so that a yaw across it raises nothing. */
const CONFIRMING = { share: 1 / 15, minS: 2, maxS: 20 } as const;
/** If it touches already, own ship may only be lying at a berth with a poor fix. */
const CONFIRMING_TOUCH_S = 10;
const CLEARS_AFTER_MS = 20 * SECOND;
/** An alarm acknowledged with more than this to go may be forgotten, so it sounds again when near. */
const AT_LEISURE_S = 2 * IMMINENT_S;

/** A danger that is being confirmed, or that stands. */
export interface SeenHazard {
  readonly hazard: Hazard;
  readonly firstAt: number;
  readonly lastAt: number;
  readonly sounded: boolean;
}

export function nextSeen(before: SeenHazard | null, hazard: Hazard | null, time: number): SeenHazard | null {
  if (!hazard) return before?.sounded && time - before.lastAt < CLEARS_AFTER_MS ? before : null;
  const firstAt = before?.firstAt ?? time;
  const waitS =
    hazard.timeS === 0
      ? CONFIRMING_TOUCH_S
      : clamp(hazard.timeS * CONFIRMING.share, CONFIRMING.minS, CONFIRMING.maxS);
  return {
    hazard,
    firstAt,
    lastAt: time,
    sounded: before?.sounded === true || time - firstAt >= waitS * SECOND,
  };
}

/** With the time to go brought up to date since the last check. */
export function hazardIn(seen: SeenHazard | null, time: number): Hazard | null {
  if (!seen?.sounded) return null;
  const { hazard, lastAt } = seen;
  return { ...hazard, timeS: Math.max(0, hazard.timeS - (time - lastAt) / SECOND) };
}

/** One alarm has three causes, so that having acknowledged one does not hide the next. */
export type GroundingAlarm = Readonly<Record<'reached' | 'ahead' | 'imminent', SeenHazard | null>>;

export const NO_ALARM: GroundingAlarm = { reached: null, ahead: null, imminent: null };

function isNews(before: SeenHazard | null, after: SeenHazard | null): boolean {
  return after?.sounded === true && before?.sounded !== true;
}

export function nextAlarm(before: GroundingAlarm, dangers: Dangers, time: number): GroundingAlarm {
  const reached = nextSeen(before.reached, dangers.reached, time);
  const ahead = nextSeen(before.ahead, dangers.ahead, time);
  const within = (seconds: number): Hazard | null =>
    dangers.ahead && dangers.ahead.timeS < seconds ? dangers.ahead : null;
  if (isNews(before.ahead, ahead)) return { reached, ahead, imminent: within(AT_LEISURE_S) && ahead };
  const near = within(before.imminent?.sounded ? AT_LEISURE_S : IMMINENT_S);
  return { reached, ahead, imminent: nextSeen(before.imminent, near, time) };
}

export function hasWorsened(before: GroundingAlarm, after: GroundingAlarm): boolean {
  // Own ship has entered the hazard that the alarm was about, and there is worse beyond it.
  const beyond =
    isNews(before.reached, after.reached) &&
    after.ahead?.sounded &&
    after.ahead.lastAt === after.reached?.lastAt;
  return beyond || isNews(before.ahead, after.ahead) || isNews(before.imminent, after.imminent);
}

/** What the alarm is about, if it stands. */
export function causeOfAlarm({ reached, ahead, imminent }: GroundingAlarm, time: number): Hazard | null {
  return hazardIn(ahead, time) ?? hazardIn(imminent, time) ?? hazardIn(reached, time);
}
