import { standingSubjectOf, type Batch, type EventEntry } from '../../../shared/protocol/journal';

/** What a new worker must be given to be where the last one was: its keepsake, and all that came after. */
export class Backlog {
  keepsake: Uint8Array | null = null;
  #batches: Batch[] = [];
  /** How many of the present worker's batches the keepsake covers. */
  #covered = 0;
  /** The latest word on the settings, and on each feed and fault. */
  readonly #standing = new Map<string, EventEntry>();

  add(batch: Batch): void {
    this.#batches.push(batch);
    for (const entry of batch.entries) {
      if (entry.kind !== 'event') continue;
      const subject = standingSubjectOf(entry.event);
      if (subject !== null) this.#standing.set(subject, entry);
    }
  }

  keep(keepsake: Uint8Array, batches: number): void {
    this.keepsake = keepsake;
    this.#batches.splice(0, batches - this.#covered);
    this.#covered = batches;
  }

  /** The batches for a new worker, whose count starts from them. */
  handOver(): readonly Batch[] {
    this.#covered = 0;
    return this.#batches;
  }

  /** Gives up the sentences since the keepsake, in case one of them is what kills the worker. */
  dropSentences(): void {
    this.#batches = this.#batches.map(({ entries, until }) => ({
      entries: entries.filter((entry) => entry.kind === 'event'),
      until,
    }));
  }

  /** Gives up the picture too, keeping only what sentences will not bring back. */
  dropAll(): void {
    const until = this.#batches.at(-1)?.until;
    this.keepsake = null;
    this.#batches =
      until === undefined
        ? []
        : [{ entries: Array.from(this.#standing.values(), (entry) => ({ ...entry, time: until })), until }];
  }
}
