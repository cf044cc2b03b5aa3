// Eurasia is one ring of a quarter of a million points. To draw a tile of it quickly, a ring is halved
// again and again, and a stretch whose box misses the tile, or is too small to see, becomes one straight
// line. That line stays inside the box, so it changes nothing that shows.

import Flatbush from 'flatbush';
import type { Ring } from './format';

export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** The points from `first` to `last`. Its halves are made when they are first needed. */
interface Stretch extends Box {
  readonly ring: Ring;
  readonly first: number;
  readonly last: number;
  halves: readonly Stretch[] | null;
}

const SHORTEST_STRETCH = 8;

function stretchOf(ring: Ring, first: number, last: number): Stretch {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = first; i <= last; i++) {
    const x = ring[2 * i] ?? 0;
    const y = ring[2 * i + 1] ?? 0;
    minX = Math.min(minX, x);
    maxX = Math.max(maxX, x);
    minY = Math.min(minY, y);
    maxY = Math.max(maxY, y);
  }
  return { minX, minY, maxX, maxY, ring, first, last, halves: null };
}

function sizeOf(box: Box): number {
  return Math.max(box.maxX - box.minX, box.maxY - box.minY);
}

function trace(stretch: Stretch, tile: Box, finest: number, outline: number[]): void {
  const { ring, first, last, minX, minY, maxX, maxY } = stretch;
  const misses = minX > tile.maxX || maxX < tile.minX || minY > tile.maxY || maxY < tile.minY;
  if (misses || sizeOf(stretch) < finest) {
    outline.push(...ring.subarray(2 * last, 2 * last + 2));
  } else if (last - first <= SHORTEST_STRETCH) {
    outline.push(...ring.subarray(2 * first + 2, 2 * last + 2));
  } else {
    const middle = (first + last) >> 1;
    stretch.halves ??= [stretchOf(ring, first, middle), stretchOf(ring, middle, last)];
    for (const half of stretch.halves) trace(half, tile, finest, outline);
  }
}

/** The rings in a tile, each as x and y in turn, with no bend under `finest` and no ring under `smallest`. */
export type Outlines = (tile: Box, finest: number, smallest: number) => number[][];

export function indexOutlines(rings: readonly Ring[]): Outlines {
  if (rings.length === 0) return () => [];
  const wholes = rings.map((ring) => stretchOf(ring, 0, ring.length / 2 - 1));
  const index = new Flatbush(wholes.length);
  for (const { minX, minY, maxX, maxY } of wholes) index.add(minX, minY, maxX, maxY);
  index.finish();

  return (tile, finest, smallest) =>
    index.search(tile.minX, tile.minY, tile.maxX, tile.maxY).flatMap((i) => {
      const whole = wholes[i];
      if (!whole || sizeOf(whole) < smallest) return [];
      const outline = [...whole.ring.subarray(0, 2)];
      trace(whole, tile, finest, outline);
      return [outline];
    });
}
