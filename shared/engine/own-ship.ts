// Own ship's identity, position and motion at the engine's present time.

import type { Dimensions } from '../ais/message';
import type { Environment } from '../environment/environment';
import { levelAt } from '../environment/tide/local-tide';
import { planeAt, type Plane } from '../geo/plane';
import { positionOf } from '../geo/position';
import type { Clearances } from '../hazard/shapes';
import { ASSUMED_SAFETY_DEPTH_M, safetyDepthFor } from '../protocol/chart';
import type { OwnShip, Wind } from '../protocol/frame';
import type { Vessel } from '../protocol/ruling';
import { cpaLimitsOf } from '../risk/funnel';
import { hullModelOf } from '../risk/hull';
import { shipStateAt, type ShipState } from '../risk/ship-state';
import { SECOND } from '../geo/units';
import { windOf } from '../track/depth-and-wind';
import type { Identity } from '../track/identity';
import { isPositionLost } from '../track/own-position';
import { readSensor, variationInUse } from '../track/own-sensors';
import { allFixes } from '../track/past-positions';
import { isStationary, positionAt, type Reckoning, axisOf } from '../track/reckoning';
import { isOwnBridge, ownMmsi } from '../track/tracker-state';
import type { EngineState } from './state';

function ownIdentity(state: EngineState): Identity | undefined {
  const mmsi = ownMmsi(state);
  return mmsi === null ? undefined : state.traffic.stations.get(mmsi)?.identity;
}

function ownDimensions(state: EngineState): Dimensions | null {
  const set = isOwnBridge(state) ? state.settings.ownShip : state.pinned.ownShip;
  return set?.dimensions ?? ownIdentity(state)?.dimensions ?? null;
}

export function ownTypeOf(state: EngineState): Vessel {
  return (isOwnBridge(state) ? state.settings.ownShip : state.pinned.ownShip)?.type ?? 'power';
}

export function clearancesOf(
  state: EngineState,
  environment: Environment,
): Clearances & { readonly depthAssumed: boolean; readonly draughtM: number | null } {
  const set = isOwnBridge(state) ? state.settings.ownShip : state.pinned.ownShip;
  const draughtM = set?.draughtM ?? ownIdentity(state)?.draughtM ?? null;
  const safetyDepthM = set?.safetyDepthM ?? (draughtM === null ? null : safetyDepthFor(draughtM));
  const { time, settings } = state;
  const { reckoning } = state.position;
  const levelAhead: Clearances['levelAhead'] = (position, fromS, toS) =>
    levelAt(environment, position, [time + fromS * SECOND, time + toS * SECOND], settings.tideAddsDepth);
  return {
    dimensions: ownDimensions(state),
    safetyDepthM: safetyDepthM ?? ASSUMED_SAFETY_DEPTH_M,
    depthAssumed: safetyDepthM === null,
    draughtM,
    // For a search that has no one time, such as of every course: the worst here within the look-ahead.
    ...(reckoning && levelAhead(reckoning, 0, cpaLimitsOf(settings.limits).seconds)),
    levelAhead,
    airDraughtM: set?.airDraughtM ?? null,
  };
}

export interface Own {
  readonly reckoning: Reckoning;
  /** Centred on own ship, carried forward to now. */
  readonly plane: Plane;
  readonly axis: number | null;
  /** Null while our motion is unknown. */
  readonly shipState: ShipState | null;
  readonly stationary: boolean;
  /** By the officer's word: the profile, or the anchor watch. */
  readonly atAnchor: boolean;
  /** As own transponder sends it. */
  readonly shipType: number | null;
  /** Own ship as each instrument in doubt has it. Alarms are raised on any of them. */
  readonly rivals: readonly Own[];
}

function ownBy(
  state: EngineState,
  reckoning: Reckoning,
  heading: number | null,
  rivals: readonly Own[] = [],
): Own {
  const shipState = shipStateAt(reckoning, state.time, heading, ownDimensions(state));
  return {
    reckoning,
    plane: planeAt(shipState ?? positionAt(reckoning, state.time)),
    axis: axisOf(reckoning, heading),
    shipState,
    stationary: isStationary(reckoning),
    atAnchor: state.settings.profile === 'anchored' || state.settings.anchorWatch !== null,
    shipType: ownIdentity(state)?.shipType ?? null,
    rivals,
  };
}

export function ownOf(state: EngineState): Own | null {
  const { reckoning, verdict } = state.position;
  if (!reckoning) return null;
  const heading = readSensor(state.sensors, 'heading', state.time);
  if (verdict.rivals.length + state.heading.rivals.length === 0) return ownBy(state, reckoning, heading);
  return ownBy(state, reckoning, heading, [
    ...verdict.rivals.map((rival) => ownBy(state, rival, heading)),
    ...state.heading.rivals.map((rival) => ownBy(state, reckoning, rival)),
  ]);
}

export function describeOwn(state: EngineState, { reckoning, plane, axis, shipState }: Own): OwnShip {
  const { position, sensors, time } = state;
  const dimensions = ownDimensions(state);
  const lost = isPositionLost(position, time);
  // Dead reckoning starts afresh at each turn, which makes the last fix no newer.
  const fixedAt = lost ? Math.min(position.heardAt, reckoning.time) : reckoning.time;
  return {
    // A transponder that was never set up sends zero.
    mmsi: ownMmsi(state) || null,
    name: ownIdentity(state)?.name ?? null,
    lat: plane.lat,
    lon: plane.lon,
    sog: reckoning.sog,
    cog: reckoning.cog,
    motionKnown: shipState !== null,
    heading: readSensor(sensors, 'heading', time),
    variation: variationInUse(sensors, time),
    axis,
    turn: readSensor(sensors, 'turn', time),
    waterSpeed: readSensor(sensors, 'waterSpeed', time),
    dimensions,
    hullModel: hullModelOf({ axis, dimensions }),
    source: position.source?.name ?? '',
    ageS: Math.max(0, time - fixedAt) / SECOND,
    lost,
    reckoned: !!position.source?.fault,
    pastTrack: allFixes(position.pastTrack),
    swing: allFixes(state.anchor.swing).map(positionOf),
  };
}

export function windAt({ sensors, position, time }: EngineState, own: Own | null): Wind | null {
  const motion = own && !isPositionLost(position, time) ? own.reckoning : null;
  const axis = own ? own.axis : readSensor(sensors, 'heading', time);
  return windOf(sensors, time, { axis, sog: motion?.sog ?? null, cog: motion?.cog ?? null });
}

/** Where the true wind is from; null unless own ship is under sail and knows it. */
export function sailingWindFrom(state: EngineState, own: Own): number | null {
  return ownTypeOf(state) === 'sail' ? (windAt(state, own)?.trueFrom ?? null) : null;
}
