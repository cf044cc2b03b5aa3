// The cells of one row, as what a station reported. Whatever is not there stays null.

import { stationKindOf } from '../../ais/mmsi';
import { numberIn } from '../../input/json-ais';
import { listed } from '../../nmea/tenths';
import { cellAt, degreesAt, identifierAt, keyOf, measureAt, memoize, type Cells } from './cells';
import { degreesOf } from './numbers';
import { statusOf } from './codes';
import type { TableDialect } from './table-types';

export type Sender = 'class-a' | 'class-b' | 'base' | 'aton' | 'aircraft';

export interface Row {
  readonly mmsi: number;
  readonly sender: Sender;
  readonly lat: number | null;
  readonly lon: number | null;
  readonly sog: number | null;
  readonly cog: number | null;
  readonly heading: number | null;
  readonly turn: number | null;
  readonly status: number | null;
  /** For her particulars, which are read only when they are due. */
  readonly cells: Cells;
}

/** A course is twelve bits of tenths, which MarineCadastre once read as signed. */
const COURSE_WRAP = 409.6;

/** Null if the row has no MMSI. */
export function readRow(cells: Cells, table: TableDialect): Row | null {
  const { columns, factors } = table;
  const mmsi = numberIn(identifierAt(cells, columns.mmsi), 1, 999_999_999);
  if (mmsi === null) return null;
  const sender = senderOf(mmsi, cellAt(cells, columns.station), cellAt(cells, columns.messageType));
  const { lat, lon } = placeOf(cells, table);
  const placed = lat !== null && lon !== null;
  return {
    mmsi,
    sender,
    lat: placed ? lat : null,
    lon: placed ? lon : null,
    sog: listed(
      numberIn(measureAt(cells, columns.sog, factors.sog), 0, sender === 'aircraft' ? 1022 : 102.2),
    ),
    cog: courseOf(
      numberIn(measureAt(cells, columns.cog, factors.cog), table.wrappedCourses ? -204.8 : 0, 360),
    ),
    heading: numberIn(measureAt(cells, columns.heading, factors.heading), 0, 359.99),
    turn: turnOf(numberIn(measureAt(cells, columns.turn), -709, 709)),
    status: statusOf(cellAt(cells, columns.status)),
    cells,
  };
}

const POINT = /POINT ?Z? ?\(\s*(\S+) ([^\s)]+)/i;

export function placeOf(
  cells: Cells,
  { columns, factors, eastTo360 }: TableDialect,
): Pick<Row, 'lat' | 'lon'> {
  if (columns.lat === undefined || columns.lon === undefined) {
    const [, lon = '', lat = ''] = POINT.exec(cellAt(cells, columns.point)) ?? [];
    return { lat: numberIn(degreesOf(lat), -90, 90), lon: numberIn(degreesOf(lon), -180, 180) };
  }
  const lat = signed(degreesAt(cells, columns.lat, columns.northSouth), factors.lat);
  const lon = signed(degreesAt(cells, columns.lon, columns.eastWest), factors.lon);
  const west = eastTo360 && lon !== null && lon > 180 && lon <= 360;
  return { lat: numberIn(lat, -90, 90), lon: west ? lon - 360 : numberIn(lon, -180, 180) };
}

/** The hemisphere may be in the heading. */
function signed(degrees: number | null, factor = 1): number | null {
  return degrees === null ? null : degrees * (degrees > 0 ? factor : Math.abs(factor));
}

function courseOf(written: number | null): number | null {
  if (written === null) return null;
  const course = written < 0 ? written + COURSE_WRAP : written;
  return course < 359.99 ? listed(course) : null;
}

/** Some tables keep the codes for "no sensor" and "not available" among the rates. */
function turnOf(written: number | null): number | null {
  return written === null || written === -128 || Math.abs(written) === 127 ? null : written;
}

const SENDERS = new Map<string, Sender>([
  ...['a', 'classa', '1', '2', '3', '5'].map((key) => [key, 'class-a'] as const),
  ...['b', 'classb', '18', '19', '24'].map((key) => [key, 'class-b'] as const),
  ...['basestation', 'base', '4'].map((key) => [key, 'base'] as const),
  ...['aton', 'aidtonavigation', '21'].map((key) => [key, 'aton'] as const),
  ...['sarairborne', 'saraircraft', '9'].map((key) => [key, 'aircraft'] as const),
]);

const senderNamed = memoize((cell) => SENDERS.get(keyOf(cell)) ?? null);

function senderOf(mmsi: number, stationCell: string, messageType: string): Sender {
  const named = (stationCell && senderNamed(stationCell)) || (messageType && SENDERS.get(messageType));
  if (named) return named;
  const station = stationKindOf(mmsi);
  if (station === 'aton') return 'aton';
  return station === 'shore' ? 'base' : station === 'aircraft' ? 'aircraft' : 'class-a';
}
