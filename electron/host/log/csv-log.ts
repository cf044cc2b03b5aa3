// Prepares a table of positions. One that is in time order is read where it lies; any other is sorted first.

import type { Cells } from '../../../shared/log/csv/cells';
import { rowClock } from '../../../shared/log/csv/row-clock';
import { forEachRow, splitRows, type SplitRows } from '../../../shared/log/csv/split-rows';
import { findTable } from '../../../shared/log/csv/table-dialect';
import type { TableDialect } from '../../../shared/log/csv/table-types';
import { timeText } from '../../../shared/log/csv/time-columns';
import { ambiguityInWords, noDateEvidence, settledOrder, countDate } from '../../../shared/log/date-order';
import { addTally, type Dialect, journalDialect, printable, type Tally } from '../../../shared/log/dialect';
import { cursorAt } from '../../../shared/log/read-lines';
import type { DateOrder } from '../../../shared/log/stamp';
import { AmbiguousDateError, InputError } from '../input-error';
import type { Job } from './job';
import { READ_WHOLE_BYTES } from './nmea-log';
import type { LogFile, LogPart } from './prepared-log';
import { sortByTime, type Timed } from './sort';
import { batchesFrom, readFrom, SAMPLE_BYTES, sampleAt } from './stretches';
import { withoutWildEnds } from './wild-ends';

const SAMPLES = 32;
const BEGINNING = { offset: 0, midLine: false };

interface CsvFile extends LogFile {
  readonly name: string;
  readonly table: TableDialect;
}

/** Null if the file is no table. */
export async function prepareCsv(plain: LogFile, name: string, job: Job): Promise<LogPart | null> {
  const table = findTable((await sampleAt(plain, 0)).lines);
  if (table === null) return null;
  if (typeof table === 'string') throw new InputError(`${name} ${table}.`);
  const given = { ...plain, name, table };
  const dateOrder = job.options.dateOrder ?? (await job.share(0.05, () => dateOrderOf(given, job)));

  const skipped: Tally = {};
  const inOrder = await job.share(0.5, () => isInOrder(given, dateOrder, job));
  const file = inOrder ? given : await sorted(given, dateOrder, skipped, job);
  const dialect: Dialect = { ...journalDialect(0), clock: 'stamps', dateOrder, table: file.table };
  const start = await startOf(file, dialect, skipped, job);
  const { publisher } = table;
  return withoutWildEnds({
    name,
    path: file.path,
    bytes: file.bytes,
    form: publisher === null ? 'CSV' : `${publisher} CSV`,
    clock: table.time.words,
    start,
    end: await endOf(file, dialect, job),
    recording: false,
    notes: table.notes,
    skipped,
    dialect: { ...dialect, start },
    seekPoints: null,
    stepsBack: false,
  });
}

async function* allRows(file: CsvFile, job: Job): AsyncGenerator<SplitRows> {
  for await (const batch of batchesFrom(file, BEGINNING, (bytes, from) =>
    splitRows(bytes, from, file.table),
  )) {
    yield batch;
    await job.reportProgress(batch.cursor.offset / file.bytes);
  }
}

/** The whole of a small file; of a large one its head, its tail and places between. */
async function* sampledRows(file: CsvFile, job: Job): AsyncGenerator<SplitRows> {
  if (file.bytes <= READ_WHOLE_BYTES) return yield* allRows(file, job);
  for (let index = 0; index < SAMPLES; index++) {
    const near = Math.floor(((file.bytes - SAMPLE_BYTES) * index) / (SAMPLES - 1));
    const { offset, lines } = await sampleAt(file, near);
    yield splitRows({ bytes: lines, offset, endsFile: true }, { offset, midLine: false }, file.table);
    await job.reportProgress();
  }
}

async function dateOrderOf(file: CsvFile, job: Job): Promise<DateOrder> {
  const evidence = noDateEvidence();
  let last = '';
  for await (const { rows } of sampledRows(file, job)) {
    for (const { cells } of rows) {
      const text = timeText(cells, file.table.time);
      if (text === last) continue;
      countDate(evidence, text);
      last = text;
    }
    // A date such as 05/05/2024 settles nothing, but one that begins with its year settles all.
    if (/^\d{4}/.test(last) || evidence['day-first'] + evidence['month-first'] > 0) break;
  }
  const danish = file.table.publisher === 'Danish Maritime Authority';
  const dateOrder = settledOrder(evidence) ?? (danish ? 'day-first' : null);
  if (dateOrder !== null) return dateOrder;
  throw new AmbiguousDateError(`${file.name}: ${ambiguityInWords(evidence.doubtful ?? '')}`);
}

/** Most tables that are out of order soon show it. */
async function isInOrder(file: CsvFile, dateOrder: DateOrder, job: Job): Promise<boolean> {
  const { timeOrder } = job.options;
  if (timeOrder === 'broken') return false;
  const timeOf = rowClock(file.table, dateOrder);
  let latest = -Infinity;
  let inOrder = true;
  const untimed: Tally = {};
  const check = (cells: Cells): void => {
    const time = timeOf(cells, untimed) ?? latest;
    inOrder &&= time >= latest;
    latest = time;
  };
  if (timeOrder === 'likely') {
    for await (const { rows } of sampledRows(file, job)) for (const { cells } of rows) check(cells);
    return inOrder;
  }
  const cellsToTime = Math.max(...file.table.time.columns) + 1;
  for await (const { cursor } of batchesFrom(file, BEGINNING, (bytes, from) => ({
    cursor: forEachRow(bytes, from, file.table, untimed, check, { wanted: cellsToTime }),
  }))) {
    if (!inOrder) break;
    await job.reportProgress(cursor.offset / file.bytes);
  }
  return inOrder;
}

/** The same rows in a spool, with no header. */
async function sorted(file: CsvFile, dateOrder: DateOrder, skipped: Tally, job: Job): Promise<CsvFile> {
  const timeOf = rowClock(file.table, dateOrder);
  async function* timed(): AsyncGenerator<Timed[]> {
    for await (const batch of allRows(file, job)) {
      addTally(skipped, batch.skipped);
      const rows = batch.rows.map((row) => ({ time: timeOf(row.cells, skipped), text: row.text }));
      yield rows.filter((row): row is Timed => row.time !== null);
    }
  }
  async function* content(): AsyncGenerator<Uint8Array> {
    for await (const rows of sortByTime(timed(), job)) {
      yield Buffer.from(rows.map(({ text }) => `${text}\n`).join(''));
    }
  }
  const spool = await job.spool(content());
  await job.release(file);
  return { ...file, ...spool, table: { ...file.table, body: 0 } };
}

/** The time of the first entry. A table that gives none is refused. */
async function startOf(file: CsvFile, dialect: Dialect, unsorted: Tally, job: Job): Promise<number> {
  const skipped = { ...unsorted };
  for await (const read of readFrom(file, cursorAt(0, 0), { dialect, followSteps: false })) {
    if (read.entries[0] !== undefined) return read.entries[0].time;
    addTally(skipped, read.skipped);
    await job.reportProgress(read.cursor.offset / file.bytes);
  }
  throw new InputError(`${file.name} ${await whyNothing(file, dialect.dateOrder, skipped, job)}.`);
}

async function whyNothing(file: CsvFile, dateOrder: DateOrder, skipped: Tally, job: Job): Promise<string> {
  const timeOf = rowClock(file.table, dateOrder);
  for await (const { rows } of sampledRows(file, job)) {
    const row = rows.find(({ cells }) => timeText(cells, file.table.time) !== '');
    if (row === undefined) continue;
    if (timeOf(row.cells, {}) !== null) break;
    const text = printable(timeText(row.cells, file.table.time));
    return `has times that cannot be read, such as "${text}". Write them like 2024-06-21T11:57:00Z`;
  }
  const reasons = Object.entries(skipped).map(([reason, rows]) => `${reason}: ${rows}`);
  return reasons.length === 0
    ? 'is empty but for its header'
    : `has no row that can be read (${reasons.join('; ')})`;
}

/** The time of the last entry, sought in an ever longer tail. */
async function endOf(file: CsvFile, dialect: Dialect, job: Job): Promise<number> {
  for (let tail = SAMPLE_BYTES; ; tail *= 8) {
    const offset = Math.max(0, file.bytes - tail);
    const from = { ...cursorAt(offset, 0), midLine: offset > 0 };
    let end = 0;
    for await (const { cursor } of readFrom(file, from, { dialect, followSteps: false })) {
      end = cursor.latest;
      await job.reportProgress();
    }
    if (end > 0 || offset === 0) return end;
  }
}
