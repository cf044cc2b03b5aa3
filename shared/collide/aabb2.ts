// A rectangle is a box of no height, so each function here is its namesake in aabb.ts, seen from above.

import {
  aabbIntersection,
  aabbOfPoints,
  aabbsOverlap,
  aabbUnion,
  transformedAabb,
  type Aabb,
  type Aabb2,
} from './aabb';
import type { Pose } from './pose';
import { level, type Vec2 } from './vec3';

/** The rectangle that a box covers, seen from above. */
export function footprint({ min, max }: Aabb): Aabb2 {
  return { min: { x: min.x, y: min.y }, max: { x: max.x, y: max.y } };
}

export function aabb2OfPoints(points: readonly Vec2[]): Aabb2 | null {
  const box = aabbOfPoints(points.map(level));
  return box && footprint(box);
}

export function aabb2sOverlap(a: Aabb2, b: Aabb2): boolean {
  return aabbsOverlap(flatBox(a), flatBox(b));
}

export function aabb2Intersection(a: Aabb2, b: Aabb2): Aabb2 | null {
  const box = aabbIntersection(flatBox(a), flatBox(b));
  return box && footprint(box);
}

export function aabb2Union(a: Aabb2, b: Aabb2): Aabb2 {
  return footprint(aabbUnion(flatBox(a), flatBox(b)));
}

export function transformedAabb2(rectangle: Aabb2, pose: Pose): Aabb2 {
  return footprint(transformedAabb(flatBox(rectangle), pose));
}

function flatBox({ min, max }: Aabb2): Aabb {
  return { min: level(min), max: level(max) };
}
