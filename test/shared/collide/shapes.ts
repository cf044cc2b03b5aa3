// Shapes for the tests: plain ones by hand, and random ones that are often flat, parallel or at rest.

import fc from 'fast-check';
import type { Obb } from '../../../shared/collide/obb';
import { uprightPose, type Pose } from '../../../shared/collide/pose';
import { addScaled, level, scale, vec3, ZERO, type Vec3 } from '../../../shared/collide/vec3';

export function forAll<T>(cases: fc.Arbitrary<T>, check: (value: T) => void, numRuns = 500) {
  fc.assert(fc.property(cases, check), { seed: 1972, numRuns });
}

/** Level, `degrees` clockwise from north. */
export function towards(degrees: number, size = 1) {
  const radians = (degrees * Math.PI) / 180;
  return vec3(size * Math.sin(radians), size * Math.cos(radians), 0);
}

export function hull(position: Vec3, heading: number, length: number, beam: number, height = 0): Obb {
  const halfSize = vec3(beam / 2, length / 2, height / 2);
  return { pose: uprightPose(position, towards(heading)), halfSize, rounding: 0 };
}

export function ball(position: Vec3, radius: number): Obb {
  return { ...hull(position, 0, 0, 0), rounding: radius };
}

export function tiltedPose(position: Vec3, heading: number, pitch: number, roll: number): Pose {
  const turn = (first: Vec3, second: Vec3, degrees: number): [Vec3, Vec3] => {
    const { x: sine, y: cosine } = towards(degrees);
    return [addScaled(scale(first, cosine), second, sine), addScaled(scale(second, cosine), first, -sine)];
  };
  const { axes } = uprightPose(position, towards(heading));
  const [forward, raised] = turn(axes[1], axes[2], pitch);
  const [up, right] = turn(raised, axes[0], roll);
  return { position, axes: [right, forward, up] };
}

/** Evenly spread, unlike `fc.double`, which mostly gives numbers next to zero. */
export const between = (least: number, most: number) =>
  fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((n) => least + ((most - least) * n) / 1e9);

const usually = <T>(usual: fc.Arbitrary<T>, ...awkward: T[]) =>
  fc.oneof({ arbitrary: usual, weight: 3 }, { arbitrary: fc.constantFrom(...awkward), weight: 1 });

const triple = (part: fc.Arbitrary<number>) => fc.tuple(part, part, part).map((parts) => vec3(...parts));

export const size = (most: number) => usually(between(0, most), 0, 0, most / 2);
export const angle = usually(between(0, 360), 0, 90, 30, 30 + 1e-7, 30 + 1e-10);
export const vector = (most: number) => usually(triple(usually(between(-most, most), 0, most / 2)), ZERO);

export const pose = (spread: number) =>
  fc.tuple(vector(spread), angle, usually(angle, 0), usually(angle, 0)).map((parts) => tiltedPose(...parts));

export const sphere = fc.record({ centre: vector(50), radius: size(30) });

const rounding = fc.oneof(fc.constant(0), size(10));

export const tiltedBox = fc.record({ pose: pose(60), halfSize: triple(size(40)), rounding });

export const uprightBox = (spread: number) =>
  fc
    .tuple(vector(spread), angle, size(400), size(60), size(50), rounding)
    .map(([place, heading, length, beam, height, rounding]) => ({
      ...hull(level(place), heading, length, beam, height),
      rounding,
    }));

/** Two boxes with `b` heading for somewhere near `a`, so that hits and near misses are both common. */
export const encounter = fc
  .oneof(
    fc.tuple(tiltedBox, tiltedBox, vector(3), size(0.2)),
    fc.tuple(uprightBox(500), uprightBox(500), vector(20).map(level), size(0.2)),
  )
  .map(([a, b, drift, aim]) => ({
    a,
    b,
    velocity: addScaled(addScaled(drift, a.pose.position, aim), b.pose.position, -aim),
  }));
