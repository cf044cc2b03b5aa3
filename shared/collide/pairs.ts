import Flatbush from 'flatbush';
import type { Aabb } from './aabb';

/** Calls `visit` once for each pair of boxes that overlap, with their places in the list, `i < j`. */
export function forEachOverlappingPair(boxes: readonly Aabb[], visit: (i: number, j: number) => void): void {
  // Flatbush refuses to index nothing.
  if (boxes.length === 0) return;

  const index = new Flatbush(boxes.length);
  for (const { min, max } of boxes) index.add(min.x, min.y, max.x, max.y);
  index.finish();

  // The boxes are taken in the index's own order, where neighbours follow one another, so that each search
  // finds most of its nodes still in the processor's cache.
  index.search(index.minX, index.minY, index.maxX, index.maxY, (i, minX, minY, maxX, maxY) => {
    for (const j of index.search(minX, minY, maxX, maxY)) {
      if (i < j && heightsOverlap(boxes[i]!, boxes[j]!)) visit(i, j);
    }
    return false;
  });
}

function heightsOverlap(a: Aabb, b: Aabb): boolean {
  return a.min.z <= b.max.z && b.min.z <= a.max.z;
}
