import { count, SKIPPED, type Tally } from '../dialect';
import type { DateOrder } from '../stamp';
import { cellAt, isAt, type Cells } from './cells';
import { headingOf } from './columns';
import type { TableDialect } from './table-types';
import { timeFrom, timeText } from './time-columns';

/** When a row was heard. It gives null for a row with no time, and counts it. */
export type RowClock = (cells: Cells, skipped: Tally) => number | null;

/** It remembers the last time, as rows of the same second come together. */
export function rowClock(table: TableDialect, order: DateOrder): RowClock {
  const { time, columns } = table;
  let lastText = '';
  let lastTime: number | null = null;
  return (cells, skipped) => {
    if (time.columns.length > 1 || !isAt(cells, time.columns[0]!, lastText)) {
      const text = timeText(cells, time);
      if (text !== lastText) lastTime = timeFrom(text, time, order);
      lastText = text;
    }
    if (lastTime !== null) return lastTime;
    const repeated = cellAt(cells, columns.mmsi) === headingOf(table, 'mmsi');
    count(skipped, repeated ? SKIPPED.header : SKIPPED.noTime);
    return null;
  };
}
