// The watch on other ships: who gets through the funnel, whose alarm sounds, and whose role is latched.

import { IMMINENT_S } from '../alert/alarm-evidence';
import { transition, type AlertContext } from '../alert/alert-list';
import { isImminent, isWaiting } from '../alert/collision-alarm';
import { alertOnTarget } from '../alert/subject';
import { METRES_PER_NM, SECOND } from '../geo/units';
import { lengthOf } from '../geo/vector';
import type { AlertSubject } from '../protocol/alert';
import { passingNow } from '../risk/carried-pass';
import { cpaLimitsOf, isInside, mayMeet, widened, type CpaLimits } from '../risk/funnel';
import { reachOf } from '../risk/hull';
import { holdLatch } from '../risk/latch';
import { isOvertaking, meetingOf } from '../risk/meeting';
import { FROM_NOW_ON, passingOf } from '../risk/passing';
import { isStationary } from '../track/reckoning';
import { knownName } from '../track/remembered';
import { isGear, isLost, turnOf, type Track } from '../track/track';
import { bothLieStill, cpaLimitsFor, contactOf } from './contact';
import { evidenceOn, isTurning, mayAlarm, WIDEST_STRIKE_M, widestStrikeM } from './evidence';
import { FAR_OFF_FOR_S, renewFarOff } from './far-off';
import { showsIntent } from './intent';
import { causeIn, closePass, collision, judgeShip } from './judge-ship';
import type { Own } from './own-ship';
import { rivalViewings, type Viewing } from './rivals';
import { watchMark } from './ship-marks';
import { isAlarmed, threatFor, type EngineState } from './state';
import { covers, passesFarOff, vicinityFor, type Vicinity } from './vicinity';

/** An overtaking is watched out to this many times the limits, so that it is seen from its start. */
export const WATCHED = 2;

/** The limits, widened to hold any strike and any imminent threat. */
function withStrikes({ gapM, seconds }: CpaLimits, strikeM: number): CpaLimits {
  return { gapM: Math.max(gapM, strikeM), seconds: Math.max(seconds, IMMINENT_S) };
}

/** The ships that could matter to the collision watch or to a guard zone, and those that already do. */
export function vicinityOf(state: EngineState, { plane, shipState }: Own): Vicinity {
  const { settings, traffic, threats, vicinity } = state;
  const { gapM, seconds } = widened(cpaLimitsOf(settings.limits), WATCHED);
  const aheadS = Math.max(seconds, IMMINENT_S);
  const watchM = shipState ? gapM + reachOf(shipState.dimensions) + lengthOf(shipState.velocity) * aheadS : 0;
  const reachM = Math.max(watchM, ...settings.guardZones.map((zone) => 1.1 * zone.outerNm * METRES_PER_NM));
  const wanted = { lat: plane.lat, lon: plane.lon, reachM, until: state.time + aheadS * SECOND };
  if (vicinity?.from === traffic.tracks && covers(vicinity, wanted)) return vicinity;

  state.vicinity = vicinityFor(wanted, traffic.tracks);
  for (const track of traffic.tracks) if (threats.has(track.id)) state.vicinity.tracks.add(track);
  return state.vicinity;
}

/** Called as her report arrives, so that an imminent threat does not wait for the tick. */
export function alarmIfImminent(state: EngineState, context: AlertContext, own: Own, track: Track): void {
  const limits = cpaLimitsFor(state, track);
  // A single fix stays hidden until a second confirms it, unless there is no time to wait.
  if (!limits || (track.hidden && track.hidden !== 'unconfirmed') || isAlarmed(state, track)) return;
  if (
    state.threats.get(track.id)?.mark ||
    isGear(track) ||
    (track.towedBy && isAlarmed(state, track.towedBy))
  )
    return;
  const near = { gapM: Math.max(limits.gapM / 2, widestStrikeM(own, track)), seconds: IMMINENT_S };
  if (own.shipState && passesFarOff(own.plane, own.shipState, track, state.time, near)) return;
  const contact = bothLieStill(own, track) ? null : contactOf(own, track, state.time);
  if (!contact || !mayMeet(contact.own, contact.shipState, contact.motion, near)) return;
  const passing = passingOf(contact.own, contact.shipState, FROM_NOW_ON, contact.motion);
  const evidence = evidenceOn(own, contact, passing, limits, state.time);
  const unseenStrike = track.hidden && evidence.strike?.due;
  if (!isImminent(evidence) && !unseenStrike) return;
  track.hidden = null;
  threatFor(state, track).alarm.sounded = true;
  transition(context, collision(track, causeIn(track, passing, evidence)), 'arises');
}

function couldMeet({ own, contact }: Viewing, limits: CpaLimits): boolean {
  return !bothLieStill(own, contact.track) && mayMeet(contact.own, contact.shipState, contact.motion, limits);
}

function tracksToWatch(state: EngineState, own: Own): Iterable<Track> {
  const { shipState, reckoning, rivals } = own;
  // The vicinity is drawn round one position, and in doubt we may be far from it.
  const vicinity = rivals.length > 0 ? null : vicinityOf(state, own);
  state.farOff =
    vicinity && shipState && renewFarOff(state.farOff, vicinity, shipState, reckoning, state.time);
  return state.farOff?.unsure ?? vicinity?.tracks ?? state.traffic.tracks;
}

/** A test that is cheap, and true only of ships that cannot matter on this tick. Most of the vicinity passes it. */
function plainlyHarmlessTo(state: EngineState, own: Own): (track: Track) => boolean {
  const { time, threats, settings, farOff } = state;
  const { plane, shipState } = own;
  if (!shipState || own.rivals.length > 0) return () => false;
  const forAnyShip = (limits: CpaLimits): CpaLimits => {
    const { gapM, seconds } = withStrikes(limits, WIDEST_STRIKE_M);
    return { gapM, seconds: seconds + FAR_OFF_FOR_S };
  };
  const forStill = forAnyShip(cpaLimitsOf(settings.limits));
  const forMoving = forAnyShip(widened(cpaLimitsOf(settings.limits), WATCHED));
  return (track) => {
    if (threats.has(track.id) || showsIntent(track, time)) return false;
    const limits = isStationary(track.reckoning) ? forStill : forMoving;
    if (!passesFarOff(plane, shipState, track, time, limits) && !bothLieStill(own, track)) return false;
    // The shape of a tow or a net changes with another ship's reports.
    if (!track.tie) farOff?.unsure.delete(track);
    return true;
  };
}

/** A tug and her tow are one obstacle, with one alarm: the tug's, unless the tow's own came first. */
function sharesAlarm(state: EngineState, track: Track): boolean {
  const tugs = track.towedBy && state.threats.get(track.towedBy.id)?.alarm;
  return !!tugs && (tugs.sounded || tugs.dangerSince !== null) && !isAlarmed(state, track);
}

function watchShip(
  state: EngineState,
  context: AlertContext,
  own: Own,
  track: Track,
  conditions: AlertSubject[],
): boolean {
  const { time } = state;
  const limits = cpaLimitsFor(state, track);
  if (!limits || isGear(track) || sharesAlarm(state, track)) return false;
  const known = state.threats.get(track.id);
  if (known) watchMark(state, own, track, known, limits);
  const watched = widened(limits, WATCHED);
  const sure = own.rivals.length === 0;
  const intent = showsIntent(track, time) || state.lanes.passes.has(track.id);
  const contact = contactOf(own, track, time);
  if (!contact) {
    if (known?.alarm.sounded && !known.mark) conditions.push(collision(track, closePass(track, null)));
    return known !== undefined;
  }
  const engaged =
    intent || (known && (known.alarm.sounded || known.latch !== null || known.missed || known.mark !== null));
  const rivals = sure ? [] : rivalViewings(own, track, contact, time);
  const meeting = isStationary(track.reckoning) ? null : meetingOf(contact.own, contact.motion);
  if (!engaged) {
    const timed = known !== undefined && isWaiting(known.alarm);
    const near = withStrikes(timed || isOvertaking(meeting) ? watched : limits, widestStrikeM(own, track));
    if (!couldMeet({ own, contact }, near) && !rivals.some((rival) => couldMeet(rival, near))) return false;
  }

  const threat = threatFor(state, track);
  const { alarm } = threat;
  const passing = passingNow(threat, own.reckoning, track.reckoning, contact, time);
  if (!sure || intent || alarm.sounded || isWaiting(alarm) || mayAlarm(own, track, passing, limits)) {
    const subject = judgeShip(state, context, { own, contact }, rivals, passing, limits);
    if (subject) conditions.push(subject);
  }

  const atRisk = alarm.sounded || isInside(passing, limits);
  holdLatch(threat, {
    time,
    meeting,
    passing,
    atRisk,
    turning: isTurning(own) || turnOf(track) !== null,
    limits,
    watched,
    ships: [contact.own, contact.shipState],
  });

  threat.missed = isLost(track, time) && (threat.missed || alarm.sounded);
  if (threat.missed) {
    const silentS = (time - track.reckoning.time) / SECOND;
    const cause = { code: 'target-silent', name: knownName(track.identity), silentS } as const;
    conditions.push(alertOnTarget('lost-target', 'warning', track, cause));
  }
  return true;
}

/** One tick's watch on every ship. Returns the collision and lost-target conditions that hold. */
export function watchTraffic(state: EngineState, context: AlertContext, own: Own | null): AlertSubject[] {
  const { threats } = state;
  const conditions: AlertSubject[] = [];
  if (!own) return conditions;
  const kept = new Set<number>();
  const tracks = tracksToWatch(state, own);
  const isPlainlyHarmless = plainlyHarmlessTo(state, own);
  for (const track of tracks) {
    if (isPlainlyHarmless(track) || track.hidden) continue;
    if (watchShip(state, context, own, track, conditions)) kept.add(track.id);
  }
  for (const id of threats.keys()) if (!kept.has(id)) threats.delete(id);
  // Alarms of one tick then come in one order, whichever ship was looked at first.
  return conditions.sort((a, b) => a.targetId! - b.targetId!);
}
