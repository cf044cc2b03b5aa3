// Several logs, or one whose time steps back, as one journal in time order.

import { DAY, HOUR, SECOND } from '../../../shared/geo/units';
import {
  addTally,
  isUndated,
  journalDialect,
  type Tally,
  UNDATED,
  wildReadingsInWords,
} from '../../../shared/log/dialect';
import { cursorAt, LOG_FEED } from '../../../shared/log/read-lines';
import { nextOccurrence } from '../../../shared/log/readings';
import { recordingLines } from '../../../shared/log/recording';
import type { Entry } from '../../../shared/protocol/journal';
import { InputError } from '../input-error';
import type { Job } from './job';
import type { LogPart } from './nmea-log';
import type { PreparedLog } from './prepared-log';
import { sortByTime, type Timed } from './sort';
import { readFrom } from './stretches';

export async function mergeLogs(named: readonly LogPart[], job: Job): Promise<PreparedLog> {
  const parts = inTimeOrder(named);
  const skipped: Tally = {};
  const notes = parts.flatMap((part) =>
    part.notes.map((note) => (parts.length > 1 ? `${part.name}: ${note}` : note)),
  );
  const totalBytes = parts.reduce((sum, part) => sum + part.bytes, 0);
  const span = { start: Infinity, end: -Infinity };
  const overlap = parts.some((part, index) => index > 0 && part.start < parts[index - 1]!.end);

  async function* lines(): AsyncGenerator<Timed[]> {
    let doneBytes = 0;
    for (const [index, part] of parts.entries()) {
      const { dialect } = part;
      const rules = { dialect, followSteps: true, jumbled: part.stepsBack };
      let wild = 0;
      addTally(skipped, part.skipped);
      for await (const read of readFrom(part, cursorAt(0, dialect.start), rules)) {
        addTally(skipped, read.skipped);
        wild += read.wild;
        yield read.entries.map((entry) => {
          span.start = Math.min(span.start, entry.time);
          span.end = Math.max(span.end, entry.time);
          return {
            time: entry.time,
            text: recordingLines(overlap ? heardIn(entry, index) : entry).slice(0, -2),
          };
        });
        await job.breathe((doneBytes + read.cursor.offset) / totalBytes);
      }
      if (part.stepsBack) notes.push(`Time steps back in ${part.name}, so its lines were put in time order.`);
      if (part.stepsBack || part.marks === null) notes.push(...wildReadingsInWords(wild));
      doneBytes += part.bytes;
      await job.release(part);
    }
  }

  async function* text(): AsyncGenerator<string> {
    for await (const batch of sortByTime(lines(), job)) yield batch.map((line) => `${line.text}\n`).join('');
  }

  const file = await job.spool(text());
  const distinct = (key: 'form' | 'clock'): string => [...new Set(parts.map((part) => part[key]))].join('; ');
  return {
    ...file,
    ...span,
    name: parts.length === 1 ? parts[0]!.name : `${parts[0]!.name} and ${parts.length - 1} more`,
    form: distinct('form'),
    clock: distinct('clock'),
    recording: parts.some((part) => part.recording),
    notes,
    skipped,
    dialect: journalDialect(span.start),
    marks: null,
    spool: null,
  };
}

/** Logs that overlap were heard by different receivers, whose fragments must not be joined. */
function heardIn(entry: Entry, part: number): Entry {
  if (entry.kind === 'event' || part === 0 || !entry.origin.startsWith(LOG_FEED)) return entry;
  return { ...entry, origin: `${LOG_FEED}${part + 1}${entry.origin.slice(LOG_FEED.length)}` };
}

/** Logs with no dates can only be taken to follow one another in the order of their names. */
function inTimeOrder(parts: readonly LogPart[]): LogPart[] {
  const byName = parts.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const undated = byName.filter((part) => isUndated(part.dialect));
  if (undated.length === 0) return byName.sort((a, b) => a.start - b.start);
  if (undated.length < parts.length) {
    throw new InputError(
      `${undated[0]!.name} has no dates, so it cannot be put among the others. Open it alone.`,
    );
  }
  // Stamps that lack only the year still say which day is which.
  if (parts.some((part) => part.start >= UNDATED + DAY)) return byName.sort((a, b) => a.start - b.start);
  let end = byName[0]!.start - SECOND;
  return byName.map((part) => {
    const start = part.dialect.clock === 'rate' ? end + SECOND : nextOccurrence(part.start % DAY, end - HOUR);
    end = start + part.end - part.start;
    return { ...part, start, end, dialect: { ...part.dialect, start } };
  });
}
