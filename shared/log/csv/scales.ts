// Whether a table's numbers are in the units that its headings imply. The ships' own tracks are the judge.

import { FINE_STEPS } from '../../ais/fields';
import { angleBetween } from '../../geo/angle';
import { rangeAndBearing } from '../../geo/plane';
import { MINUTE, MPS_PER_KNOT, SECOND } from '../../geo/units';
import { printable } from '../dialect';
import { cellAt, measureAt, type Cells } from './cells';
import { type Field, headingOf, KNOTS_PER_KMH, type Table } from './columns';
import { placeOf } from './row';
import type { TableDialect } from './table-types';
import { timeFrom, timeText } from './time-columns';

type Rows = readonly Cells[];

/** A ship's run between two rows, and what the second says of it, as written. */
interface Leg {
  readonly knots: number;
  readonly course: number;
  readonly sog: number | null;
  readonly cog: number | null;
}

type Unit = readonly [factor: number, words: string];

const TENTHS = 0.1;
const SPEED_UNITS: readonly Unit[] = [
  [TENTHS, 'tenths of a knot'],
  [1 / MPS_PER_KNOT, 'metres a second'],
  [KNOTS_PER_KMH, 'kilometres an hour'],
];
const TENTHS_OF_DEGREES: Unit = [TENTHS, 'tenths of a degree'];
const RADIANS: Unit = [180 / Math.PI, 'radians'];

/** Long enough that rounded times and positions hardly matter, and short enough to be nearly straight. */
const LEG_MS = { least: 30 * SECOND, most: 6 * MINUTE };
const MIN_KNOTS = 3;
const MIN_LEGS = 10;

/** The table with its true units, and a note on each; or why its positions cannot be read. */
export function scaled(given: TableDialect, rows: Rows): TableDialect | string {
  const table = hasDegrees(given, rows) ? given : inAisUnits(given, rows);
  if (table === null) {
    const { lat, lon } = given.columns;
    const cells = rows.find((row) => isWritten(cellAt(row, lat)))!;
    const example = printable(`latitude ${cellAt(cells, lat)}, longitude ${cellAt(cells, lon)}`);
    return `has positions that are not degrees, such as ${example}. Write them like 55.5125`;
  }
  const legs = legsOf(table, rows);
  // Any small course is near north in tenths, so only one beyond 360 shows them.
  const courseUnits = legs.some(({ cog }) => cog !== null && cog > 360) ? [TENTHS_OF_DEGREES] : [RADIANS];
  const byCourse = judged(table, 'cog', courseUnits, (factor) => coursesAgree(legs, factor));
  // Tracks that run the wrong way cannot vouch for another unit of speed.
  const sound = coursesAgree(legs, byCourse.factors.cog ?? 1) !== false;
  return judged(byCourse, 'sog', sound ? SPEED_UNITS : [], (factor) => speedsAgree(legs, factor, 0.2));
}

/** A number, but not AIS's "not available". */
function isWritten(latitude: string): boolean {
  return /\d/.test(latitude) && !/^91(?:[.,]0*)?$/.test(latitude);
}

/** Rows on the equator are left out, as zero is a position in any unit. */
function hasDegrees(table: TableDialect, rows: Rows): boolean {
  const { lat } = table.columns;
  const written = rows.filter((cells) => isWritten(cellAt(cells, lat)) && measureAt(cells, lat) !== 0);
  return written.length === 0 || written.some((cells) => placeOf(cells, table).lat !== null);
}

/** Whole numbers could be millionths of a degree, or metres, so AIS's own units must be borne out. */
function inAisUnits(given: TableDialect, rows: Rows): TableDialect | null {
  const { columns, factors, publisher } = given;
  if (!rows.every((cells) => Number.isInteger(measureAt(cells, columns.lat) ?? 0))) return null;
  const fine = { lat: (factors.lat ?? 1) / FINE_STEPS, lon: (factors.lon ?? 1) / FINE_STEPS };
  const table = rescaled(
    given,
    fine,
    'Positions are read in ten-thousandths of a minute, as AIS sends them.',
  );
  if (!hasDegrees(table, rows)) return null;
  const legs = legsOf(table, rows);
  if (publisher === 'AISHub' || speedsAgree(legs, TENTHS, 0.1)) {
    const tenths = { sog: TENTHS, cog: TENTHS, draught: TENTHS };
    return rescaled(table, tenths, 'Speeds, courses and draughts are read in tenths, as AIS sends them.');
  }
  return speedsAgree(legs, factors.sog ?? 1, 0.1) ? table : null;
}

function rescaled(table: TableDialect, factors: Table['factors'], note: string): TableDialect {
  return { ...table, factors: { ...table.factors, ...factors }, notes: [...table.notes, note] };
}

function judged(
  table: TableDialect,
  field: Extract<Field, 'sog' | 'cog'>,
  units: readonly Unit[],
  agrees: (factor: number) => boolean | null,
): TableDialect {
  if (agrees(table.factors[field] ?? 1) !== false) return table;
  const heading = printable(headingOf(table, field));
  const what = `${field === 'sog' ? 'Speeds' : 'Courses'} under "${heading}"`;
  const [factor, words] = units.find(([one]) => agrees(one)) ?? [];
  if (factor === undefined) {
    const advice = 'Check their unit, the times, and that latitude and longitude are the right way round.';
    return rescaled(table, {}, `${what} do not agree with the ships' tracks. ${advice}`);
  }
  // A heading is whole degrees in AIS, but a program that works in radians gives both so.
  const factors = { [field]: factor, ...(field === 'cog' && factor > 1 && { heading: factor }) };
  const note = `${what} are read as ${words}, since only then do they agree with the ships' tracks.`;
  return rescaled(table, factors, note);
}

/** Null if too few legs tell. */
function mostAgree(verdicts: readonly boolean[]): boolean | null {
  return verdicts.length < MIN_LEGS ? null : verdicts.filter(Boolean).length > verdicts.length / 2;
}

function speedsAgree(legs: readonly Leg[], factor: number, slack: number): boolean | null {
  return mostAgree(
    legs.flatMap(({ sog, knots }) => (sog ? Math.abs((sog * factor) / knots - 1) < slack : [])),
  );
}

function coursesAgree(legs: readonly Leg[], factor: number): boolean | null {
  return mostAgree(
    legs.flatMap(({ cog, course }) => {
      // Nothing, a negative course and "not available" are dealt with row by row.
      if (cog === null || cog <= 0 || [360, 511, 3600].includes(cog)) return [];
      return cog * factor <= 360 && angleBetween(cog * factor, course) < 30;
    }),
  );
}

function legsOf(table: TableDialect, rows: Rows): Leg[] {
  const { columns } = table;
  const fixes = rows.flatMap((cells) => {
    const text = timeText(cells, table.time);
    const time = timeFrom(text, table.time, 'day-first') ?? timeFrom(text, table.time, 'month-first');
    const { lat, lon } = placeOf(cells, table);
    return time === null || lat === null || lon === null ? [] : { time, lat, lon, cells };
  });
  const starts = new Map<string, (typeof fixes)[number]>();
  const legs: Leg[] = [];
  for (const fix of fixes.sort((a, b) => a.time - b.time)) {
    const ship = cellAt(fix.cells, columns.mmsi);
    const start = starts.get(ship);
    if (start && fix.time - start.time < LEG_MS.least) continue;
    starts.set(ship, fix);
    if (!start || fix.time - start.time > LEG_MS.most) continue;
    const { rangeM, bearing: course } = rangeAndBearing(start, fix);
    const knots = rangeM / ((fix.time - start.time) / SECOND) / MPS_PER_KNOT;
    const [sog, cog] = [measureAt(fix.cells, columns.sog), measureAt(fix.cells, columns.cog)];
    if (knots >= MIN_KNOTS) legs.push({ knots, course, sog, cog });
  }
  return legs;
}
