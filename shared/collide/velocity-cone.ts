import { EPSILON } from './epsilon';
import { coreDifference, extentAlong, type Obb } from './obb';
import { obbDistance } from './obb-distance';
import { clip, square, type Polygon } from './polygon';
import { addScaled, cross, direction, dot, isZero, length, level, scale, UP, type Vec3 } from './vec3';
import { cornersOf, nearestToOrigin, type Zonotope } from './zonotope';

export interface ConeOptions {
  /** The gap to be kept. */
  readonly margin: number;
  /** For how many seconds it is to be kept: more than 0, and Infinity for a cone with a sharp tip. */
  readonly within: number;
  /** The greatest speed of interest. */
  readonly reach: number;
}

/** A rounded tip is drawn with tangents this far apart, which stand off by 0.1% of its radius at most. */
const TIP_STEP_RADIANS = Math.PI / 36;

/** The open end is closed this many times further out than any velocity of interest. */
const OVERREACH = 1.25;

/**
 * The level velocities of `a` that bring it within the margin of `b` in the time allowed; if it is within
 * the margin already, those that close on `b`. The polygon is empty when none is within reach.
 *
 * Its sides are the exact tangents, and its tip errs only outwards. Boxes that tilt, or a `b` that climbs,
 * are judged by their outlines from above and their least difference in height, which also errs outwards.
 */
export function velocityCone(a: Obb, b: Obb, bVelocity: Vec3, options: ConeOptions): Polygon {
  const { margin, within, reach } = options;
  const clearance = margin + a.rounding + b.rounding;
  const headroom = leastHeadroom(a, b, bVelocity.z, within);
  if (headroom > clearance) return [];

  // From above, `a` is a point at the origin that must keep `radius` away from `outline`.
  const outline = fromAbove(coreDifference(a, b));
  const radius = Math.sqrt(clearance ** 2 - headroom ** 2);
  const nearest = nearestToOrigin(outline).point;
  const everything = square(OVERREACH * Math.max(reach, length(bVelocity)));

  if (length(nearest) <= radius + EPSILON) {
    // Only a tilt or a climb can make boxes that are clear look too close from above.
    if (obbDistance(a, b).gap > margin + EPSILON) return everything;
    // Cores that overlap have no nearest points, so their centres say which way is closer, unless they coincide.
    const closer = direction(nearest) ?? direction(outline.centre);
    return closer === null ? [] : clip(everything, closer, dot(closer, bVelocity));
  }

  // To arrive in time, `a` must cover the clear distance that lies along every direction: one half-plane each.
  let cone = everything;
  for (const normal of facingNormals(outline, radius, scale(nearest, 1 / length(nearest)))) {
    const clear = dot(outline.centre, normal) - extentAlong(a, normal) - extentAlong(b, normal) - radius;
    cone = clip(cone, normal, dot(normal, bVelocity) + clear / within);
    if (cone.length === 0) break;
  }
  return cone;
}

/** The least clear height between the cores while `b` climbs at `climb`: 0 if their heights ever overlap. */
function leastHeadroom(a: Obb, b: Obb, climb: number, within: number): number {
  const start = b.pose.position.z - a.pose.position.z;
  const end = climb === 0 ? start : start + climb * within;
  const betweenCentres = Math.max(Math.min(start, end), -Math.max(start, end));
  return Math.max(0, betweenCentres - extentAlong(a, UP) - extentAlong(b, UP));
}

function fromAbove({ centre, generators }: Zonotope): Zonotope {
  return { centre: level(centre), generators: generators.map(level).filter((side) => !isZero(side)) };
}

/**
 * Directions along which the whole outline lies at least `radius` from the origin: `ahead`, to its nearest
 * point; the two extremes, which give the cone's sides; and between them the normals of its straight edges
 * and a fan for its rounded corners. The most telling come first.
 */
function facingNormals(outline: Zonotope, radius: number, ahead: Vec3): Vec3[] {
  const left = cross(UP, ahead);

  let first = -Math.PI / 2;
  let last = Math.PI / 2;
  for (const corner of cornersOf(outline)) {
    const bearing = Math.atan2(dot(corner, left), dot(corner, ahead));
    const spread = Math.acos(radius / length(corner));
    first = Math.max(first, bearing - spread);
    last = Math.min(last, bearing + spread);
  }

  const between = outline.generators.map((edge) => Math.atan(-dot(edge, ahead) / dot(edge, left)));
  if (radius > 0) {
    for (let angle = TIP_STEP_RADIANS; angle < Math.max(-first, last); angle += TIP_STEP_RADIANS) {
      between.push(-angle, angle);
    }
  }

  return [0, first, last, ...between.filter((angle) => first < angle && angle < last)].map((angle) =>
    addScaled(scale(ahead, Math.cos(angle)), left, Math.sin(angle)),
  );
}
