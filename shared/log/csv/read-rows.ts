// A table's rows to journal entries, a batch at a time. The rows should be in time order.

import { count, isWild, SKIPPED, type Tally } from '../dialect';
import { clockAt, type ClockRules, type Stretch } from '../log-clock';
import type { LogCursor, ReadLines } from '../read-lines';
import { ORDINARY_DELAY } from '../next-times';
import { type Announced, Announcements } from './announcements';
import { cellAt, type Cells } from './cells';
import { readRow } from './row';
import { particularsReader, reportInRow } from './row-observations';
import { rowClock } from './row-clock';
import { forEachRow } from './split-rows';
import type { TableDialect } from './table-types';

/** So few entries are still in the processor's cache when they are used, and seldom outlive a garbage collection. */
const BATCH_BYTES = 16 * 1024;

interface TableCursor extends LogCursor {
  readonly announced?: Announced;
}

/** Reads on from `first`. Each stretch must begin at the cursor that the last one gave. */
export function rowReader(
  first: TableCursor,
  table: TableDialect,
  { dialect, followSteps }: ClockRules,
): (stretch: Stretch, from: LogCursor) => ReadLines {
  const announcements = new Announcements(first.announced);
  const particularsIn = particularsReader(table, announcements);
  const origin = dialect.feed;
  const timeOf = rowClock(table, dialect.dateOrder);
  return (stretch, from) => {
    const skipped: Tally = {};
    const entries: ReadLines['entries'] = [];
    let now = from.latest;
    const read = (cells: Cells): void => {
      const stamp = timeOf(cells, skipped);
      if (stamp === null) return;
      const row = readRow(cells, table);
      if (row === null) count(skipped, SKIPPED.noMmsi);
      else if (isWild(stamp, dialect)) count(skipped, SKIPPED.wildTime);
      else if (stamp < now - ORDINARY_DELAY && !followSteps) count(skipped, SKIPPED.stepsBack);
      else {
        const time = followSteps ? stamp : Math.max(now, stamp);
        const report = reportInRow(row, table, stamp);
        const particulars = particularsIn(row, time);
        if (report) entries.push({ kind: 'observation', time, stamp, origin, observation: report });
        if (particulars) entries.push({ kind: 'observation', time, stamp, origin, observation: particulars });
        if (report || particulars) now = time;
        // A row of particulars alone is sound, unless it has something where its position should be.
        if (!report && (!particulars || cellAt(cells, table.columns.lat) !== ''))
          count(skipped, SKIPPED.noPosition);
      }
    };
    const place = forEachRow(stretch, from, table, skipped, read, { batchBytes: BATCH_BYTES });
    // Field by field: spreading gives each cursor a shape of its own, which slows the code that reads it.
    const cursor: TableCursor = {
      offset: place.offset,
      clock: clockAt(now, place.offset),
      latest: now,
      midLine: place.midLine,
      stamp: null,
      source: null,
      open: [],
      announced: announcements.announced,
    };
    return { entries, cursor, skipped, wild: 0 };
  };
}
