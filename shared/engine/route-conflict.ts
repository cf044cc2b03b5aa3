// Warns, before the wheel goes over, that a turn of our own route will make a threat.

import { lasted } from '../alert/collision-alarm';
import { isHarbourLimit, STRIKE_MARGIN_M } from '../alert/strike';
import { alertOnTarget } from '../alert/subject';
import { angleBetween } from '../geo/angle';
import { MPS_PER_KNOT, SECOND } from '../geo/units';
import { directionOf, lengthOf } from '../geo/vector';
import type { AlertSubject } from '../protocol/alert';
import type { AlertCause } from '../protocol/alert-cause';
import { cpaLimitsOf, isInside } from '../risk/funnel';
import { handlingOf, secondsToTurn } from '../risk/handling';
import { reachOf } from '../risk/hull';
import { passBetween, steadyLeg } from '../risk/legs';
import { passingOf } from '../risk/passing';
import { legsThrough, type TrialLeg } from '../risk/trial';
import { STEERAGE_WAY_KN } from '../track/reckoning';
import { knownName } from '../track/remembered';
import { isShip, type Track } from '../track/track';
import { contactOf } from './contact';
import { isStopped, strikeOn, widestStrikeM } from './evidence';
import type { Own } from './own-ship';
import { followingOf } from './route-watch';
import { isAlarmed, type EngineState, type RouteConflict } from './state';
import { vicinityOf } from './threats';

const LOOK_EVERY_MS = 5 * SECOND;
const CONFIRM_MS = 10 * SECOND;
const CLEARS_AFTER_MS = 30 * SECOND;
/** It ends only at this multiple of the limit at which it starts. */
const CLEAR_GAP = 1.2;
/** The warning comes this long before the wheel goes over, or half the TCPA limit if that is more. */
const MIN_NOTICE_S = 180;
const MIN_TURN_DEGREES = 5;
/** Heading farther than this from the next waypoint, we are not following the route just now. */
const FOLLOWING_DEGREES = 45;

type Cause = Extract<AlertCause, { code: 'route-conflict' }>;

interface Plan {
  readonly own: Own;
  readonly legs: readonly TrialLeg[];
  /** The first leg on a new course, if its turn is near enough to speak of. */
  readonly turn: { readonly course: number; readonly startS: number; readonly wheelOverS: number } | null;
}

function planOf(state: EngineState, own: Own): Plan | null {
  const { shipState } = own;
  const following = followingOf(state, own);
  if (!shipState || !following) return null;
  const speedMps = lengthOf(shipState.velocity);
  if (speedMps < STEERAGE_WAY_KN * MPS_PER_KNOT) return null;
  const { seconds } = cpaLimitsOf(state.settings.limits);
  const noticeS = Math.max(MIN_NOTICE_S, seconds / 2);
  const legs = legsThrough(
    shipState,
    following.route.waypoints.slice(following.next),
    2 * (noticeS + seconds),
  );
  const offCourse = ({ velocity }: TrialLeg): number =>
    angleBetween(directionOf(velocity), directionOf(shipState.velocity));
  const [first, ...later] = legs;
  const leg =
    first && offCourse(first) <= FOLLOWING_DEGREES
      ? later.find(
          ({ velocity }) =>
            angleBetween(directionOf(velocity), directionOf(first.velocity)) >= MIN_TURN_DEGREES,
        )
      : undefined;
  if (!leg) return { own, legs, turn: null };
  const handling = handlingOf(shipState.dimensions, 'open-water');
  const wheelOverS = Math.max(0, leg.startS - secondsToTurn(handling, speedMps, offCourse(leg) / 2));
  const turn = { course: directionOf(leg.velocity), startS: leg.startS, wheelOverS };
  return { own, legs, turn: wheelOverS <= noticeS ? turn : null };
}

/** A conflict that stands is followed through the turn, until her collision alarm takes over. */
function conflictWith(
  state: EngineState,
  { own, legs, turn }: Plan,
  track: Track,
  known?: RouteConflict,
): Cause | null {
  const contact = (turn || known) && contactOf(own, track, state.time);
  if (!contact) return null;
  const { shipState, motion } = contact;
  const limits = cpaLimitsOf(state.settings.limits);
  const gapM = limits.gapM * (known ? CLEAR_GAP : 1);
  const reachM =
    Math.max(gapM, widestStrikeM(own, track)) +
    reachOf(contact.own.dimensions) +
    reachOf(shipState.dimensions);
  const hers = [steadyLeg(motion.place, motion.velocity, motion.axis)];
  const fromS = known ? 0 : (turn?.startS ?? 0);
  const ahead = { gapM, seconds: (turn?.startS ?? 0) + limits.seconds };
  for (const leg of legs) {
    if (
      leg.startS < fromS ||
      (passBetween([leg], hers, 0)?.distanceM ?? Infinity) > reachM + STRIKE_MARGIN_M.fixes
    )
      continue;
    const passing = passingOf(leg.shipState, shipState, leg);
    if (passing.passingS <= leg.startS || passing.passingS > ahead.seconds) continue;
    const moored = isHarbourLimit(limits) && isStopped(track.reckoning);
    const threat = moored
      ? strikeOn(own, { ...contact, own: leg.shipState }, passing, { ...ahead, gapM: limits.gapM })
      : isInside(passing, ahead);
    if (!threat) continue;
    const { clearanceM, passingS } = passing;
    const wheelOverS = turn && leg.startS >= turn.startS ? turn.wheelOverS : 0;
    return {
      code: 'route-conflict',
      name: knownName(track.identity),
      course: directionOf(leg.velocity),
      wheelOverS,
      clearanceM,
      passingS,
    };
  }
  return null;
}

function lookAlongRoute(state: EngineState, own: Own): void {
  const { routeConflicts, time } = state;
  const plans = [own, ...own.rivals].flatMap((each) => planOf(state, each) ?? []);
  if (routeConflicts.size === 0 && plans.every(({ turn }) => !turn)) return;
  for (const track of own.rivals.length > 0 ? state.traffic.tracks : vicinityOf(state, own).tracks) {
    if (track.hidden || !isShip(track)) continue;
    const known = routeConflicts.get(track);
    const cause = plans
      .map((plan) => conflictWith(state, plan, track, known))
      .find((found) => found !== null);
    if (cause) routeConflicts.set(track, { cause, firstAt: known?.firstAt ?? time, lastAt: time });
  }
}

export function routeConflictConditions(state: EngineState, own: Own | null): AlertSubject[] {
  const { routeConflicts, settings, threats, time } = state;
  if (!settings.route || !own) {
    routeConflicts.clear();
    return [];
  }
  if (time % LOOK_EVERY_MS === 0) lookAlongRoute(state, own);
  const found: AlertSubject[] = [];
  for (const [track, { cause, firstAt, lastAt }] of routeConflicts) {
    const confirmed = lasted(firstAt, lastAt, CONFIRM_MS);
    // A mark accepts the pass as it stands, and not the one that our turn would make.
    const alarmed = isAlarmed(state, track) && !threats.get(track.id)?.mark;
    if (alarmed || lasted(lastAt, time, confirmed ? CLEARS_AFTER_MS : LOOK_EVERY_MS))
      routeConflicts.delete(track);
    else if (confirmed) found.push(alertOnTarget('route-conflict', 'warning', track, cause));
  }
  return found;
}
