// A table's bytes to rows of cells, a batch at a time.

import { ZERO } from '../../nmea/text';
import { count, SKIPPED, type Tally } from '../dialect';
import { lineEnd, LONGEST_LOG_LINE_BYTES } from '../lines';
import type { Stretch } from '../log-clock';
import { BATCH_BYTES, type LogCursor } from '../read-lines';
import { cellAt, cellsFrom, copyOf, findPlainCells, splitCells, type Cells } from './cells';
import type { Table } from './columns';
import type { PlacedTable } from './table-types';

/** A quoted cell may hold line ends, but a stray quote must not swallow the file. */
const MAX_LINES_A_ROW = 4;
const ALL_CELLS = -1;

export interface WrittenRow {
  /** On one line. */
  readonly text: string;
  readonly cells: Cells;
}

export type Place = Pick<LogCursor, 'offset' | 'midLine'>;

export interface SplitRows {
  readonly rows: WrittenRow[];
  readonly skipped: Tally;
  readonly cursor: Place;
}

/** Any other encoding was turned into UTF-8 when the file was unpacked. */
const utf8 = new TextDecoder();

/** The next batch of rows that fit the header, from a stretch that begins at that place. */
export function splitRows(stretch: Stretch, from: Place, table: PlacedTable): SplitRows {
  const rows: WrittenRow[] = [];
  const skipped: Tally = {};
  const keep = (cells: Cells, text: string): unknown => rows.push({ text, cells: copyOf(cells) });
  return { rows, skipped, cursor: forEachRow(stretch, from, table, skipped, keep) };
}

/**
 * The same rows one at a time, whose cells last only until the next. It gives the place after them. A caller that
 * wants only the first few cells may get no more, and may get rows that do not fit.
 */
export function forEachRow(
  stretch: Stretch,
  from: Place,
  table: PlacedTable,
  skipped: Tally,
  visit: (cells: Cells, text: string) => void,
  { wanted = ALL_CELLS, batchBytes = BATCH_BYTES } = {},
): Place {
  const { bytes } = stretch;
  const limit = Math.min(bytes.length, batchBytes);
  // Nearly always plain ASCII, which is far quicker to decode at a stroke.
  const batch = utf8.decode(bytes.subarray(0, limit));
  const plainText = batch.length === limit && !batch.includes('\ufffd') ? batch : '';
  const plain = cellsFrom([]);
  let [lineFeed, carriageReturn] = [-1, -1];
  let { midLine } = from;
  const { offset } = from;
  let start = Math.max(0, table.body - offset);
  while (start < limit) {
    if (lineFeed < start) lineFeed = nextIn(plainText, '\n', start);
    if (carriageReturn < start) carriageReturn = nextIn(plainText, '\r', start);
    let end = Math.min(lineFeed, carriageReturn);
    if (end >= plainText.length) end = lineEnd(bytes, start);
    if (midLine || end - start > LONGEST_LOG_LINE_BYTES) {
      if (!midLine) count(skipped, SKIPPED.tooLong);
      midLine = end === bytes.length;
    } else if (end > start) {
      const inBatch = end <= plainText.length;
      let text = inBatch ? batch.slice(start, end) : utf8.decode(bytes.subarray(start, end));
      let cells = plain;
      plain.text = inBatch ? batch : text;
      const found = inBatch
        ? findPlainCells(plain, bytes, start, end, table.separator, wanted)
        : text.length === end - start &&
          findPlainCells(plain, bytes.subarray(start), 0, text.length, table.separator, wanted);
      if (!found) ({ text, cells, end } = quotedRow(text, bytes, end, table));
      const fault = cells.count === wanted ? null : faultIn(cells, text, table, end === bytes.length);
      if (fault === null) visit(cells, text);
      else if (fault !== 'blank') count(skipped, fault);
    }
    start = end + 1;
  }
  return { offset: offset + Math.min(start, bytes.length), midLine };
}

/** The length of the text if there is none. */
function nextIn(text: string, character: string, from: number): number {
  const at = text.indexOf(character, from);
  return at < 0 ? text.length : at;
}

/** Its first line, which ends at `end`, may leave a quote open. */
function quotedRow(
  first: string,
  bytes: Uint8Array,
  end: number,
  table: Table,
): WrittenRow & { end: number } {
  const whole = splitCells(first, table.separator);
  if (whole) return { text: first, cells: cellsFrom(whole), end };
  let text = first;
  for (let lines = 1, at = end; lines < MAX_LINES_A_ROW && at < bytes.length;) {
    const start = at + 1;
    at = lineEnd(bytes, start);
    if (at === start) continue;
    lines++;
    text += ` ${utf8.decode(bytes.subarray(start, at))}`;
    const cells = splitCells(text, table.separator);
    if (cells?.length === table.headings.length) return { text, cells: cellsFrom(cells), end: at };
  }
  text = first.replaceAll('"', '');
  return { text, cells: cellsFrom(splitCells(text, table.separator) ?? []), end };
}

function isBlankFrom(first: number, cells: Cells): boolean {
  for (let column = first; column < cells.count; column++) if (cellAt(cells, column) !== '') return false;
  return true;
}

function faultIn(cells: Cells, text: string, { headings, columns }: Table, unended: boolean): string | null {
  const width = headings.length;
  const length = cells.count;
  const first = text.charCodeAt(0);
  // Most rows begin with a digit.
  if (!(first >= ZERO && first <= ZERO + 9)) {
    if (isBlankFrom(0, cells)) return 'blank';
    if (text.startsWith('#') && !text.startsWith('#N/A')) return SKIPPED.comment;
  }
  if (length === width) return null;
  // An extra cell has shifted those after it, so the row cannot be trusted.
  if (length > width) return isBlankFrom(width, cells) ? null : SKIPPED.cellCount;
  // A short last row with no line end may have been cut in the middle of a number.
  if (unended) return SKIPPED.cut;
  // Some writers drop the empty cells at the end of a row.
  const { mmsi, time, lat, lon } = columns;
  return length > Math.max(mmsi ?? 0, time ?? 0, lat ?? 0, lon ?? 0) ? null : SKIPPED.cellCount;
}
