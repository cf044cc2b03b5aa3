import { addTally, SKIPPED, type Tally, wildReadingsInWords } from '../../../shared/log/dialect';
import { BATCH_BYTES, cursorAt, type LogCursor } from '../../../shared/log/read-lines';
import type { Cursor, Source, SourceBatch } from '../../../shared/player/source';
import type { PreparedLog } from './prepared-log';
import { probe } from './probe';
import { readFrom } from './stretches';

const OUT_OF_ORDER =
  'Some lines are out of time order and were left out, so ships and encounters may be missing.';

export interface LogSource extends Source {
  /** Lines that gave no entry, by reason in words, as far as the log has been read from its start. */
  skipped(): Tally;
  /** The log's own notes, and whatever else has been doubted in reading it. */
  notes(): string[];
  fractionRead(cursor: Cursor): number;
}

export function logSource(log: PreparedLog): LogSource {
  const skipped = { ...log.skipped };
  let wild = 0;
  let countedTo = 0;

  async function* read(from: Cursor): AsyncGenerator<SourceBatch> {
    let previous = (from as LogCursor | null) ?? cursorAt(0, log.dialect.start);
    if (previous.offset >= log.bytes) yield { entries: [], until: previous.latest, cursor: previous };
    for await (const batch of readFrom(log, previous, { dialect: log.dialect, followSteps: false })) {
      const { entries, cursor } = batch;
      // A stretch that is read again after a seek is not counted again.
      if (previous.offset === countedTo) {
        addTally(skipped, batch.skipped);
        wild += batch.wild;
        countedTo = cursor.offset;
      }
      previous = cursor;
      yield { entries, until: cursor.offset >= log.bytes ? cursor.latest : cursor.latest - 1, cursor };
    }
  }

  return {
    start: log.start,
    end: log.end,
    read,
    cursorBefore: async (time) =>
      log.marks === null ? bisect(log, time) : (log.marks.findLast((mark) => mark.clock.now < time) ?? null),
    skipped: () => ({ ...skipped }),
    // A log that was read whole has this note already.
    notes: () => [
      ...log.notes,
      ...(log.marks === null ? wildReadingsInWords(wild) : []),
      ...(SKIPPED.stepsBack in skipped ? [OUT_OF_ORDER] : []),
    ],
    fractionRead: (cursor) => ((cursor as LogCursor | null)?.offset ?? 0) / log.bytes,
  };
}

async function bisect(log: PreparedLog, time: number): Promise<LogCursor | null> {
  let low = 0;
  let high = log.bytes;
  while (high - low > BATCH_BYTES) {
    const middle = Math.floor((low + high) / 2);
    const cursor = await probe(log, log.dialect, middle);
    if (cursor !== null && cursor.clock.now < time) low = middle;
    else high = middle;
  }
  // One batch further back, as lines a little out of order may have reached the time already.
  return low > BATCH_BYTES ? probe(log, log.dialect, low - BATCH_BYTES) : null;
}
