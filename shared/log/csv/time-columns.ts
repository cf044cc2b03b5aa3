// Which of a table's columns say when each row was heard. Their headings suggest it; their cells decide.

import { DAY, SECOND } from '../../geo/units';
import { printable } from '../dialect';
import { type DateOrder, isPlausible, parseTime } from '../stamp';
import { zoneIn } from '../zones';
import { cellAt, numberOf } from './cells';
import { columnsFor, type Table } from './columns';

const SERIAL_ZERO = Date.UTC(1899, 11, 30);
const ROWS_TRIED = 20;

/** Times, but not of the report. */
const OTHER_TIMES = /(?<![a-z])et[ad]|arriv|depart|updat|insert|static|export/i;

export interface TimeColumns {
  /** One; a date and a time of day; or year, month, day, hour, minute and perhaps second. */
  readonly columns: readonly number[];
  /** They are a spreadsheet's count of days. */
  readonly serial: boolean;
  /** How far ahead of UTC a time is that gives no offset itself. */
  readonly offset: number;
  /** In words that follow "Time comes from". */
  readonly words: string;
  /** Its heading is not a known one, or says that it is local time but not where. */
  readonly doubtful: boolean;
}

type Rows = readonly (readonly string[])[];

/** The best that can be read, else the best named. Null if there is none. */
export function timeColumnsOf(table: Table, rows: Rows): TimeColumns | null {
  const describe = (columns: number[]): TimeColumns => described(columns, table, rows);
  const tried = rows.filter((_, row) => row % Math.ceil(rows.length / ROWS_TRIED) === 0);
  const readable = (time: TimeColumns): boolean =>
    tried.some((cells) => {
      const text = timeText(cells, time);
      return (timeFrom(text, time, 'day-first') ?? timeFrom(text, time, 'month-first')) !== null;
    });
  const named = namedColumns(table).map(describe);
  if (named.length > 0) return named.find(readable) ?? named[0]!;
  const others = table.headings.flatMap((heading, at) => (OTHER_TIMES.test(heading) ? [] : describe([at])));
  const [only, another] = others.filter(readable);
  return only === undefined || another !== undefined ? null : { ...only, doubtful: true };
}

function namedColumns({ headings, columns: { date, year, month, hour, minute, second } }: Table): number[][] {
  const inUtc = (column: number): number => Number(zoneIn(headings[column]!)?.offset === 0);
  const times = columnsFor('time', headings).sort((a, b) => inUtc(b) - inUtc(a));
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
export function timeText(cells: readonly string[], { columns }: TimeColumns): string {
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
