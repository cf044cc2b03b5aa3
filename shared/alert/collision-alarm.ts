// When a collision alarm sounds and when it clears: once for each encounter, and never late.

import { MINUTE, SECOND } from '../geo/units';
import type { Foresight } from '../protocol/alert-cause';
import type { MarkBreach } from '../protocol/ship-mark';
import type { AlarmHold } from '../protocol/target';
import { isInside, type CpaLimits } from '../risk/funnel';
import type { Passing } from '../risk/passing';
import { IMMINENT_S, type Evidence, type Figures } from './alarm-evidence';
import { hasRoomEnough, needsNextReport } from './harbour-holds';
import { isHarbourLimit } from './strike';

const NEXT_TICK_S = 1;

/** With less time than this, a doubtful threat alarms anyway: the alarm must stand six minutes before the pass. */
const NO_TIME_TO_DOUBT_S = 8 * 60;
/** How long a danger must last before it is believed: when it is plain, and when it is within the margin. */
const PLAIN_FOR_MS = 10 * SECOND;
const PRESSING_FOR_MS = 20 * SECOND;
const TURNING_FOR_MS = 25 * SECOND;
/** Still under half a minute: a ferry that is speeding up arrives long before her predicted time. */
export const DOUBTFUL_FOR_MS = 28 * SECOND;

/** An alarm clears only well outside the limits at which it was raised, and after a while there. */
const CLEAR_GAP = 1.2;
const CLEAR_TIME = 1.5;
const SAFE_FOR_MS = MINUTE;
const PAST_FOR_MS = 15 * SECOND;
/** A bold alteration shows at once; there is no need to wait a minute for it. */
const WELL_CLEAR_GAP = 2;
const WELL_CLEAR_FOR_MS = 20 * SECOND;

/** In harbour a meeting is over outside these multiples of the limits: of her range, her pass and its time. */
const OVER = { gapNow: 2, pass: 3, time: 2 } as const;
const MAX_REPORT_WAIT_MS = 90 * SECOND;
const BERTHED_FOR_MS = 3 * MINUTE;

/** Our bow sweeps over many moored ships in a turn. A strike this near in time is not given the doubt. */
const NO_TIME_TO_TURN_S = 45;

/** A ship that has passed and stays near must close by this share of the gap to count as coming back. */
export const COMING_BACK = 0.1;

/** At sea, a ship lying still is clear of our path at half the limit, or a little over a cable. */
export const CLEAR_OF_MOORED_M = 230;

/** How long a foreseen pass must last. A ship that gets under way may not report again for minutes. */
const FORESEEN_FOR_MS: Readonly<Record<Foresight, number>> = {
  turning: PLAIN_FOR_MS,
  'getting-under-way': 0,
  lane: PLAIN_FOR_MS,
};

export interface AlarmState {
  sounded: boolean;
  /** Since when she has been inside the limits, safely outside them, or past; null while she is not. */
  dangerSince: number | null;
  safeSince: number | null;
  foreseenSince: number | null;
  /** In harbour: since when the meeting has been over. */
  overSince: number | null;
  pastSince: number | null;
  /** Her alarm has cleared once already, and she has not drawn clear since. */
  lingering: boolean;
  /** Only her forecast has kept the alarm from sounding. */
  heldByForecast: boolean;
  /** The pass as it looked when the officer acknowledged it; infinitely far off once she has been safe since. */
  accepted: Figures | null;
  worseSince: number | null;
  /** How the officer's mark was broken, if that raised the alarm. */
  breach: MarkBreach | null;
}

export function quietState(): AlarmState {
  return {
    sounded: false,
    dangerSince: null,
    safeSince: null,
    foreseenSince: null,
    overSince: null,
    pastSince: null,
    lingering: false,
    heldByForecast: false,
    accepted: null,
    worseSince: null,
    breach: null,
  };
}

/** Something is being timed, so she must be judged on every tick. */
export function isWaiting({ lingering, dangerSince, foreseenSince }: AlarmState): boolean {
  return lingering || dangerSince !== null || foreseenSince !== null;
}

function imminentLimits({ gapM }: CpaLimits): CpaLimits {
  return { gapM: gapM / 2, seconds: IMMINENT_S };
}

export function isImminent({ reported, limits, strikeOnly, strike }: Evidence): boolean {
  if (strikeOnly) return strike !== null && strike.passingS < NO_TIME_TO_TURN_S;
  return isInside(reported, imminentLimits(limits)) || (strike !== null && strike.passingS < IMMINENT_S);
}

function isDanger({ reported, limits, strikeOnly, strike }: Evidence): boolean {
  return strike?.due === true || (!strikeOnly && isInside(reported, limits));
}

export function since(start: number | null, holds: boolean, time: number): number | null {
  return holds ? (start ?? time) : null;
}

export function lasted(start: number | null, time: number, durationMs: number): boolean {
  return start !== null && time - start >= durationMs;
}

function straightLineHold(state: AlarmState, evidence: Evidence): AlarmHold | null {
  const { time, limits, reported, averaged, marginM, strike } = evidence;
  if (evidence.mooredClear && !strike) return 'moored';
  const after = (durationMs: number, hold: AlarmHold): AlarmHold | null =>
    lasted(state.dangerSince, time, durationMs) ? null : hold;
  if (evidence.strikeOnly) {
    if (!strike?.due) return strike ? 'moored-ahead' : 'moored';
    if (evidence.midTurn) return after(PLAIN_FOR_MS, 'turning');
    return needsNextReport(evidence) ? after(PLAIN_FOR_MS, 'next-report') : null;
  }

  if (hasRoomEnough(evidence)) return 'room-enough';
  if (needsNextReport(evidence)) return 'next-report';
  // A longer wait would bring no news. This one lets the lanes be asked.
  if (evidence.seldomHeard && isHarbourLimit(limits)) return after(NEXT_TICK_S * SECOND, 'confirming');

  const pressing = Math.min(reported.passingS, averaged.passingS || Infinity) < NO_TIME_TO_DOUBT_S;
  const comingBack =
    Math.min(reported.clearanceM, averaged.clearanceM) < (1 - COMING_BACK) * evidence.gapNowM;
  if (state.lingering && !comingBack) return after(DOUBTFUL_FOR_MS, 'lingering');
  if (evidence.midTurn) return pressing ? after(TURNING_FOR_MS, 'turning') : 'turning';
  if (isInside(averaged, limits) && averaged.clearanceM + marginM < limits.gapM)
    return after(PLAIN_FOR_MS, 'confirming');
  return after(pressing ? PRESSING_FOR_MS : DOUBTFUL_FOR_MS, 'unsteady');
}

/** A forecast is trusted only until half the TCPA limit is left, or two minutes if that is more. */
function hasTimeToTrustForecast({ limits, reported, averaged, strike }: Evidence): boolean {
  const soonestS = Math.min(reported.passingS, averaged.passingS || Infinity, strike?.passingS ?? Infinity);
  return soonestS - NEXT_TICK_S > Math.max(limits.seconds / 2, IMMINENT_S);
}

/** Why a ship inside the limits has no alarm yet; null when she should have one. */
export function holdOn(state: AlarmState, evidence: Evidence): AlarmHold | null {
  const hold = state.heldByForecast ? null : straightLineHold(state, evidence);
  return hold ?? (evidence.clearByForecast && hasTimeToTrustForecast(evidence) ? 'on-lane' : null);
}

function shouldSound(state: AlarmState, evidence: Evidence): boolean {
  const { time, limits, averaged, foreseen } = evidence;
  const danger = isDanger(evidence);
  // A yawing ship is in and out of the limits with every swing; her average says where she is going.
  const yawingIn = state.dangerSince !== null && !evidence.strikeOnly && isInside(averaged, limits);
  state.dangerSince = since(state.dangerSince, danger || yawingIn, time);
  state.foreseenSince = since(state.foreseenSince, foreseen !== null, time);
  state.lingering &&= evidence.gapNowM < limits.gapM;
  if (foreseen && lasted(state.foreseenSince, time, FORESEEN_FOR_MS[foreseen.by])) return true;
  state.heldByForecast &&= state.dangerSince !== null;
  if (isImminent(evidence)) return true;
  if (!danger) return false;
  const hold = holdOn(state, evidence);
  state.heldByForecast = hold === 'on-lane';
  return hold === null;
}

export function isPast({ reported, averaged, alongside, strike, foreseen }: Evidence): boolean {
  return reported.passingS === 0 && averaged.passingS === 0 && !alongside && !strike && !foreseen;
}

function isSafe({ limits, reported, averaged, marginM, alongside, strike, foreseen }: Evidence): boolean {
  const isSafeOn = (passing: Passing): boolean =>
    (passing.passingS === 0 && !alongside) ||
    passing.passingS > CLEAR_TIME * limits.seconds ||
    passing.clearanceM - marginM > CLEAR_GAP * limits.gapM;
  return !strike && !foreseen && isSafeOn(reported) && isSafeOn(averaged);
}

/** In harbour, every bend and every berth makes a pass look safe for a while. She must be well away. */
function isOver(evidence: Evidence): boolean {
  const { limits, reported, averaged, gapNowM } = evidence;
  const isOverOn = ({ clearanceM, passingS }: Passing): boolean =>
    passingS === 0 || passingS > OVER.time * limits.seconds || clearanceM > OVER.pass * limits.gapM;
  return isSafe(evidence) && gapNowM > OVER.gapNow * limits.gapM && isOverOn(reported) && isOverOn(averaged);
}

function gravityOf(evidence: Evidence): number {
  const { reported, limits, mooredClear } = evidence;
  if (isImminent(evidence)) return 7;
  if (isDanger(evidence) && (!mooredClear || evidence.strike) && !hasRoomEnough(evidence))
    return reported.clearanceM < limits.gapM / 2 ? 6 : 5;
  if (evidence.foreseen) return 4;
  if (!isSafe(evidence)) return 3;
  return isHarbourLimit(limits) && !isOver(evidence) ? 2 : +!isPast(evidence);
}

/** Judging by the worst of several accounts of a pass raises the alarm on any, and clears it only on all. */
export function worseOf(first: Evidence, second: Evidence): Evidence {
  return gravityOf(second) > gravityOf(first) ? second : first;
}

function hasStayedSafe(state: AlarmState, evidence: Evidence): boolean {
  const { time, limits, reported, averaged, marginM } = evidence;
  state.pastSince = since(state.pastSince, isPast(evidence), time);
  state.safeSince = since(state.safeSince, isSafe(evidence), time);
  const wellClear =
    Math.min(reported.clearanceM, averaged.clearanceM) - marginM > WELL_CLEAR_GAP * limits.gapM;
  return (
    lasted(state.pastSince, time, PAST_FOR_MS) ||
    lasted(state.safeSince, time, wellClear ? WELL_CLEAR_FOR_MS : SAFE_FOR_MS)
  );
}

/** Long enough for two fresh reports from each ship; or both have lain still for longer than a ferry's call. */
function hasStayedOver(state: AlarmState, evidence: Evidence): boolean {
  const { time, reportGapMs, bothStill } = evidence;
  state.overSince = since(state.overSince, isOver(evidence), time);
  return (
    lasted(state.overSince, time, PAST_FOR_MS + 2 * Math.min(reportGapMs, MAX_REPORT_WAIT_MS)) ||
    (bothStill && lasted(state.pastSince, time, BERTHED_FOR_MS))
  );
}

/** Since the officer acknowledged: she was safe and is back, the pass has halved, or a far strike is now imminent. */
function isMuchWorse({ accepted }: AlarmState, evidence: Evidence): boolean {
  const { limits, reported, averaged } = evidence;
  if (!accepted || !isDanger(evidence)) return false;
  const clearanceM = Math.max(reported.clearanceM, averaged.clearanceM);
  if (accepted.passingS === Infinity)
    return isImminent(evidence) || (clearanceM < limits.gapM && !hasRoomEnough(evidence));
  const muchCloser =
    clearanceM < accepted.clearanceM / 2 && accepted.clearanceM - clearanceM > limits.gapM / 5;
  const upon =
    reported.passingS < IMMINENT_S && accepted.passingS > 2 * IMMINENT_S && clearanceM < limits.gapM / 10;
  return muchCloser || upon;
}

/** All that `judge` does to an alarm that is not acknowledged, while her pass is inside the limits. A test holds it so. */
export function keepSounding(state: AlarmState): void {
  state.pastSince = state.safeSince = state.overSince = state.worseSince = state.accepted = null;
}

/** Moves one ship's alarm on by a tick. `acknowledged` is the state of her alert. */
export function judge(state: AlarmState, evidence: Evidence, acknowledged: boolean): 'worsens' | null {
  if (!state.sounded) {
    state.sounded = shouldSound(state, evidence);
    return null;
  }
  const safe = hasStayedSafe(state, evidence);
  if (isHarbourLimit(evidence.limits) ? hasStayedOver(state, evidence) : safe) {
    Object.assign(state, quietState(), { lingering: true });
    return null;
  }
  const { clearanceM, passingS } = evidence.reported;
  state.accepted = acknowledged ? (state.accepted ?? { clearanceM, passingS }) : null;
  // An alarm that is held though she is safe must not hide her coming back.
  if (acknowledged && safe) state.accepted = { clearanceM: evidence.limits.gapM, passingS: Infinity };
  state.worseSince = since(state.worseSince, isMuchWorse(state, evidence), evidence.time);
  const imminent = isImminent(evidence);
  return lasted(state.worseSince, evidence.time, imminent ? 0 : PLAIN_FOR_MS) ? 'worsens' : null;
}
