import type { Aabb } from './aabb';
import { EPSILON } from './epsilon';
import type { Sphere } from './sphere';
import { add, addScaled, highest, lowest, subtract, vec3, type Vec3 } from './vec3';

/**
 * The box round everywhere that a sphere goes in a finite number of `seconds`. Bodies that meet at any
 * moment of a step have swept boxes that overlap, however fast or thin they are, and however each turns
 * inside its sphere.
 */
export function sweptBox({ centre, radius }: Sphere, velocity: Vec3, seconds: number): Aabb {
  const end = addScaled(centre, velocity, seconds);
  // Boxes are compared exactly, so they carry the tolerance within which the later stages see a touch.
  const reach = radius + EPSILON;
  const padding = vec3(reach, reach, reach);
  return { min: subtract(lowest(centre, end), padding), max: add(highest(centre, end), padding) };
}
