// The sea as it really is at one second, and what one bridge can tell of it. A run is marked from these.

import { distanceM } from '../geo/plane';
import { METRES_PER_NM } from '../geo/units';
import type { WorkedPlot } from '../protocol/plotting';
import type { OwnShipSettings } from '../protocol/settings';
import type { Fate, RemainingRoute } from '../protocol/truth';
import type { ShipState } from '../risk/ship-state';
import { ownTypeOf } from './conduct';
import { isSeen, plottedBy, statusSeen, type PlottedBy } from './lookout';
import { ownSignalsOf, type OwnSignals } from './signals/hearing';
import { controlsOf, groundMotionOf, routeOf, shipStateOf, toGoM, type Ship } from './ship';
import { isVisibilityRestricted, safeSpeedOf, shipOf, shipsAtSea, timeOf, type World } from './world';

export const SNAPSHOT_EVERY_S = 5;
/** A day's run through a crowded port must still fit in memory. */
const KEPT = { ships: 60, withinM: 16 * METRES_PER_NM, waypoints: 20 };

export interface OwnSnapshot extends ShipState {
  /** Over the ground. */
  readonly course: number;
  readonly speed: number;
  readonly waterSpeed: number;
  /** What the engine is rung for, through the water. An earlier run's snapshots lack it. */
  readonly rungSpeed?: number;
  readonly turnPerS: number;
  readonly type: OwnShipSettings['type'];
  /** Helm and engine are both left to the passage plan. */
  readonly onRoute: boolean;
  readonly leg: number;
  readonly route: RemainingRoute;
  /** By way of every waypoint that is left. */
  readonly toGoM: number;
  readonly fate: Fate | null;
}

export interface ShipSnapshot extends ShipState {
  /** As in the scenario. */
  readonly id: number;
  readonly name: string;
  readonly status: number;
  readonly shipType: number;
  readonly plotted: PlottedBy | null;
  readonly inSight: boolean;
  /** Her status, if her lights or shapes tell it. */
  readonly statusSeen: number | null;
}

/** Plain JSON, which shares nothing that the world may change. */
export interface Snapshot {
  readonly time: number;
  readonly timeIsUp: boolean;
  readonly inFog: boolean;
  /** Null unless the visibility is restricted. */
  readonly safeSpeed: number | null;
  readonly own: OwnSnapshot;
  /** Only in an exercise that marks them. */
  readonly signals?: OwnSignals;
  readonly ships: readonly ShipSnapshot[];
  /** A radar plot that the trainee handed in at this second. */
  readonly handedIn?: WorkedPlot;
}

/** The last second of a run has one too. */
export function isSnapshotDue({ second }: World): boolean {
  return second % SNAPSHOT_EVERY_S === 0;
}

function ownSnapshotOf(own: Ship, { current }: World): OwnSnapshot {
  const { cog, sog } = groundMotionOf(own);
  const route = routeOf(own);
  // Adding fields after a spread is many times slower, and a run takes thousands of snapshots.
  return Object.assign(shipStateOf(own), {
    course: cog,
    speed: sog,
    waterSpeed: own.waterSpeed,
    rungSpeed: controlsOf(own, current).waterSpeed,
    turnPerS: own.turnPerS,
    type: ownTypeOf(own),
    onRoute: own.steering.type === 'resume' && own.orderedSpeed === null,
    leg: own.leg,
    route: { ...route, waypoints: route.waypoints.slice(0, KEPT.waypoints) },
    toGoM: toGoM(own),
    fate: own.fate,
  });
}

export function snapshotOf(world: World, id: number): Snapshot {
  const own = shipOf(world, id);
  const near = shipsAtSea(world)
    .map((ship) => ({ ship, rangeM: distanceM(own, ship) }))
    .filter(({ ship, rangeM }) => ship !== own && rangeM <= KEPT.withinM)
    .sort((a, b) => a.rangeM - b.rangeM)
    .slice(0, KEPT.ships);
  return {
    time: timeOf(world),
    timeIsUp: world.second >= world.lengthS,
    inFog: isVisibilityRestricted(world),
    safeSpeed: safeSpeedOf(world, own),
    own: ownSnapshotOf(own, world),
    ...(world.soundSignals && { signals: ownSignalsOf(world, own, SNAPSHOT_EVERY_S) }),
    ships: near.map(({ ship }) =>
      Object.assign(shipStateOf(ship), {
        id: ship.id,
        name: ship.particulars.name,
        status: ship.status,
        shipType: ship.particulars.shipType,
        plotted: plottedBy(world, ship),
        inSight: isSeen(world, own, ship),
        statusSeen: statusSeen(world, own, ship),
      }),
    ),
  };
}
