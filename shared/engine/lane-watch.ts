// What learned lanes add to the collision watch: a pass seen early, or an alarm held back for a while.
// A forecast costs as much as a hundred straight lines, so each tick makes only a few.

import type { Evidence } from '../alert/alarm-evidence';
import { alertOnTarget } from '../alert/subject';
import { toPlane } from '../geo/plane';
import { clamp, MPS_PER_KNOT, SECOND } from '../geo/units';
import { lengthOf } from '../geo/vector';
import { FORECAST_S, forecastOf, type Forecast } from '../lanes/forecast';
import type { Lanes } from '../lanes/lanes';
import type { AlertSubject } from '../protocol/alert';
import { forecastPass, forecastPath, straightPath, type Path } from '../risk/forecast-pass';
import { cpaLimitsOf } from '../risk/funnel';
import { reachOf } from '../risk/hull';
import { passingOf } from '../risk/passing';
import { STEERAGE_WAY_KN, usualGapMs, type Reckoning } from '../track/reckoning';
import { knownName } from '../track/remembered';
import { isLost, isShip, type Track } from '../track/track';
import { ownMmsi } from '../track/tracker-state';
import { contactOf, type Contact } from './contact';
import { isEasyPass, widestStrikeM } from './evidence';
import { lookAgainAt } from './far-off';
import type { Own } from './own-ship';
import { threatFor, type EngineState } from './state';

/** One ship is looked at on each tick: in each round, those that could reach us soonest. */
const ROUND_MS = 15 * SECOND;
/** Any more dangerous ships than this alarm as they would without lanes. */
const MAX_HELD = 8;
/** She is freshly heard until she has missed a report, within these bounds. */
const FRESH_MS = { least: 30 * SECOND, most: 90 * SECOND } as const;
/** Her forecast must stay clear for this long after the straight line's pass. */
const AFTER_PASS_S = 60;

export function targetForecast(lanes: Lanes | null, track: Track): Forecast | null {
  if (!lanes || !isShip(track)) return null;
  return forecastOf(lanes, {
    reckoning: track.reckoning,
    mmsi: track.mmsi,
    shipType: track.identity.shipType,
  });
}

function hasSteerageWay({ reckoning }: Track): boolean {
  return (reckoning.sog ?? 0) >= STEERAGE_WAY_KN;
}

function isFresh(reckoning: Reckoning, time: number): boolean {
  return time - reckoning.time <= clamp(2 * (usualGapMs(reckoning) ?? 0), FRESH_MS.least, FRESH_MS.most);
}

function pathOnLane(forecast: Forecast | null, { plane }: Own, time: number): Path | null {
  return forecast?.basis === 'on-lane' ? forecastPath(plane, forecast, time) : null;
}

function ownLanePath(state: EngineState, own: Own, lanes: Lanes): Path | null {
  const { reckoning, shipType } = own;
  return pathOnLane(forecastOf(lanes, { reckoning, mmsi: ownMmsi(state), shipType }), own, state.time);
}

function hullsM({ own, shipState }: Contact): number {
  return reachOf(own.dimensions) + reachOf(shipState.dimensions);
}

/** Own ship is taken to hold her course and speed: that we usually turn here is no reason to keep quiet. */
function passesClear(state: EngineState, own: Own, lanes: Lanes, track: Track): boolean {
  const { time } = state;
  const contact = contactOf(own, track, time);
  if (!contact || own.rivals.length > 0 || isLost(track, time)) return false;
  if (!isFresh(track.reckoning, time) || !isFresh(own.reckoning, time)) return false;
  const limits = cpaLimitsOf(state.settings.limits);
  const passS = passingOf(contact.own, contact.shipState).passingS + AFTER_PASS_S;
  const knownS = FORECAST_S - (time - track.reckoning.time) / SECOND;
  const hers = passS <= knownS && pathOnLane(targetForecast(lanes, track), own, time);
  if (!hers) return false;
  const { edgeM } = forecastPass(
    straightPath(contact.own.velocity),
    hers,
    clamp(limits.seconds, passS, knownS),
  );
  return edgeM - hullsM(contact) > Math.max(limits.gapM, widestStrikeM(own, track));
}

/** Of all ships, since the vicinity holds only those whose straight lines come near. */
function soonestToReachUs({ traffic, settings, time }: EngineState, own: Own): number[] {
  const { gapM, seconds } = cpaLimitsOf(settings.limits);
  const near: { id: number; reachS: number }[] = [];
  for (const track of traffic.tracks) {
    if (!hasSteerageWay(track) || track.hidden || !isShip(track) || isLost(track, time)) continue;
    const closingMps = ((track.reckoning.sog ?? 0) + (own.reckoning.sog ?? 0)) * MPS_PER_KNOT;
    const reachS = (lengthOf(toPlane(own.plane, track.reckoning)) - gapM) / closingMps;
    if (reachS < seconds + (time - track.reckoning.time) / SECOND) near.push({ id: track.id, reachS });
  }
  return near
    .sort((a, b) => a.reachS - b.reachS)
    .slice(0, ROUND_MS / SECOND)
    .map(({ id }) => id);
}

/** Round a bend we turn too, if we are on a lane. A pass counts only if the whole radius comes inside the limit. */
function lookAhead(state: EngineState, own: Own, lanes: Lanes, track: Track): void {
  const {
    time,
    lanes: { passes },
  } = state;
  passes.delete(track.id);
  // Hulls count as circles here, and one round a whole tow would alarm for ships that pass well ahead.
  const contact = contactOf(own, track, time, null);
  const hers = contact && pathOnLane(targetForecast(lanes, track), own, time);
  if (!hers) return;
  const limits = cpaLimitsOf(state.settings.limits);
  const { gapM, seconds } = limits;
  const withinS = Math.min(seconds, FORECAST_S - (time - track.reckoning.time) / SECOND);
  const ours = ownLanePath(state, own, lanes) ?? straightPath(contact.own.velocity);
  const { distanceM, timeS, radiusM } = forecastPass(ours, hers, withinS);
  const clearanceM = Math.max(0, distanceM - hullsM(contact));
  if (timeS === 0 || timeS >= withinS || clearanceM + radiusM >= gapM) return;
  if (clearanceM > gapM / 2 && isEasyPass(own, track, false, limits)) return;
  passes.set(track.id, { clearanceM, at: time + timeS * SECOND, foundAt: time });
  // Otherwise her straight line would rule her out before she is judged.
  threatFor(state, track);
  state.vicinity?.tracks.add(track);
  lookAgainAt(state.farOff, track);
}

/** Comes before the tick's watch on traffic, which reads what it finds. */
export function watchLanes(state: EngineState, own: Own | null, lanes: Lanes | null): void {
  const { time, threats, lanes: found } = state;
  if (found.clear.size > 0) found.clear.clear();
  for (const [id, { at, foundAt }] of found.passes)
    if (!lanes || time >= Math.min(at, foundAt + 2 * ROUND_MS)) found.passes.delete(id);
  if (!lanes || !own) return;
  if (time % ROUND_MS === 0) found.waiting = soonestToReachUs(state, own);
  const id = found.waiting.shift();
  const next = id === undefined ? null : state.traffic.tracks.find((track) => track.id === id);
  if (next) lookAhead(state, own, lanes, next);
  let tried = 0;
  for (const track of state.vicinity?.tracks ?? []) {
    const alarm = threats.get(track.id)?.alarm;
    if (!alarm || alarm.sounded || alarm.dangerSince === null || !hasSteerageWay(track)) continue;
    if (tried++ < MAX_HELD && passesClear(state, own, lanes, track)) found.clear.add(track.id);
  }
}

export function withForecast({ lanes, time }: EngineState, { id }: Track, evidence: Evidence): Evidence {
  const pass = lanes.passes.get(id);
  if (!pass) return lanes.clear.has(id) ? { ...evidence, clearByForecast: true } : evidence;
  const foreseen = { by: 'lane', clearanceM: pass.clearanceM, passingS: (pass.at - time) / SECOND } as const;
  return { ...evidence, foreseen: evidence.foreseen ?? foreseen };
}

/** An alarm that is held back is shown as a caution. */
export function forecastConditions(state: EngineState, own: Own | null): AlertSubject[] {
  if (!own || state.lanes.clear.size === 0) return [];
  const found: AlertSubject[] = [];
  for (const track of state.vicinity?.tracks ?? []) {
    const alarm = state.lanes.clear.has(track.id) ? state.threats.get(track.id)?.alarm : null;
    const contact = alarm?.heldByForecast && !alarm.sounded && contactOf(own, track, state.time);
    if (!contact) continue;
    const { clearanceM, passingS } = passingOf(contact.own, contact.shipState);
    const cause = {
      code: 'held-by-forecast',
      name: knownName(track.identity),
      clearanceM,
      passingS,
    } as const;
    found.push(alertOnTarget('forecast', 'caution', track, cause));
  }
  return found;
}
