import { wrap180 } from '../geo/angle';
import { MINUTE, SECOND } from '../geo/units';
import type { Vector } from '../geo/vector';

/** Long enough to average out a seaway's yaw, short enough to follow a real alteration. */
const MEAN_OVER_MS = 45 * SECOND;
const SCATTER_OVER_MS = 3 * MINUTE;

/** Over less than this, a change of course is mostly noise; over more, the turn may be long done. */
const SHORTEST_TURN_MS = 8 * SECOND;
const LONGEST_TURN_MS = 70 * SECOND;

/** How evenly a ship has been going. */
export interface Steadiness {
  /** Her velocity averaged over the last minute or so, in metres a second east and north. */
  x: number;
  y: number;
  /** The mean square of her reports' departures from that average. */
  variance: number;
  /** How much her velocity differed between her last two reports. */
  changeMps: number;
  since: number;
  updatedAt: number;
  /** Her course when last looked at for a turn, and how fast it had then changed. */
  course: number | null;
  courseAt: number;
  courseRate: number;
  /** Degrees a minute, from her courses; zero unless she has turned the same way twice running. */
  turn: number;
  /** Degrees through which her course has gone one way without a check, and `variance` when that began. */
  swing: number;
  varianceBeforeSwing: number;
  /** Her last report had her stopped; and the first that did not, if she has ever been seen to start. */
  stopped: boolean;
  underWaySince: number | null;
}

export function startSteadiness({ x, y }: Vector, course: number | null, time: number): Steadiness {
  return {
    x,
    y,
    variance: 0,
    changeMps: 0,
    since: time,
    updatedAt: time,
    course,
    courseAt: time,
    courseRate: 0,
    turn: 0,
    swing: 0,
    varianceBeforeSwing: 0,
    stopped: false,
    underWaySince: null,
  };
}

export function observeWay(steadiness: Steadiness, stopped: boolean, time: number): void {
  if (steadiness.stopped && !stopped) steadiness.underWaySince = time;
  steadiness.stopped = stopped;
}

/** `course` is null for a ship too slow for it to mean anything. */
export function observe(steadiness: Steadiness, velocity: Vector, course: number | null, time: number): void {
  const elapsed = time - steadiness.updatedAt;
  if (elapsed <= 0) return;
  // A new track averages all its reports equally, so that the first does not count for too much.
  const known = time - steadiness.since;
  const east = velocity.x - steadiness.x;
  const north = velocity.y - steadiness.y;
  const meanShare = elapsed / (elapsed + Math.min(known, MEAN_OVER_MS));
  const scatterShare = elapsed / (elapsed + Math.min(known, SCATTER_OVER_MS));
  steadiness.x += east * meanShare;
  steadiness.y += north * meanShare;
  steadiness.variance += (east * east + north * north - steadiness.variance) * scatterShare;
  steadiness.updatedAt = time;
  observeCourse(steadiness, course, time);
}

function observeCourse(steadiness: Steadiness, course: number | null, time: number): void {
  const elapsed = time - steadiness.courseAt;
  if (elapsed < SHORTEST_TURN_MS) return;
  const rate =
    course === null || steadiness.course === null || elapsed > LONGEST_TURN_MS
      ? 0
      : (wrap180(course - steadiness.course) * MINUTE) / elapsed;
  const sustained = rate * steadiness.courseRate > 0;
  steadiness.turn = sustained
    ? Math.sign(rate) * Math.min(Math.abs(rate), Math.abs(steadiness.courseRate))
    : 0;
  steadiness.swing = (sustained ? steadiness.swing : 0) + (rate * elapsed) / MINUTE;
  if (!sustained) steadiness.varianceBeforeSwing = steadiness.variance;
  steadiness.course = course;
  steadiness.courseAt = time;
  steadiness.courseRate = rate;
}
