import { EPSILON } from './epsilon';
import { toWorld, type Pose } from './pose';
import { sphereApproach, sphereGap, type Sphere } from './sphere';
import { add, isZero, length, subtract, vec3, type Vec3 } from './vec3';

/**
 * A body as spheres within spheres. Each sphere wholly covers its own part of the body, and its children
 * share that part between them. A child may bulge out of its parent, but only where there is no body.
 */
export interface SphereTree {
  /** In the body's own frame, so that one tree serves however the body moves and turns. */
  readonly sphere: Sphere;
  readonly children: readonly SphereTree[];
}

/** A box along the axes of a body's own frame, rounded like an Obb if need be. */
export interface LocalBox {
  readonly centre: Vec3;
  readonly halfSize: Vec3;
  readonly rounding?: number;
}

export interface NearestParts {
  /** Never more than the gap between the bodies; negative when the two spheres overlap. */
  readonly gap: number;
  readonly a: SphereTree;
  readonly b: SphereTree;
}

type Pair = [SphereTree, SphereTree];

/** Halves the box across its longest side, `depth` times over. A point or a ball is a single leaf. */
export function buildSphereTree({ centre, halfSize, rounding = 0 }: LocalBox, depth: number): SphereTree {
  const sphere = { centre, radius: length(halfSize) + rounding };
  if (depth <= 0 || isZero(halfSize)) return { sphere, children: [] };

  const shift = quarterOfLongestSide(halfSize);
  const children = [subtract(centre, shift), add(centre, shift)].map((middle) =>
    buildSphereTree({ centre: middle, halfSize: subtract(halfSize, shift), rounding }, depth - 1),
  );
  return { sphere, children };
}

/** A part's sphere in the world. */
export function placedSphere({ sphere }: SphereTree, pose: Pose): Sphere {
  return { centre: toWorld(pose, sphere.centre), radius: sphere.radius };
}

/** Pairs of leaves within `margin` of each other. They include every pair whose parts of the bodies are. */
export function meetingParts(a: SphereTree, aPose: Pose, b: SphereTree, bPose: Pose, margin: number): Pair[] {
  if (sphereGap(placedSphere(a, aPose), placedSphere(b, bPose)) > margin + EPSILON) return [];
  const pairs = descend(a, b);
  if (pairs.length === 0) return [[a, b]];
  return pairs.flatMap(([ofA, ofB]) => meetingParts(ofA, aPose, ofB, bPose, margin));
}

/** The leaves at which the bodies are nearest, by branch and bound. */
export function nearestParts(a: SphereTree, aPose: Pose, b: SphereTree, bPose: Pose): NearestParts {
  const measure = ([ofA, ofB]: Pair): NearestParts => ({
    gap: sphereGap(placedSphere(ofA, aPose), placedSphere(ofB, bPose)),
    a: ofA,
    b: ofB,
  });

  let nearest: NearestParts = { gap: Infinity, a, b };
  const search = (parts: NearestParts): void => {
    if (parts.gap >= nearest.gap) return;
    const finer = descend(parts.a, parts.b).map(measure);
    if (finer.length === 0) nearest = parts;
    // Trying the nearer pair first gives a bound that usually rules out the other.
    finer.sort((one, other) => one.gap - other.gap).forEach(search);
  };
  search(measure([a, b]));
  return nearest;
}

/**
 * Whether two leaves come within `margin` inside `within` seconds, as `b` moves at `velocity` relative to
 * `a`. Never false if the bodies themselves do.
 */
export function treesMeetInMotion(
  a: SphereTree,
  aPose: Pose,
  b: SphereTree,
  bPose: Pose,
  velocity: Vec3,
  options: { readonly margin: number; readonly within: number },
): boolean {
  const { gap } = sphereApproach(placedSphere(a, aPose), placedSphere(b, bPose), velocity, options.within);
  if (gap > options.margin + EPSILON) return false;
  const pairs = descend(a, b);
  return (
    pairs.length === 0 ||
    pairs.some(([ofA, ofB]) => treesMeetInMotion(ofA, aPose, ofB, bPose, velocity, options))
  );
}

/** The pairs one step down, made by opening the larger sphere that can be opened. None for two leaves. */
function descend(a: SphereTree, b: SphereTree): Pair[] {
  const openA = b.children.length === 0 || (a.children.length > 0 && a.sphere.radius >= b.sphere.radius);
  return openA ? a.children.map((child) => [child, b]) : b.children.map((child) => [a, child]);
}

function quarterOfLongestSide({ x, y, z }: Vec3): Vec3 {
  if (y >= x && y >= z) return vec3(0, y / 2, 0);
  return x >= z ? vec3(x / 2, 0, 0) : vec3(0, 0, z / 2);
}
