// Gathers what the collision alarm is judged by: one ship, as seen from one account of own ship.

import type { Dimensions } from '../ais/message';
import { STATUS } from '../ais/status';
import type { Evidence } from '../alert/alarm-evidence';
import { CLEAR_OF_MOORED_M, COMING_BACK, DOUBTFUL_FOR_MS, worseOf } from '../alert/collision-alarm';
import { isHarbourLimit, MIN_LEAD_S, STRIKE_MARGIN_M, strikeLeadS, strikeOf } from '../alert/strike';
import { MPS_PER_KNOT, SECOND } from '../geo/units';
import { dot, lengthOf } from '../geo/vector';
import { assumedHull, assumedOwnHull, LONGEST_ASSUMED_REACH_M } from '../risk/assumed-hull';
import { hasRelativeMotion, MIN_RELATIVE_MPS } from '../risk/cpa';
import { curveOf, passingOnCurve } from '../risk/curve';
import { isInside, type CpaLimits } from '../risk/funnel';
import { reachOf } from '../risk/hull';
import { marginM } from '../risk/margin';
import { gapAfterM, gapOnM, passingOf, type Passing } from '../risk/passing';
import { nextReportInS, unsettledShip } from '../risk/settling';
import type { ShipState } from '../risk/ship-state';
import {
  isMakingWay,
  isStationary,
  STEERAGE_WAY_KN,
  STOPPED_KN,
  usualGapMs,
  type Reckoning,
} from '../track/reckoning';
import { rememberedSize } from '../track/remembered';
import { isLost, isShip, TURNING_DEG_PER_MIN, turnOf, type Track } from '../track/track';
import { bothLieStill, type Contact } from './contact';
import { foreseenPass } from './intent';
import type { Own } from './own-ship';

const OPENING_OVER_S = 30;

export function isTurning({ reckoning }: Own): boolean {
  return Math.abs(reckoning.steadiness?.turn ?? 0) >= TURNING_DEG_PER_MIN;
}

function averaged(shipState: ShipState, { steadiness }: Reckoning): ShipState {
  if (!steadiness) return shipState;
  const { lat, lon, axis, dimensions } = shipState;
  return { lat, lon, velocity: { x: steadiness.x, y: steadiness.y }, axis, dimensions };
}

/** Opening faster than either ship's yawing could undo, or else keeping exact station. */
function isDrawingAway(own: Own, { track, own: ours, shipState, motion }: Contact, gapNowM: number): boolean {
  const yawMps = Math.sqrt(
    (own.reckoning.steadiness?.variance ?? 0) + (track.reckoning.steadiness?.variance ?? 0),
  );
  if (yawMps < MIN_RELATIVE_MPS && !hasRelativeMotion(ours, shipState, motion)) return true;
  // A long ship's bow may be opening while most of her has yet to come past.
  if (dot(motion.place, motion.relative) < 0) return false;
  const gapSoonM = gapAfterM(
    averaged(ours, own.reckoning),
    averaged(shipState, track.reckoning),
    OPENING_OVER_S,
  );
  return (gapSoonM - gapNowM) / OPENING_OVER_S > Math.max(yawMps, MIN_RELATIVE_MPS);
}

/** A ship that has just stopped counts, without waiting for her mean speed to fall. */
export function isStopped(reckoning: Reckoning): boolean {
  return (reckoning.sog ?? Infinity) < STOPPED_KN || isStationary(reckoning);
}

/** Whether only a strike on her would alarm. A ship that drifts down on us while we lie still keeps the full limits. */
function isStrikeOnly(own: Own, track: Track, limits: CpaLimits): boolean {
  const drifting = own.stationary && isMakingWay(track.reckoning);
  return isHarbourLimit(limits) && isShip(track) && isStopped(track.reckoning) && !drifting;
}

function lacksSteerageWay({ sog, steadiness }: Reckoning): boolean {
  const meanKn = steadiness ? lengthOf(steadiness) / MPS_PER_KNOT : Infinity;
  return Math.max(sog ?? Infinity, meanKn) < STEERAGE_WAY_KN;
}

/** A ship at anchor swings, and cannot get out of the way, so she keeps the whole limit. */
export function isEasyPass(own: Own, track: Track, noNearer: boolean, limits: CpaLimits): boolean {
  if (!isHarbourLimit(limits) || !isShip(track) || own.atAnchor) return false;
  return noNearer || lacksSteerageWay(own.reckoning) || lacksSteerageWay(track.reckoning);
}

/** The two hulls that a strike is judged by. */
function ourHullOf(own: Own): Dimensions | null {
  return own.shipState?.dimensions ?? assumedOwnHull(own.shipType);
}

function herHullOf({ identity, report }: Track): Dimensions {
  return identity.dimensions ?? assumedHull(identity.shipType, report.heading !== null);
}

function strikeMarginM({ reckoning, report }: Track): number {
  const swings = report.status === STATUS.atAnchor && isStopped(reckoning);
  return STRIKE_MARGIN_M.fixes + (swings ? STRIKE_MARGIN_M.swing : 0);
}

/** `widestStrikeM` is never more than this. */
export const WIDEST_STRIKE_M = 2 * LONGEST_ASSUMED_REACH_M + STRIKE_MARGIN_M.fixes + STRIKE_MARGIN_M.swing;

/** No pass with a wider gap between the known hulls can be a strike. */
export function widestStrikeM(own: Own, track: Track): number {
  if (!isShip(track)) return 0;
  const oursM = own.shipState?.dimensions ? 0 : reachOf(ourHullOf(own));
  const hersM = track.identity.dimensions ? 0 : reachOf(herHullOf(track));
  return oursM + hersM + strikeMarginM(track);
}

export function strikeOn(
  own: Own,
  contact: Contact,
  reported: Passing,
  limits: CpaLimits,
): Evidence['strike'] {
  const { track, shipState } = contact;
  const widestM = widestStrikeM(own, track);
  const strikeOnly = isStrikeOnly(own, track, limits);
  // A wide limit covers any strike. A pass inside half of a narrow limit is treated as gravely already.
  if (reported.clearanceM >= widestM || (!strikeOnly && reported.clearanceM < limits.gapM / 2)) return null;
  const ours = ourHullOf(own);
  const passing = strikeOf(
    [contact.own, shipState],
    [
      { ...contact.own, dimensions: ours },
      { ...shipState, dimensions: shipState.dimensions ?? herHullOf(track) },
    ],
    strikeMarginM(track),
  );
  if (!passing || passing.passingS > Math.max(limits.seconds, MIN_LEAD_S)) return null;
  const { passingS } = passing;
  return {
    passingS,
    assumed: reported.clearanceM > strikeMarginM(track),
    due: !strikeOnly || passingS <= strikeLeadS(ours, lengthOf(contact.own.velocity), limits),
  };
}

/** Whether the pass could raise an alarm. It is far cheaper than the evidence. */
export function mayAlarm(own: Own, track: Track, passing: Passing, limits: CpaLimits): boolean {
  if (passing.clearanceM < widestStrikeM(own, track)) return true;
  const inside = rememberedSize(track.identity)
    ? passing.clearanceM < limits.gapM
    : isInside(passing, limits);
  return inside && !isStrikeOnly(own, track, limits);
}

function evidenceByHull(
  own: Own,
  contact: Contact,
  reported: Passing,
  limits: CpaLimits,
  time: number,
): Evidence {
  const { track, shipState, motion } = contact;
  const turn = isLost(track, time) ? null : turnOf(track);
  const inside = isInside(reported, limits);
  const still = bothLieStill(own, track);
  const strikeOnly = !still && isStrikeOnly(own, track, limits);
  const gapNowM = gapOnM(contact.own, shipState, motion);
  const ownGapMs = usualGapMs(own.reckoning) ?? 0;
  const herGapMs = (isShip(track) && usualGapMs(track.reckoning)) || 0;
  const easyPass = isEasyPass(own, track, reported.clearanceM > (1 - COMING_BACK) * gapNowM, limits);
  const mayWait = isHarbourLimit(limits) && isShip(track) && !isLost(track, time);
  const passAt = time + reported.passingS * SECOND;
  const limitM = easyPass ? limits.gapM / 2 : limits.gapM;
  const unsettled = mayWait ? unsettledShip(own.reckoning, track.reckoning, passAt, limitM) : null;
  const mean = passingOf(averaged(contact.own, own.reckoning), averaged(shipState, track.reckoning));
  return {
    time,
    limits,
    reported: still ? { ...reported, passingS: 0 } : reported,
    averaged: still ? { ...mean, passingS: 0 } : mean,
    marginM: marginM(own.reckoning, track.reckoning, time, reported.passingS),
    gapNowM,
    alongside:
      !isLost(track, time) &&
      (gapNowM === 0 || (!still && gapNowM < limits.gapM && !isDrawingAway(own, contact, gapNowM))),
    midTurn:
      isTurning(own) ||
      (inside &&
        turn !== null &&
        passingOnCurve(contact.own, shipState, curveOf(motion, turn), limits.seconds).clearanceM >
          limits.gapM),
    strikeOnly,
    strike: still ? null : strikeOn(own, contact, reported, limits),
    // A guess at her next move is worth nothing while our own line is in doubt.
    foreseen: unsettled === own.reckoning ? null : foreseenPass(contact, limits, time),
    bothStill: still,
    reportGapMs: Math.max(ownGapMs, herGapMs),
    seldomHeard: Math.min(ownGapMs, herGapMs) > DOUBTFUL_FOR_MS,
    settledInS: unsettled && nextReportInS(unsettled, time),
    easyPass,
    mooredClear:
      isStationary(track.reckoning) && reported.clearanceM > Math.min(CLEAR_OF_MOORED_M, limits.gapM / 2),
  };
}

/** A remembered size may be wrong, so it can bring an alarm forward but never put one off. */
export function evidenceOn(
  own: Own,
  contact: Contact,
  reported: Passing,
  limits: CpaLimits,
  time: number,
): Evidence {
  const evidence = evidenceByHull(own, contact, reported, limits, time);
  const size = rememberedSize(contact.track.identity);
  if (!size || size !== contact.shipState.dimensions) return evidence;
  const shipState = { ...contact.shipState, dimensions: null };
  return worseOf(
    evidenceByHull(own, { ...contact, shipState }, passingOf(contact.own, shipState), limits, time),
    evidence,
  );
}
