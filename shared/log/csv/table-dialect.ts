// Finds a table's header, and judges from its first rows how it is written.

import { printable } from '../dialect';
import { eachLine } from '../lines';
import { cellAt, measureAt, type Cells } from './cells';
import { headingOf, type Table, tableHeadedBy } from './columns';
import { scaled } from './scales';
import { splitRows } from './split-rows';
import type { PlacedTable, TableDialect, TimeColumns } from './table-types';
import { timeColumnsOf, timeText } from './time-columns';

export const MAX_TITLE_LINES = 200;
const NOT_UTF8 = 'Some letters cannot be read, because the file is not UTF-8. Save it as CSV UTF-8.';

/** The table that begins in these lines, or why it cannot be read, in words that follow its name. Null if there is no header. */
export function findTable(head: Uint8Array): TableDialect | string | null {
  let lacking: string | null = null;
  let titles = 0;
  for (const [start, end] of eachLine(head)) {
    const line = new TextDecoder().decode(head.subarray(start, end));
    // Sentences, or JSON whose keys would pass for column names.
    if (/^(?:data:)?\W*\{|[$!][A-Z\d]{2}[A-Z]{3},/.test(line)) return null;
    if (titles++ === MAX_TITLE_LINES) break;
    const table = tableHeadedBy(line);
    const found = table && dialectOf({ ...table, body: end }, head);
    // A title may look like half a header.
    if (typeof found === 'string') lacking = found;
    else if (found !== null) return found;
  }
  return lacking;
}

function dialectOf(table: PlacedTable, head: Uint8Array): TableDialect | string {
  const { columns } = table;
  if (columns.mmsi === undefined) return lacks('MMSI');
  if ((columns.lat ?? columns.point) === undefined) return lacks('latitude');
  if ((columns.lon ?? columns.point) === undefined) return lacks('longitude');
  const split = splitRows({ bytes: head, offset: 0, endsFile: true }, { offset: 0, midLine: false }, table);
  const rows = split.rows.map(({ cells }) => cells);
  const time = timeColumnsOf(table, rows);
  if (time === null) return lacks('time');

  const values = (column?: number): number[] => rows.flatMap((cells) => measureAt(cells, column) ?? []);
  const courses = values(columns.cog);
  // Some writers put -1 for no course. Courses written from -180° to 180° never go beyond those.
  const negative = courses.some((course) => course < -1 && course >= -204.8);
  const wrappedCourses =
    table.publisher === 'MarineCadastre' ||
    (negative && courses.some((course) => Math.abs(course) > 180 && Math.abs(course) <= 204.8));
  const longitudes = values(columns.lon);
  const eastTo360 = longitudes.filter((lon) => lon > 181 && lon <= 360).length > longitudes.length / 10;
  const notes = [
    ...(time.doubtful ? [`Check the times: they come from ${time.words}.`] : []),
    ...secondsInWords(rows, table, time),
    ...absentInWords(table),
    ...(split.rows.some(({ text }) => text.includes('\ufffd')) ? [NOT_UTF8] : []),
    ...(negative ? [negativeInWords(table, wrappedCourses)] : []),
  ];
  return scaled({ ...table, time, wrappedCourses, eastTo360, notes }, rows);
}

function lacks(column: string): string {
  return `has no ${column} column that Searoom recognises`;
}

/** A spreadsheet drops the seconds when it saves, which leaves a ship in several places at once. */
function secondsInWords(rows: readonly Cells[], { columns }: Table, time: TimeColumns): string[] {
  const times = [...new Set(rows.map((cells) => timeText(cells, time)))];
  // A busy table's first rows may all be of its first second.
  if (times.length < 2 || !times.every((text) => /[ T]\d\d?:\d\d(?::00)?(?![:\d])/.test(text))) return [];
  const distinct = (...more: (number | undefined)[]): number =>
    new Set(
      rows.map((cells) => [columns.mmsi, ...time.columns, ...more].map((at) => cellAt(cells, at)).join()),
    ).size;
  return distinct(columns.lat, columns.lon, columns.point) > distinct()
    ? ["Its times have lost their seconds, so a distance may be out by as much as a minute's run."]
    : [];
}

function absentInWords({ columns }: Table): string[] {
  const absent = [columns.cog === undefined && 'course', columns.sog === undefined && 'speed'].filter(
    Boolean,
  );
  return absent.length === 0
    ? []
    : [`With no column for ${absent.join(' or ')}, each ship's comes from her track.`];
}

function negativeInWords(table: Table, wrapped: boolean): string {
  const what = `Negative courses under "${printable(headingOf(table, 'cog'))}"`;
  return wrapped
    ? `${what} have 409.6 added, which undoes a fault in MarineCadastre's files.`
    : `${what} can be read in two ways, so those come from each ship's track.`;
}
