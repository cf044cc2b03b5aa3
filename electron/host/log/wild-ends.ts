// Sorting takes a row with a mistyped date to one end of its log, where it would move the start or the end.

import { HOUR } from '../../../shared/geo/units';
import { cursorAt } from '../../../shared/log/read-lines';
import type { LogPart } from './prepared-log';
import { readFrom, SAMPLE_BYTES } from './stretches';

/** More than this many at one end are taken for a short stretch of real log. */
const MAX_WILD = 3;
const MIN_SOUND_FOR_EACH_WILD = 10;
const MIN_GAP_MS = HOUR;

/** Leaves out the few first or last entries of a sorted part, if they are further from the rest than it is long. */
export async function withoutWildEnds(part: LogPart): Promise<LogPart> {
  const head = await timesNear(part, 0);
  const tail = (await timesNear(part, Math.max(0, part.bytes - SAMPLE_BYTES))).reverse();
  const lengthMs = (tail[mayBeWild(tail)] ?? part.end) - (head[mayBeWild(head)] ?? part.start);
  const gapMs = Math.max(MIN_GAP_MS, lengthMs);
  const [start = part.start, end = part.end] = [firstAfterGap(head, gapMs), firstAfterGap(tail, gapMs)];
  if (start === part.start && end === part.end) return part;
  return { ...part, start, end, dialect: { ...part.dialect, start, believed: { start, end } } };
}

function mayBeWild(times: readonly number[]): number {
  return Math.min(MAX_WILD, Math.floor(times.length / (MIN_SOUND_FOR_EACH_WILD + 1)));
}

/** `times` run inwards from one end. */
function firstAfterGap(times: readonly number[], gapMs: number): number | undefined {
  return times
    .slice(0, mayBeWild(times) + 1)
    .findLast((time, index) => Math.abs(time - (times[index - 1] ?? time)) > gapMs);
}

/** One for each line or row of a sample from that offset. */
async function timesNear(part: LogPart, offset: number): Promise<number[]> {
  const from = { ...cursorAt(offset, 0), midLine: offset > 0 };
  const times: number[] = [];
  for await (const { entries, cursor } of readFrom(part, from, {
    dialect: part.dialect,
    followSteps: true,
  })) {
    for (const entry of entries)
      if (entry.kind !== 'observation' || entry.observation.kind !== 'particulars') times.push(entry.time);
    if (cursor.offset >= offset + SAMPLE_BYTES) break;
  }
  return times;
}
