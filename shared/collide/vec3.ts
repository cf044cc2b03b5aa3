import { EPSILON } from './epsilon';

/** A place or a velocity on the level plane: x east, y north. */
export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

/** A place or a velocity in space: x east, y north, z up. */
export interface Vec3 extends Vec2 {
  readonly z: number;
}

export function vec3(x: number, y: number, z: number): Vec3 {
  return { x, y, z };
}

export const ZERO = vec3(0, 0, 0);
export const UP = vec3(0, 0, 1);

/** The vector with no height: seen from above, or lifted from the plane. */
export function level({ x, y }: Vec2): Vec3 {
  return vec3(x, y, 0);
}

export function add(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

export function scale(vector: Vec3, factor: number): Vec3 {
  return vec3(vector.x * factor, vector.y * factor, vector.z * factor);
}

/** `start + step × factor`: a place after `factor` seconds, when `step` is a velocity. */
export function addScaled(start: Vec3, step: Vec3, factor: number): Vec3 {
  return vec3(start.x + step.x * factor, start.y + step.y * factor, start.z + step.z * factor);
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function length(vector: Vec3): number {
  return Math.sqrt(dot(vector, vector));
}

export function distance(a: Vec3, b: Vec3): number {
  return length(subtract(a, b));
}

export function isZero(vector: Vec3): boolean {
  return dot(vector, vector) <= EPSILON * EPSILON;
}

/** The unit vector, or null for a vector too short to point anywhere. */
export function direction(vector: Vec3): Vec3 | null {
  return isZero(vector) ? null : scale(vector, 1 / length(vector));
}

/** The part of `vector` at right angles to `line`, which must not be zero. */
export function across(vector: Vec3, line: Vec3): Vec3 {
  return addScaled(vector, line, -dot(vector, line) / dot(line, line));
}

/** The lesser of each coordinate. */
export function lowest(a: Vec3, b: Vec3): Vec3 {
  return vec3(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.min(a.z, b.z));
}

/** The greater of each coordinate. */
export function highest(a: Vec3, b: Vec3): Vec3 {
  return vec3(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.max(a.z, b.z));
}
