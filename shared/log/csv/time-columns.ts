// Which of a table's columns say when each row was heard. Their headings suggest it; their cells decide.

import { DAY, SECOND } from '../../geo/units';
import { printable } from '../dialect';
import { type DateOrder, isPlausible, parseTime } from '../stamp';
import { zoneIn } from '../zones';
import { cellAt, type Cells } from './cells';
import { numberOf } from './numbers';
import { columnsFor, type Table } from './columns';
import type { TimeColumns } from './table-types';
import { misfitShare } from './time-fit';

const SERIAL_ZERO = Date.UTC(1899, 11, 30);
const ROWS_TRIED = 20;

/** Times, but not of the report. */
const OTHER_TIMES = /(?<![a-z])et[ad]|arriv|depart|updat|insert|static|export/i;

const FIX_TIME = /pos|fix|gps|gnss/i;
/** Where a table has several times, this one dates her particulars. */
const SHIP_TIME = /vessel|ship/i;
/** As a share of the ships' moves. */
const CLEARLY_WORSE = 0.3;

type Rows = readonly Cells[];

/** The best that can be read, else the best named. Null if there is none. */
export function timeColumnsOf(table: Table, rows: Rows): TimeColumns | null {
  const describe = (columns: number[]): TimeColumns => described(columns, table, rows);
  const tried = rows.filter((_, row) => row % Math.ceil(rows.length / ROWS_TRIED) === 0);
  const readable = (time: TimeColumns): boolean => tried.some((cells) => eitherWay(cells, time) !== null);
  const named = namedColumns(table).map(describe);
  const candidates = named.filter(readable);
  if (named.length > 0 && candidates.length === 0) return named[0]!;
  const others = table.headings
    .flatMap((heading, at) =>
      OTHER_TIMES.test(heading) || named.some(({ columns }) => columns.includes(at)) ? [] : describe([at]),
    )
    .filter(readable)
    .map((time) => ({ ...time, doubtful: true }));
  const fitting = thoseThatFit([...candidates, ...others], table, rows);
  // With no known heading, only the tracks can choose between two.
  return named.length === 0 && fitting.length > 1 ? null : (fitting[0] ?? null);
}

/** Leaves out the times that explain the ships' moves clearly less well than another does. */
function thoseThatFit(times: TimeColumns[], table: Table, rows: Rows): TimeColumns[] {
  if (times.length < 2) return times;
  const misfits = times.map((time) => misfitShare(table, rows, (cells) => eitherWay(cells, time)));
  return times.filter((_, index) => misfits[index]! <= Math.min(...misfits) + CLEARLY_WORSE);
}

/** For trying a column, before the order of its dates is known. */
function eitherWay(cells: Cells, time: TimeColumns): number | null {
  const text = timeText(cells, time);
  return timeFrom(text, time, 'day-first') ?? timeFrom(text, time, 'month-first');
}

function namedColumns({ headings, columns: { date, year, month, hour, minute, second } }: Table): number[][] {
  const inUtc = (column: number): number => Number(zoneIn(headings[column]!)?.offset === 0);
  const ofFix = (column: number): number =>
    Number(FIX_TIME.test(headings[column]!)) - Number(SHIP_TIME.test(headings[column]!));
  const times = columnsFor('time', headings).sort((a, b) => inUtc(b) - inUtc(a) || ofFix(b) - ofFix(a));
  if (date === undefined) return times.map((time) => [time]);
  const parts = [year, month, date, hour, minute].filter((column) => column !== undefined);
  return [
    ...times.flatMap((time) => [[time], [date, time]]),
    ...(parts.length < 5 ? [] : [second === undefined ? parts : [...parts, second]]),
    [date],
  ];
}

function described(columns: number[], { headings }: Table, rows: Rows): TimeColumns {
  const names = columns.map((column) => `"${printable(headings[column]!)}"`).join(', ');
  const zone = zoneIn(names) ?? { name: 'UTC', offset: 0 };
  const words = `its ${columns.length === 1 ? 'column' : 'columns'} ${names}, taken as ${zone.name} unless a time gives its own offset`;
  const doubtful = zoneIn(names) === null && /local|\blt\b/i.test(names);
  // Only its many decimals tell a count of days from a count of seconds.
  const serial = rows.some((cells) => /^[3-6]\d{4}[.,]\d{5,}$/.test(cellAt(cells, columns[0])));
  return { columns, serial: serial && columns.length === 1, offset: zone.offset, words, doubtful };
}

/** The time as written, in one text. */
export function timeText(cells: Cells, { columns }: TimeColumns): string {
  if (columns.length === 1) return cellAt(cells, columns[0]);
  const parts = columns.map((column) => cellAt(cells, column));
  if (parts.length > 2) {
    const clock = parts.slice(3).map((part) => part.replace(/^\d(?!\d)/, '0$&'));
    return `${parts.slice(0, 3).join('-')} ${clock.join(':')}`;
  }
  // A spreadsheet gives a date a midnight, and takes the zeros from the front of 003005.
  const [date = '', clock = ''] = parts;
  const day = date.replace(/[ T]00:00(?::00)?$/, '');
  return `${day} ${/^\d{8}$/.test(day) && /^\d+$/.test(clock) ? clock.padStart(6, '0') : clock}`.trim();
}

export function timeFrom(text: string, { serial, offset }: TimeColumns, order: DateOrder): number | null {
  if (!serial) return parseTime(text, order, offset);
  const time = SERIAL_ZERO + Math.round(((numberOf(text) ?? NaN) * DAY) / SECOND) * SECOND;
  return isPlausible(time) ? time - offset : null;
}
