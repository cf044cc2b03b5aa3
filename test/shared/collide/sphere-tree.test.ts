import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Obb } from '../../../shared/collide/obb';
import { obbDistance } from '../../../shared/collide/obb-distance';
import { toWorld } from '../../../shared/collide/pose';
import { sphereApproach, sphereGap } from '../../../shared/collide/sphere';
import {
  buildSphereTree,
  meetingParts,
  nearestParts,
  placedSphere,
  treesMeetInMotion,
  type SphereTree,
} from '../../../shared/collide/sphere-tree';
import { add, distance, vec3, ZERO } from '../../../shared/collide/vec3';
import { ball, between, encounter, forAll, hull, size, tiltedBox, vector } from './shapes';

const treeOf = (box: Obb, depth = 3) => buildSphereTree({ ...box, centre: ZERO }, depth);
const leaves = (tree: SphereTree): SphereTree[] =>
  tree.children.length === 0 ? [tree] : tree.children.flatMap(leaves);
const leafPairs = (a: SphereTree, b: SphereTree) =>
  leaves(a).flatMap((ofA) => leaves(b).map((ofB) => [ofA, ofB] as const));

/** The part of a box that a leaf stands for. All leaves are of one size, and the last lies in the far corner. */
function partOf(box: Obb, tree: SphereTree, leaf: SphereTree): Obb {
  const { x, y, z } = leaves(tree).at(-1)!.sphere.centre;
  return {
    pose: { ...box.pose, position: toWorld(box.pose, leaf.sphere.centre) },
    halfSize: add(box.halfSize, vec3(-x, -y, -z)),
    rounding: box.rounding,
  };
}

describe('a sphere tree', () => {
  it('splits the longest side', () => {
    const tree = buildSphereTree({ centre: vec3(0, 100, 0), halfSize: vec3(30, 80, 0) }, 3);
    expect(leaves(tree).map(({ sphere }) => [sphere.centre.x, sphere.centre.y, sphere.radius])).toEqual(
      [40, 80, 120, 160].flatMap((y) => [
        [-15, y, 25],
        [15, y, 25],
      ]),
    );
  });

  it('is one leaf for a ball', () => {
    expect(treeOf(ball(ZERO, 5))).toEqual({ sphere: { centre: ZERO, radius: 5 }, children: [] });
  });

  it('covers its whole box at every depth', () => {
    const fraction = fc.oneof(between(-1, 1), fc.constantFrom(-1, 0, 1));
    forAll(
      fc.tuple(tiltedBox, vector(50), fc.nat(6), fraction, fraction, fraction),
      ([{ halfSize, rounding }, centre, depth, x, y, z]) => {
        const point = add(centre, vec3(x * halfSize.x, y * halfSize.y, z * halfSize.z));
        const spheres = leaves(buildSphereTree({ centre, halfSize, rounding }, depth)).map(
          (leaf) => leaf.sphere,
        );
        const cover = Math.max(...spheres.map((sphere) => sphere.radius - distance(point, sphere.centre)));
        expect(cover).toBeGreaterThan(rounding - 1e-9);
      },
    );
  });
});

describe('two sphere trees', () => {
  it('name the parts that meet', () => {
    const [a, b] = [hull(ZERO, 0, 400, 20), hull(vec3(60, 175, 0), 270, 100, 10)];
    const parts = meetingParts(treeOf(a), a.pose, treeOf(b, 1), b.pose, 0);
    expect(parts.map((pair) => pair.map((part) => part.sphere.centre.y))).toEqual([[175, 25]]);
  });

  it('report every pair of parts within the margin, and no pair of spheres beyond it', () => {
    forAll(
      fc.tuple(encounter, size(60)),
      ([{ a, b }, margin]) => {
        const [aTree, bTree] = [treeOf(a), treeOf(b)];
        const reported = meetingParts(aTree, a.pose, bTree, b.pose, margin);
        const wrong = leafPairs(aTree, bTree).filter(([ofA, ofB]) =>
          reported.some((pair) => pair[0] === ofA && pair[1] === ofB)
            ? sphereGap(placedSphere(ofA, a.pose), placedSphere(ofB, b.pose)) > margin + 1e-9
            : obbDistance(partOf(a, aTree, ofA), partOf(b, bTree, ofB)).gap <= margin,
        );
        expect(wrong).toEqual([]);
      },
      300,
    );
  });

  it('are nearest at a gap between that of the nearest leaves and that of the boxes', () => {
    forAll(encounter, ({ a, b }) => {
      const [aTree, bTree] = [treeOf(a), treeOf(b)];
      const gapOf = (ofA: SphereTree, ofB: SphereTree) =>
        sphereGap(placedSphere(ofA, a.pose), placedSphere(ofB, b.pose));
      const nearest = nearestParts(aTree, a.pose, bTree, b.pose);
      expect([...nearest.a.children, ...nearest.b.children]).toEqual([]);
      expect(nearest.gap).toBe(gapOf(nearest.a, nearest.b));
      expect(nearest.gap).toBeGreaterThanOrEqual(
        Math.min(...leafPairs(aTree, bTree).map((pair) => gapOf(...pair))),
      );
      expect(nearest.gap).toBeLessThan(obbDistance(a, b).gap + 1e-9);
    });
  });

  it('meet in motion only if two of their leaves do', () => {
    forAll(fc.tuple(encounter, size(30), size(60)), ([{ a, b, velocity }, margin, within]) => {
      const [aTree, bTree] = [treeOf(a), treeOf(b)];
      fc.pre(treesMeetInMotion(aTree, a.pose, bTree, b.pose, velocity, { margin, within }));
      const gaps = leafPairs(aTree, bTree).map(
        ([ofA, ofB]) =>
          sphereApproach(placedSphere(ofA, a.pose), placedSphere(ofB, b.pose), velocity, within).gap,
      );
      expect(Math.min(...gaps)).toBeLessThanOrEqual(margin + 1e-9);
    });
  });
});
