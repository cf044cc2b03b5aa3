// Own ship's box, swept along a course against the chart. Each edge of a shape is a wall, from the seabed up to
// its depth or from its clearance up to the sky.

import {
  aabb2Around,
  aabb2OfPoints,
  aabb2Union,
  movedAabb2,
  transformedAabb2,
  widenedAabb2,
  type Aabb2,
} from '../collide/aabb2';
import { obbAfter, type Obb } from '../collide/obb';
import { obbDistance } from '../collide/obb-distance';
import { uprightPose } from '../collide/pose';
import { obbFirstContact } from '../collide/separating-axes';
import { level, scale, vec3 } from '../collide/vec3';
import { positionOf, type Position } from '../geo/position';
import { sail, sailBy } from '../geo/rhumb';
import { rounded } from '../geo/units';
import { advanced, cross, polar, type Vector } from '../geo/vector';
import type { Danger } from '../protocol/chart';
import { boxOf, ORIGIN, reachOf } from '../risk/hull';
import type { Atlas } from './atlas';
import type { Edge } from './edges';
import { metresPerUnit, project } from './mercator';
import {
  bars,
  mastheadM,
  minChartedDepthM,
  standsInTheWay,
  sweptHull,
  type ChartedShape,
  type Clearances,
  type WaterLevel,
} from './shapes';

/** A long run is searched a stretch at a time, so that the index gives little that is not near it. */
const STRETCH_M = 250;
/** Charted depths are in tenths of a metre. */
const DEPTH_STEPS_PER_M = 10;
/** Beyond any keel or mast. */
const FAR_M = 1000;
/** Keeps an edge that the hull only just touches inside the box that is searched. */
const ROUNDING_ERROR_M = 0.01;

export interface StraightRun {
  readonly from: Position;
  readonly course: number;
  /** The way that the hull lies, if not along the course. Null if it may lie any way. */
  readonly axis?: number | null;
  readonly lengthM: number;
  /** When it starts and ends, for the tide. */
  readonly seconds?: readonly [from: number, to: number];
}

export interface HazardMeeting {
  readonly shape: ChartedShape;
  /** How far own ship has run by then. */
  readonly alongM: number;
  /** Where the hull touches it. */
  readonly place: () => Position;
  /** That it was judged by. */
  readonly level: WaterLevel;
}

function standing({ pose, halfSize, rounding }: Obb, bottom: number, top: number): Obb {
  return {
    pose: { axes: pose.axes, position: vec3(pose.position.x, pose.position.y, (top + bottom) / 2) },
    halfSize: vec3(halfSize.x, halfSize.y, (top - bottom) / 2),
    rounding,
  };
}

function wallOf(a: Vector, b: Vector, { depthM, clearanceM }: ChartedShape): Obb {
  const lengthM = Math.hypot(b.x - a.x, b.y - a.y);
  const forward = lengthM > 0 ? { x: (b.x - a.x) / lengthM, y: (b.y - a.y) / lengthM } : { x: 0, y: 1 };
  const pose = uprightPose(vec3((a.x + b.x) / 2, (a.y + b.y) / 2, 0), forward);
  return standing(
    { pose, halfSize: vec3(0, lengthM / 2, 0), rounding: 0 },
    clearanceM ?? -FAR_M,
    -(depthM ?? -FAR_M),
  );
}

/** The box round all the water that a hull covers on a straight run. */
function sweptBounds({ pose, halfSize, rounding }: Obb, run: Vector): Aabb2 {
  const atStart = transformedAabb2(aabb2Around(ORIGIN, halfSize.x, halfSize.y), pose);
  return widenedAabb2(aabb2Union(atStart, movedAabb2(atStart, run.x, run.y)), rounding + ROUNDING_ERROR_M);
}

function meetingsOnStretch(
  atlas: Atlas,
  ship: Clearances,
  run: StraightRun,
  wanted: (shape: ChartedShape) => boolean,
): Omit<HazardMeeting, 'level'>[] {
  const { from, course, axis = course, lengthM } = run;
  const dimensions = sweptHull(ship);
  const hull = standing(
    boxOf({ antenna: ORIGIN, axis, dimensions }),
    -minChartedDepthM(ship),
    mastheadM(ship) ?? FAR_M,
  );
  const ahead = polar(course, 1);
  const closing = scale(level(ahead), -1);
  const reachM = reachOf(dimensions);
  const { x, y } = project(from);
  const unitM = metresPerUnit(from.lat);
  const { min, max } = sweptBounds(hull, polar(course, lengthM));
  const searched = aabb2OfPoints([min, max].map((corner) => advanced({ x, y }, corner, 1 / unitM)))!;

  const first = new Map<ChartedShape, Omit<HazardMeeting, 'level'>>();
  const meet = ({ ax, ay, bx, by, tag: shape }: Edge<ChartedShape>): void => {
    const a = { x: (ax - x) * unitM, y: (ay - y) * unitM };
    const b = { x: (bx - x) * unitM, y: (by - y) * unitM };
    const [offA, offB] = [cross(ahead, a), cross(ahead, b)];
    if (Math.min(offA, offB) > reachM || Math.max(offA, offB) < -reachM) return;
    const wall = wallOf(a, b, shape);
    const alongM = obbFirstContact(hull, wall, closing);
    if (alongM === null || alongM > (first.get(shape)?.alongM ?? lengthM)) return;
    const place = (): Position => sailBy(from, obbDistance(obbAfter(hull, level(ahead), alongM), wall).onB);
    first.set(shape, { shape, alongM, place });
  };
  atlas.edgesIn(searched, wanted).forEach(meet);
  return [...first.values()].sort((a, b) => a.alongM - b.alongM);
}

/** The worst level between two distances along a run. */
export function levelOn(ship: Clearances, run: StraightRun, fromM: number, toM: number): WaterLevel {
  const { levelAhead, tideM = 0, riseM = 0 } = ship;
  if (!levelAhead || !run.seconds) return { tideM, riseM };
  const [startS, endS] = run.seconds;
  const fromS = startS + (endS - startS) * (fromM / run.lengthM || 0);
  const toS = startS + (endS - startS) * (toM / run.lengthM || 0);
  const first = levelAhead(sail(run.from, run.course, fromM), fromS, toS);
  const last = levelAhead(sail(run.from, run.course, toM), fromS, toS);
  return { tideM: Math.min(first.tideM, last.tideM), riseM: Math.max(first.riseM, last.riseM) };
}

/** What the hull meets, nearest first. Each shape is given once, and is then added to `met`. */
export function* sweep(
  atlas: Atlas,
  ship: Clearances,
  run: StraightRun,
  met = new Set<ChartedShape>(),
): Generator<HazardMeeting> {
  if (atlas.isEmpty) return;
  let runM = 0;
  let neededBefore = -Infinity;
  do {
    const lengthM = Math.min(STRETCH_M, run.lengthM - runM);
    const from = runM === 0 ? run.from : sail(run.from, run.course, runM);
    const level = levelOn(ship, run, runM, runM + lengthM);
    const afloat = Object.assign({}, ship, level);
    const wanted = (shape: ChartedShape): boolean => standsInTheWay(shape, afloat) && !met.has(shape);
    // A falling tide can make a shoal of the area that the hull is in, with no edge crossed.
    const needed = Math.ceil(minChartedDepthM(afloat) * DEPTH_STEPS_PER_M);
    for (const shape of needed > neededBefore ? atlas.shapesAt(from).filter(wanted) : []) {
      met.add(shape);
      yield { shape, alongM: runM, place: () => positionOf(from), level };
    }
    neededBefore = needed;
    for (const meeting of meetingsOnStretch(atlas, afloat, { ...run, from, lengthM }, wanted)) {
      met.add(meeting.shape);
      yield { shape: meeting.shape, alongM: runM + meeting.alongM, place: meeting.place, level };
    }
    runM += STRETCH_M;
  } while (runM < run.lengthM);
}

/** The first thing that would stop own ship. */
export function firstBar(atlas: Atlas, ship: Clearances, run: StraightRun): HazardMeeting | null {
  for (const meeting of sweep(atlas, ship, run)) if (bars(meeting.shape, ship)) return meeting;
  return null;
}

export function dangerOf({ shape, place, level }: HazardMeeting): Danger {
  const tideM = shape.depthM !== null ? level.tideM : shape.clearanceM !== null ? level.riseM : 0;
  return { ...shape, ...place(), ...(tideM !== 0 && { tideM: rounded(tideM, 2) }) };
}
