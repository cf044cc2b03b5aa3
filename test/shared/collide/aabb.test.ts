import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  aabbIntersection,
  aabbOfPoints,
  aabbsOverlap,
  aabbUnion,
  transformedAabb,
  type Aabb,
} from '../../../shared/collide/aabb';
import {
  aabb2Intersection,
  aabb2OfPoints,
  aabb2sOverlap,
  aabb2Union,
  transformedAabb2,
} from '../../../shared/collide/aabb2';
import { forEachOverlappingPair } from '../../../shared/collide/pairs';
import { toWorld, uprightPose } from '../../../shared/collide/pose';
import { sweptBox } from '../../../shared/collide/swept';
import { addScaled, distance, vec3, type Vec3 } from '../../../shared/collide/vec3';
import { between, forAll, pose, sphere, vector } from './shapes';

// On a small grid, boxes often just touch, and every point that they share can be listed.
const STEPS = [0, 1, 2, 3, 4];
const GRID = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z) => vec3(x, y, z))));
const gridPoints = fc.array(fc.constantFrom(...GRID), { minLength: 1, maxLength: 4 });
const gridBox = gridPoints.map((points) => aabbOfPoints(points)!);

const AXES = ['x', 'y', 'z'] as const;
const holds = ({ min, max }: Aabb, point: Vec3) =>
  AXES.every((axis) => min[axis] <= point[axis] && point[axis] <= max[axis]);
const corners = ({ min, max }: Aabb) =>
  [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => vec3(x, y, z))));

function expectBoxRound(box: Aabb, points: Vec3[]) {
  const round = aabbOfPoints(points)!;
  expect(distance(box.min, round.min) + distance(box.max, round.max)).toBeLessThan(1e-8);
}

describe('boxes', () => {
  it('fit their points tightly', () => {
    forAll(gridPoints, (points) => {
      const { min, max } = aabbOfPoints(points)!;
      for (const axis of AXES) {
        const sorted = points.map((point) => point[axis]).sort((a, b) => a - b);
        expect([min[axis], max[axis]]).toEqual([sorted[0], sorted.at(-1)]);
      }
    });
    expect(aabbOfPoints([])).toBeNull();
  });

  it('overlap in the points that they share, and unite round the points of either', () => {
    forAll(fc.tuple(gridBox, gridBox), ([a, b]) => {
      const shared = GRID.filter((point) => holds(a, point) && holds(b, point));
      expect(aabbsOverlap(a, b)).toBe(shared.length > 0);
      expect(aabbIntersection(a, b)).toEqual(aabbOfPoints(shared));
      expect(aabbUnion(a, b)).toEqual(aabbOfPoints([...corners(a), ...corners(b)]));
    });
  });

  it('transform to the box round their transformed corners', () => {
    forAll(fc.tuple(gridBox, pose(50)), ([box, pose]) => {
      expectBoxRound(
        transformedAabb(box, pose),
        corners(box).map((corner) => toWorld(pose, corner)),
      );
    });
  });

  it('sweep round a sphere at every moment of a step, and no further', () => {
    forAll(fc.tuple(sphere, vector(50), between(0, 60)), ([sphere, velocity, seconds]) => {
      const { centre, radius } = sphere;
      const extremes = STEPS.flatMap((step) =>
        corners({ min: vec3(-1, -1, -1), max: vec3(1, 1, 1) }).map((corner) =>
          addScaled(addScaled(centre, velocity, (seconds * step) / 4), corner, radius),
        ),
      );
      const box = sweptBox(sphere, velocity, seconds);
      expect(extremes.every((point) => holds(box, point))).toBe(true);
      expectBoxRound(box, extremes);
    });
  });
});

describe('rectangles', () => {
  const rectangle = (x0: number, y0: number, x1: number, y1: number) => ({
    min: { x: x0, y: y0 },
    max: { x: x1, y: y1 },
  });
  const wide = rectangle(0, 0, 4, 2);

  it('fit their points', () => {
    expect(
      aabb2OfPoints([
        { x: 4, y: 0 },
        { x: 0, y: 1 },
        { x: 1, y: 2 },
      ]),
    ).toEqual(wide);
    expect(aabb2OfPoints([])).toBeNull();
  });

  it.each([
    {
      name: 'cross',
      other: rectangle(1, -1, 2, 3),
      shared: rectangle(1, 0, 2, 2),
      union: rectangle(0, -1, 4, 3),
    },
    {
      name: 'touch',
      other: rectangle(4, 2, 5, 5),
      shared: rectangle(4, 2, 4, 2),
      union: rectangle(0, 0, 5, 5),
    },
    { name: 'lie apart', other: rectangle(0, 3, 1, 4), shared: null, union: rectangle(0, 0, 4, 4) },
  ])('$name', ({ other, shared, union }) => {
    expect(aabb2sOverlap(wide, other)).toBe(shared !== null);
    expect(aabb2Intersection(wide, other)).toEqual(shared);
    expect(aabb2Union(wide, other)).toEqual(union);
  });

  it('turn and move', () => {
    const facingEast = uprightPose(vec3(10, 10, 7), { x: 1, y: 0 });
    expect(transformedAabb2(wide, facingEast)).toEqual(rectangle(10, 6, 12, 10));
  });
});

describe('overlapping pairs', () => {
  const pairsOf = (boxes: Aabb[]) => {
    const pairs: [number, number][] = [];
    forEachOverlappingPair(boxes, (i, j) => pairs.push([i, j]));
    return pairs.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  };

  it('are none among no boxes', () => {
    expect(pairsOf([])).toEqual([]);
  });

  const scattered = fc
    .tuple(sphere, vector(20), vector(500))
    .map(([{ centre, radius }, velocity, shift]) =>
      sweptBox({ centre: addScaled(centre, shift, 1), radius }, velocity, 5),
    );

  it.each([
    { name: 'touching and identical boxes', box: gridBox, maxLength: 60 },
    { name: 'scattered sweeps', box: scattered, maxLength: 600 },
  ])('are those of brute force, each once, among $name', ({ box, maxLength }) => {
    forAll(
      fc.array(box, { maxLength, size: 'max' }),
      (boxes) => {
        const expected = boxes.flatMap((a, i) =>
          boxes.flatMap((b, j) => (i < j && aabbsOverlap(a, b) ? [[i, j]] : [])),
        );
        expect(pairsOf(boxes)).toEqual(expected);
      },
      20,
    );
  });
});
