// The tick's work on the route that is followed: which leg we are on, and what must be said about it.

import { arrivalNotice, turnNotice, watchTrack, type OnRoute } from '../alert/route-alerts';
import { alertOn } from '../alert/subject';
import { angleBetween } from '../geo/angle';
import type { Position } from '../geo/position';
import { legBetween, rhumbPieces, type RoutePoint } from '../geo/route-legs';
import { clamp, MPS_PER_KNOT } from '../geo/units';
import type { AlertSubject } from '../protocol/alert';
import { DIRECT_ROUTE_ID, type FollowedRoute } from '../protocol/route';
import { handlingOf } from '../risk/handling';
import { firstWaypoint, sameLegIn } from '../track/route-joining';
import { distanceFromLegM, limitAtM, NEAR_LEG_M, nextWaypoint, onLeg } from '../track/route-progress';
import { isOwnBridge } from '../track/tracker-state';
import type { Own } from './own-ship';
import { newRouteWatch, type EngineState } from './state';

function cogOf(own: Own): number | null {
  return own.stationary ? null : own.reckoning.cog;
}

/** The waypoint that the officer chose to make for, until own ship comes onto its leg. */
function directOf({ settings, routeWatch }: EngineState): number | null {
  const { route } = settings;
  return route && (!routeWatch.joined || route.id === DIRECT_ROUTE_ID) ? route.from : null;
}

export function keepToRoute(state: EngineState, own: Own | null): void {
  const { chart, settings, routeWatch } = state;
  const { route } = settings;
  if (!route || !own || !(isOwnBridge(state) || state.pinned.route)) return;
  const cog = cogOf(own);
  // A place that we go straight to may be a person in the water: once we draw away, it is to be reached again.
  const next = (route.id === DIRECT_ROUTE_ID ? null : chart.next) ?? firstWaypoint(route, own.plane, cog);
  const leg = routeWatch.joined ? null : onLeg(route, next, own.plane);
  if (leg && leg.toGoM > 0)
    routeWatch.joined = distanceFromLegM(leg) <= (limitAtM(route, next, leg.crossTrackM) ?? NEAR_LEG_M);
  chart.next = nextWaypoint(route, next, { own: own.plane, cog, direct: directOf(state) });
}

/** Call it before the settings change. An edit to the route that is followed keeps our place in its order. */
export function changeRoute(state: EngineState, after: FollowedRoute | null): void {
  const { chart, settings } = state;
  const before = settings.route;
  const keyOf = (route: FollowedRoute | null): string =>
    JSON.stringify([route?.id, route?.from, route?.waypoints]);
  if (keyOf(before) === keyOf(after)) return;
  const edited = before && after?.id === before.id && after.from === null;
  const moved = JSON.stringify(before?.waypoints) !== JSON.stringify(after?.waypoints);
  chart.next = edited && moved && chart.next !== null ? sameLegIn(before, chart.next, after) : null;
  state.routeWatch = newRouteWatch();
}

/** An ocean leg has a thousand pieces, so they are worked out once. */
const pieces = new WeakMap<Position, Position[]>();

function piecesOf(from: Position, to: RoutePoint): Position[] {
  const known = pieces.get(to) ?? rhumbPieces(from, to);
  pieces.set(to, known);
  return known;
}

/** The route as rhumb lines, for looking along it: great circles on this leg and the next are cut into pieces. */
export function followingOf(
  { settings: { route }, chart: { next } }: EngineState,
  own: Own | null,
): { readonly route: FollowedRoute; readonly next: number } | null {
  if (!route || next === null) return null;
  const { waypoints } = route;
  if (!own || !(waypoints[next]?.greatCircle || waypoints[next + 1]?.greatCircle)) return { route, next };
  const [present = [], beyond = []] = [next, next + 1].map((index) => {
    const [from, to] = [waypoints[index - 1], waypoints[index]];
    return from && to ? piecesOf(from, to) : waypoints.slice(index, index + 1);
  });
  const leg = onLeg(route, next, own.plane);
  const sailed = leg ? Math.floor((1 - leg.toGoM / leg.lengthM) * present.length) || 0 : 0;
  return {
    route: {
      ...route,
      waypoints: [...waypoints.slice(0, next), ...present, ...beyond, ...waypoints.slice(next + 2)],
    },
    next: next + clamp(sailed, 0, present.length - 1),
  };
}

export function routeConditions(state: EngineState, own: Own | null): AlertSubject[] {
  const { settings, chart, routeWatch, time } = state;
  const { route } = settings;
  const { next } = chart;
  const waypoint = next === null ? undefined : route?.waypoints[next];
  if (!route || !own || next === null || !waypoint) return [];
  const cog = cogOf(own);
  const on: OnRoute = {
    route,
    next,
    own: own.plane,
    speedMps: cog === null ? 0 : (own.reckoning.sog ?? 0) * MPS_PER_KNOT,
    closing: cog !== null && angleBetween(cog, legBetween(own.plane, waypoint).course) < 90,
    handling: handlingOf(own.shipState?.dimensions ?? null, 'channel'),
  };
  const offTrack = next === directOf(state) ? null : watchTrack(routeWatch.offTrack, on, time);
  const found: AlertSubject[] = [];
  if (offTrack) found.push(alertOn('off-track', 'warning', 'own', offTrack));
  const turn = turnNotice(routeWatch.notices, on);
  if (turn) found.push(alertOn('waypoint', 'caution', next, turn));
  const arrival = arrivalNotice(routeWatch.notices, on);
  if (arrival) found.push(alertOn('waypoint', 'caution', 'arrival', arrival));
  return found;
}
