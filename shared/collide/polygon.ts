import type { Vec2 } from './vec3';

/** A convex polygon, anticlockwise. With no vertices it is empty. */
export type Polygon = Vec2[];

/** The square centred on the origin. */
export function square(halfSide: number): Polygon {
  return [
    { x: -halfSide, y: -halfSide },
    { x: halfSide, y: -halfSide },
    { x: halfSide, y: halfSide },
    { x: -halfSide, y: halfSide },
  ];
}

/** The part of a polygon where `normal · point ≥ least`. */
export function clip(polygon: Polygon, normal: Vec2, least: number): Polygon {
  const kept: Polygon = [];
  let from = polygon.at(-1);
  if (from === undefined) return kept;

  const depth = ({ x, y }: Vec2): number => normal.x * x + normal.y * y - least;
  for (const to of polygon) {
    const fromDepth = depth(from);
    const toDepth = depth(to);
    if (fromDepth * toDepth < 0) {
      const fraction = fromDepth / (fromDepth - toDepth);
      kept.push({ x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction });
    }
    if (toDepth >= 0) kept.push(to);
    from = to;
  }
  return kept;
}
