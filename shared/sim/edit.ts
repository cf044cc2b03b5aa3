// Changes to a scenario. Each gives a new one and leaves the old as it was, so undo is a list of them.

import { positionOf, type Position } from '../geo/position';
import { runBetween, sail, sailBy } from '../geo/rhumb';
import { METRES_PER_NM, MPS_PER_KNOT } from '../geo/units';
import { difference, directionOf, lengthOf, velocityOf, type Vector } from '../geo/vector';
import { SCENARIO_VERSION, shipsOf, type Scenario, type ScenarioShip } from '../protocol/scenario';
import { passageOf } from './passage';

const FORMAT_VERSION = '0.2.0';
const USUAL_RUN_MIN = 40;

type Waypoint = ScenarioShip['waypoints'][number];

export interface ShipDraft extends Pick<ScenarioShip, 'searoom'> {
  readonly position: Position;
  readonly course: number;
  readonly speed: number;
  /** How long her route is. */
  readonly minutes?: number;
  /** Later courses, in order of time. */
  readonly turns?: readonly { readonly minute: number; readonly course: number }[];
  readonly navStatus?: NonNullable<ScenarioShip['initial']>['navStatus'];
  readonly static?: Partial<ScenarioShip['static']>;
}

function shipFrom(id: number, draft: ShipDraft): ScenarioShip {
  const { position, course, speed, minutes = USUAL_RUN_MIN, turns = [], navStatus, searoom } = draft;
  const waypoints: Waypoint[] = [{ position: { ...positionOf(position) }, leg: { sog: speed } }];
  const legs = speed > 0 ? [{ minute: 0, course }, ...turns] : [];
  legs.forEach((leg, index) => {
    const runM = ((legs[index + 1]?.minute ?? minutes) - leg.minute) * 60 * speed * MPS_PER_KNOT;
    waypoints.push({
      position: { ...sail(waypoints[index]!.position, leg.course, runM) },
      leg: { sog: speed },
    });
  });
  return {
    initial: { heading: course, navStatus: navStatus ?? 'Under way using engine' },
    waypoints,
    static: { ...draft.static, id },
    ...(searoom && { searoom }),
  };
}

export function newScenario(
  title: string,
  own: ShipDraft,
  lesson: Partial<Scenario['searoom']> = {},
): Scenario {
  return {
    version: FORMAT_VERSION,
    title,
    ownShip: shipFrom(1, own),
    targetShips: [],
    searoom: { ...lesson, version: SCENARIO_VERSION },
  };
}

/** The id that `addShip` will give. */
export function nextShipId(scenario: Scenario): number {
  return 1 + Math.max(...shipsOf(scenario).map((ship) => ship.static.id));
}

export function addShip(scenario: Scenario, draft: ShipDraft): Scenario {
  return {
    ...scenario,
    targetShips: [...(scenario.targetShips ?? []), shipFrom(nextShipId(scenario), draft)],
  };
}

/** Her faults go with her. Own ship cannot be removed. */
export function removeShip(scenario: Scenario, id: number): Scenario {
  if (id === scenario.ownShip.static.id) return scenario;
  const { searoom } = scenario;
  const faults = searoom?.faults?.filter(({ fault }) => fault.kind === 'fog' || fault.ship !== id);
  return {
    ...scenario,
    targetShips: scenario.targetShips?.filter((ship) => ship.static.id !== id),
    ...(searoom && faults && { searoom: { ...searoom, faults } }),
  };
}

export function changeShip(
  scenario: Scenario,
  id: number,
  change: (ship: ScenarioShip) => ScenarioShip,
): Scenario {
  const changed = (ship: ScenarioShip): ScenarioShip => (ship.static.id === id ? change(ship) : ship);
  return { ...scenario, ownShip: changed(scenario.ownShip), targetShips: scenario.targetShips?.map(changed) };
}

/** She starts at the first of these, already on the leg to the second. */
function withWaypoints(ship: ScenarioShip, waypoints: Waypoint[]): ScenarioShip {
  const { position: _position, cog: _cog, ...initial } = ship.initial ?? {};
  const [first] = passageOf({ ...ship, initial, waypoints }).legs;
  return { ...ship, waypoints, initial: { ...initial, heading: first?.course ?? passageOf(ship).course } };
}

/** Her start and then her waypoints: what the editor draws, and what its indices count. */
export function waypointsOf(ship: ScenarioShip): Waypoint[] {
  const start = ship.initial?.position;
  const apart = start && lengthOf(runBetween(start, ship.waypoints[0]!.position)) > 1;
  return apart ? [{ position: start }, ...ship.waypoints] : ship.waypoints;
}

function changeWaypoints(
  scenario: Scenario,
  id: number,
  change: (waypoints: Waypoint[]) => Waypoint[],
): Scenario {
  return changeShip(scenario, id, (ship) => withWaypoints(ship, change(waypointsOf(ship))));
}

function placed(waypoint: Waypoint, position: Position): Waypoint {
  return { ...waypoint, position: { ...waypoint.position, ...positionOf(position) } };
}

export function moveWaypoint(scenario: Scenario, id: number, index: number, position: Position): Scenario {
  return changeWaypoints(scenario, id, (all) =>
    all.map((waypoint, at) => (at === index ? placed(waypoint, position) : waypoint)),
  );
}

/** The new waypoint takes that index, and the speed of the leg that it splits or follows. */
export function insertWaypoint(scenario: Scenario, id: number, index: number, position: Position): Scenario {
  return changeWaypoints(scenario, id, (all) => {
    const leg = (all[index] ?? all.at(-1))?.leg ?? undefined;
    return all.toSpliced(index, 0, { position: { ...positionOf(position) }, ...(leg && { leg }) });
  });
}

/** Her last remaining waypoint stays. */
export function removeWaypoint(scenario: Scenario, id: number, index: number): Scenario {
  return changeWaypoints(scenario, id, (all) => (all.length > 1 ? all.toSpliced(index, 1) : all));
}

/** From the start, and on every leg. */
export function setSpeed(scenario: Scenario, id: number, sog: number): Scenario {
  return changeShip(scenario, id, (ship) => ({
    ...ship,
    initial: { ...ship.initial, sog },
    waypoints: ship.waypoints.map(({ leg, ...waypoint }) => ({
      ...waypoint,
      leg: {
        ...leg,
        sog,
        ...(leg?.data?.sog && { data: { ...leg.data, sog: { ...leg.data.sog, value: sog } } }),
      },
    })),
  }));
}

/** Where a ship is to be, if she keeps to her route and cuts no corners. */
export function plannedAt(ship: ScenarioShip, seconds: number): { position: Position; velocity: Vector } {
  const passage = passageOf(ship);
  let from = passage.start;
  let leftS = Math.max(0, seconds - (ship.static.initDelay ?? 0));
  let way: { course: number; speed: number } = passage;
  for (const leg of passage.legs) {
    way = leg;
    const legS = leg.lengthM / (leg.speed * MPS_PER_KNOT);
    if (leftS <= legS) break;
    [from, leftS] = [leg.to, leftS - legS];
  }
  const velocity = velocityOf(way.course, way.speed);
  return { position: sail(from, way.course, lengthOf(velocity) * leftS), velocity };
}

/** Slides her whole route, keeping its courses and speeds, so that she is at a place at a time. */
export function bringTo(scenario: Scenario, id: number, place: Position, seconds: number): Scenario {
  return changeShip(scenario, id, (ship) => {
    const { position } = plannedAt(ship, seconds);
    return withWaypoints(
      ship,
      waypointsOf(ship).map((waypoint) =>
        placed(waypoint, sailBy(place, runBetween(position, waypoint.position))),
      ),
    );
  });
}

export interface Rendezvous {
  readonly afterS: number;
  /** Antenna to antenna; positive when her bearing draws to the left. */
  readonly passNm: number;
  /** Own ship's route is slid too, so that this is where she then is. */
  readonly here?: Position;
}

/** "Make her meet us here in 12 minutes at 0.1 NM." */
export function makeMeet(scenario: Scenario, id: number, { afterS, passNm, here }: Rendezvous): Scenario {
  const moved = here ? bringTo(scenario, scenario.ownShip.static.id, here, afterS) : scenario;
  const target = moved.targetShips?.find((ship) => ship.static.id === id);
  if (!target) return scenario;
  const own = plannedAt(moved.ownShip, afterS);
  // At the closest approach she lies square to her relative motion.
  const square = directionOf(difference(plannedAt(target, afterS).velocity, own.velocity)) + 90;
  return bringTo(moved, id, sail(own.position, square, passNm * METRES_PER_NM), afterS);
}

/** A new ship, placed by her meeting with own ship. */
export function addMeeting(
  scenario: Scenario,
  draft: Omit<ShipDraft, 'position'>,
  rendezvous: Rendezvous,
): Scenario {
  const { position } = plannedAt(scenario.ownShip, rendezvous.afterS);
  return makeMeet(addShip(scenario, { ...draft, position }), nextShipId(scenario), rendezvous);
}
