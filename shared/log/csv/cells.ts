import { digestOf } from '../../input/digest';
import { degreesOf, identifierOf, numberOf, plainDecimal } from './numbers';

export const SEPARATORS = [',', ';', '\t', '|', ' '] as const;

/**
 * The cells of a row, trimmed and unquoted; null if a quoted cell runs on past the end.
 * A quote inside a cell is only a character, as publishers leave them in ships' names.
 */
export function splitCells(row: string, separator: string): string[] | null {
  const text = separator === ' ' ? row.trim() : row;
  if (separator === ' ' && !text.includes('"')) return text.split(/\s+/);
  const cells = [];
  for (let at = 0; at <= text.length; at++) {
    while (text[at] === ' ') at++;
    const close = text[at] === '"' ? closingQuote(text, at + 1, separator) : at;
    if (close < 0) return null;
    const next = text.indexOf(separator, close);
    const end = next < 0 ? text.length : next;
    cells.push((close > at ? text.slice(at + 1, close).replaceAll('""', '"') : text.slice(at, end)).trim());
    at = end;
  }
  return cells;
}

function closingQuote(text: string, from: number, separator: string): number {
  for (let at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
    let next = at + 1;
    while (text[next] === ' ' && separator !== ' ') next++;
    if (next === text.length || text[next] === separator) return at;
    if (text[at + 1] === '"') at++;
  }
  return -1;
}

/** A row's cells, left where they lie in a text. Most are numbers, which are read without making a string of each. */
export interface Cells {
  text: string;
  count: number;
  /** Where each begins, and then where one more would. One character parts each from the next. */
  readonly starts: number[];
}

export function cellsFrom(split: readonly string[]): Cells {
  const starts = [0];
  for (const cell of split) starts.push(starts.at(-1)! + cell.length + 1);
  return { text: split.join(','), count: split.length, starts };
}

export function copyOf({ text, count, starts }: Cells): Cells {
  return { text, count, starts: starts.slice(0, count + 1) };
}

const QUOTE = 0x22;

/**
 * Finds the first `wanted` of the same cells, much more quickly, in the row from `start` to `end`. `cells.text` must
 * have one character for each of the bytes. False if they have quotes, or are parted by spaces.
 */
export function findPlainCells(
  cells: Cells,
  bytes: Uint8Array,
  start: number,
  end: number,
  separator: string,
  wanted: number,
): boolean {
  if (separator === ' ') return false;
  const mark = separator.charCodeAt(0);
  const { starts } = cells;
  let count = 0;
  starts[0] = start;
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) return false;
    if (byte !== mark) continue;
    starts[++count] = at + 1;
    if (count === wanted) break;
  }
  if (count !== wanted) starts[++count] = end + 1;
  cells.count = count;
  return true;
}

/** Spaces count. */
function lengthAt({ count, starts }: Cells, column: number | undefined): number {
  return column === undefined || column >= count ? 0 : starts[column + 1]! - starts[column]! - 1;
}

/** Whether a cell is just this text, with no spaces round it. */
export function isAt(cells: Cells, column: number, text: string): boolean {
  if (lengthAt(cells, column) !== text.length) return false;
  const start = cells.starts[column]!;
  for (let at = text.length - 1; at >= 0; at--)
    if (cells.text.charCodeAt(start + at) !== text.charCodeAt(at)) return false;
  return true;
}

/** Empty where the table has no such column, or the row stops short of it. */
export function cellAt(cells: Cells, column: number | undefined): string {
  const length = lengthAt(cells, column);
  if (length === 0) return '';
  const start = cells.starts[column!]!;
  return cells.text.slice(start, start + length).trim();
}

/** NaN unless the cell is digits, with at most a sign and a point. */
function plainAt({ text, starts }: Cells, column: number): number {
  return plainDecimal(text, starts[column], starts[column + 1]! - 1);
}

export function measureAt(cells: Cells, column: number | undefined, factor = 1): number | null {
  if (lengthAt(cells, column) === 0) return null;
  const plain = plainAt(cells, column!);
  if (!Number.isNaN(plain)) return plain * factor;
  const value = numberOf(cellAt(cells, column));
  return value === null ? null : value * factor;
}

export function identifierAt(cells: Cells, column: number | undefined): number | null {
  // Nine characters make so large a number only if all are digits, as most MMSIs are.
  const plain = lengthAt(cells, column) === 9 ? plainAt(cells, column!) : NaN;
  return plain >= 1e8 ? plain : identifierOf(cellAt(cells, column));
}

/** The hemisphere may have a column of its own. */
export function degreesAt(cells: Cells, column: number | undefined, hemisphere?: number): number | null {
  const plain =
    lengthAt(cells, column) > 0 && lengthAt(cells, hemisphere) === 0 ? plainAt(cells, column!) : NaN;
  return Number.isNaN(plain) ? degreesOf(cellAt(cells, column) + cellAt(cells, hemisphere)) : plain;
}

function mayBeSpace(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code <= 0x20 || code >= 0x80;
}

/** Tells whether these cells have changed, without reading them. */
export function digestAt(cells: Cells, columns: readonly number[]): number {
  let digest = 0;
  for (const column of columns) {
    const start = cells.starts[column] ?? 0;
    const end = start + lengthAt(cells, column);
    const padded = end > start && (mayBeSpace(cells.text, start) || mayBeSpace(cells.text, end - 1));
    digest = padded ? digestOf(cellAt(cells, column), digest) : digestOf(cells.text, digest, start, end);
  }
  return digest;
}

/** Letters and digits only, so that `Call sign`, `call_sign` and `CallSign` are one. */
export function keyOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}

const MAX_MEMOIZED = 200;

/** For a column whose few words come again and again. */
export function memoize<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  return (cell) => {
    let value = known.get(cell);
    if (value === undefined) {
      if (known.size === MAX_MEMOIZED) known.clear();
      known.set(cell, (value = read(cell)));
    }
    return value;
  };
}
