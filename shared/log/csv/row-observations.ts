// What one row of a table says, as observations.

import { digestWith } from '../../input/digest';
import { shipOrBeacon } from '../../input/from-ais';
import type { ParticularsObservation, StationReport } from '../../protocol/observation';
import type { Announcements } from './announcements';
import { digestAt } from './cells';
import type { Table } from './columns';
import { particularsColumns, readParticulars } from './particulars';
import type { Row } from './row';

/** More ships than a whole coast's archive has in a day. */
const MAX_REMEMBERED = 50_000;

/** Null if the row has no position. */
export function reportInRow(row: Row, table: Table, stamp: number): StationReport | null {
  const { mmsi, sender, lat, lon } = row;
  if (lat === null || lon === null) return null;
  const classA = sender === 'class-a';
  const fixed = sender === 'base' || sender === 'aton';
  return {
    kind: classA ? shipOrBeacon(mmsi, row.status, row.sog) : sender,
    mmsi,
    own: false,
    fingerprint: fingerprintOf(row),
    particulars: sender === 'aton' ? readParticulars(row.cells, table, sender) : null,
    time: stamp,
    second: null,
    lat,
    lon,
    sog: fixed ? 0 : row.sog,
    cog: fixed ? null : row.cog,
    heading: classA || sender === 'class-b' ? row.heading : null,
    turn: classA ? row.turn : null,
    turning: null,
    status: classA ? row.status : null,
    accurate: false,
    carrierSense: false,
    altitudeM: null,
    coarse: false,
    reckoned: false,
  };
}

/** Gives null unless the row is a ship's, and her particulars are new or due again. */
export function particularsReader(
  table: Table,
  announcements: Announcements,
): (row: Row, time: number) => ParticularsObservation | null {
  const columns = particularsColumns(table);
  // Reading them costs more than all the rest of a row, and they seldom change.
  const lastRead = new Map<number, ParticularsObservation>();
  return ({ mmsi, sender, cells }, time) => {
    if (sender !== 'class-a' && sender !== 'class-b') return null;
    const fingerprint = digestAt(cells, columns);
    if (!announcements.announce(mmsi, fingerprint, time)) return null;
    const last = lastRead.get(mmsi);
    if (last?.fingerprint === fingerprint && last.sender === sender) return last;
    const particulars = readParticulars(cells, table, sender);
    if (!particulars) return null;
    const read = { kind: 'particulars', mmsi, own: false, fingerprint, particulars, sender } as const;
    if (lastRead.size === MAX_REMEMBERED) lastRead.clear();
    lastRead.set(mmsi, read);
    return read;
  };
}

/** The same for one report in two overlapping tables. */
function fingerprintOf({ lat, lon, sog, cog, heading, status }: Row): number {
  let digest = digestWith(digestWith(0, (lat ?? 0) * 1e6), (lon ?? 0) * 1e6);
  digest = digestWith(digestWith(digest, (sog ?? -1) * 10), (cog ?? -1) * 10);
  return digestWith(digestWith(digest, heading ?? -1), status ?? -1) >>> 2;
}
