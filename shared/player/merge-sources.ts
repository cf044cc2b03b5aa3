// Several sources read as one, in time order. Entries of equal time come in the order of their sources.

import type { Entry } from '../protocol/journal';
import type { Cursor, MeasuredSource, Source, SourceBatch } from './source';

/** How far one source has been read: so many entries on from a cursor. */
type Place = { readonly cursor: Cursor; readonly taken: number } | 'ended';

const BEGINNING: Place = { cursor: null, taken: 0 };

/** Holds one batch of one source, and opens the source only when it is first needed. */
class Reader {
  readonly source: Source;
  place: Place;
  #batches: AsyncIterator<SourceBatch> | null = null;
  #batch: SourceBatch | null = null;

  constructor(source: Source, place: Place) {
    this.source = source;
    this.place = place;
  }

  /** Makes sure that an entry is waiting, and gives the time of the last that is. Infinity at the end. */
  async fill(): Promise<number> {
    while (this.place !== 'ended') {
      const { cursor, taken } = this.place;
      if (this.#batch === null) {
        const next = await (this.#batches ??= this.source.read(cursor)[Symbol.asyncIterator]()).next();
        if (next.done) this.place = 'ended';
        else this.#batch = next.value;
      } else if (taken < this.#batch.entries.length) return this.#batch.entries.at(-1)!.time;
      else {
        this.place = { cursor: this.#batch.cursor, taken: taken - this.#batch.entries.length };
        this.#batch = null;
      }
    }
    return Infinity;
  }

  /** Takes the waiting entries up to a time. */
  takeUntil(time: number): readonly Entry[] {
    if (this.#batch === null || this.place === 'ended') return [];
    const { entries } = this.#batch;
    const first = this.place.taken;
    let taken = first;
    while (taken < entries.length && entries[taken]!.time <= time) taken++;
    this.place = { cursor: this.place.cursor, taken };
    return entries.slice(first, taken);
  }

  async close(): Promise<void> {
    await this.#batches?.return?.();
  }
}

/** The entries up to the end of whichever waiting batch ends first. Empty once every source has ended. */
async function nextEntries(readers: readonly Reader[]): Promise<readonly Entry[]> {
  let limit = { time: Infinity, index: -1 };
  for (const [index, reader] of readers.entries()) {
    if (reader.source.start > limit.time) break;
    const time = await reader.fill();
    if (time < limit.time) limit = { time, index };
  }
  // That source may have more entries at the same time, and they come before those of later sources.
  return merged(readers.map((reader, index) => reader.takeUntil(limit.time - (index > limit.index ? 1 : 0))));
}

/** Sorting would take several times as long. */
function merged(runs: readonly (readonly Entry[])[]): readonly Entry[] {
  if (runs.length < 2) return runs[0] ?? [];
  const half = runs.length >> 1;
  const [first, second] = [merged(runs.slice(0, half)), merged(runs.slice(half))];
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  const all: Entry[] = [];
  let [a, b] = [0, 0];
  while (a < first.length && b < second.length)
    all.push(second[b]!.time < first[a]!.time ? second[b++]! : first[a++]!);
  return all.concat(first.slice(a), second.slice(b));
}

/** The sources must be in order of their starts. */
export function mergeSources(sources: readonly MeasuredSource[]): MeasuredSource {
  const end = Math.max(...sources.map((source) => source.end));
  const placesOf = (cursor: Cursor): readonly Place[] =>
    (cursor as Place[] | null) ?? sources.map(() => BEGINNING);

  async function* read(from: Cursor): AsyncGenerator<SourceBatch> {
    const readers = placesOf(from).map((place, index) => new Reader(sources[index]!, place));
    try {
      for (;;) {
        const entries = await nextEntries(readers);
        const last = entries.at(-1);
        yield { entries, until: last ? last.time - 1 : end, cursor: readers.map(({ place }) => place) };
        if (!last) return;
      }
    } finally {
      await Promise.all(readers.map((reader) => reader.close()));
    }
  }

  async function cursorBefore(time: number): Promise<Cursor> {
    const places: Place[] = [];
    for (const source of sources) {
      if (source.start >= time) places.push(BEGINNING);
      else places.push(source.end < time ? 'ended' : { cursor: await source.cursorBefore(time), taken: 0 });
    }
    return places;
  }

  function fractionRead(cursor: Cursor): number {
    const fractions = placesOf(cursor).map((place, index) =>
      place === 'ended' ? 1 : sources[index]!.fractionRead(place.cursor),
    );
    return fractions.reduce((sum, fraction) => sum + fraction) / sources.length;
  }

  return { start: sources[0]!.start, end, read, cursorBefore, fractionRead };
}
