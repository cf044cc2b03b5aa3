// Whether a column's times are those of the fixes, judged by how far the ships go between them.

import { RADIANS_PER_DEGREE } from '../../geo/angle';
import { HOUR } from '../../geo/units';
import { cellAt, degreesAt, measureAt, type Cells } from './cells';
import type { Table } from './columns';

const MIN_MOVES = 5;
const MIN_SPEED_KN = 2;
/** How many times too fast or too slow a move may be. */
const SPEED_FACTOR = 1.5;
const MIN_MOVE_NM = 0.01;

/** The share of ships' moves that these times cannot explain. Zero if too few ships move to tell. */
export function misfitShare(
  { columns, factors }: Table,
  rows: readonly Cells[],
  timeOf: (cells: Cells) => number | null,
): number {
  const before = new Map<string, { lat: number; lon: number; time: number | null }>();
  let moves = 0;
  let misfits = 0;
  for (const cells of rows) {
    const [lat, lon] = [degreesAt(cells, columns.lat), degreesAt(cells, columns.lon)];
    if (lat === null || lon === null) continue;
    const [ship, time] = [cellAt(cells, columns.mmsi), timeOf(cells)];
    const last = before.get(ship);
    before.set(ship, { lat, lon, time });
    const movedNm = last
      ? 60 * Math.hypot(lat - last.lat, (lon - last.lon) * Math.cos(lat * RADIANS_PER_DEGREE))
      : 0;
    if (!last || movedNm < MIN_MOVE_NM) continue;
    moves++;
    const hours = Math.abs((time ?? NaN) - (last.time ?? NaN)) / HOUR;
    const sog = measureAt(cells, columns.sog, factors.sog) ?? 0;
    const ratio = sog < MIN_SPEED_KN ? 1 : movedNm / (sog * hours);
    if (!(hours > 0 && ratio < SPEED_FACTOR && ratio > 1 / SPEED_FACTOR)) misfits++;
  }
  return moves < MIN_MOVES ? 0 : misfits / moves;
}
