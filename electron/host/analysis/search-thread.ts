// A log searched for encounters on two threads: the caller's tracks the ships, and a worker finds the passes.

import { on } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { FixBatch } from '../../../shared/encounter/fix-batch';
import { FixCollector } from '../../../shared/encounter/fix-collector';
import type { Found, PassSearch, Searcher } from '../../../shared/encounter/searcher';
import type { DecoderState } from '../../../shared/input/decode-entry';
import type { Source } from '../../../shared/player/source';
import { startTask } from '../threads/tasks';

/** Tracking waits once it is this far ahead, so that a slow search cannot fill the memory. */
const MAX_AHEAD = { batches: 512, bytes: 32 * 2 ** 20 };

export class SearchThread implements Searcher {
  readonly #worker: Worker;
  /** This keeps the answers until they are asked for, and throws what the worker threw. */
  readonly #answers: AsyncIterator<unknown[]>;
  /** The size of each batch that has not been answered, and their sum. */
  readonly #ahead: number[] = [];
  #aheadBytes = 0;

  constructor(script: string, search: PassSearch) {
    this.#worker = startTask(script, { task: 'find', search });
    this.#answers = on(this.#worker, 'message');
  }

  take(batch: FixBatch): void {
    this.#ahead.push(batch.packed.byteLength);
    this.#aheadBytes += batch.packed.byteLength;
    this.#worker.postMessage(batch, [batch.packed.buffer]);
  }

  async caughtUp(): Promise<void> {
    while (this.#ahead.length > MAX_AHEAD.batches || this.#aheadBytes > MAX_AHEAD.bytes) {
      await this.#answers.next();
      this.#aheadBytes -= this.#ahead.shift()!;
    }
  }

  async finish(): Promise<Found> {
    for (;;) {
      const [found] = (await this.#answers.next()).value as [Found | null];
      if (found) return found;
    }
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}

export async function searchSource(
  script: string,
  source: Source,
  search: PassSearch,
): Promise<Found & DecoderState> {
  const thread = new SearchThread(script, search);
  const collector = new FixCollector((batch) => thread.take(batch));
  try {
    for await (const { entries } of source.read(null)) {
      collector.addAll(entries);
      await thread.caughtUp();
    }
    collector.finish();
    return { ...(await thread.finish()), ...collector.decoder };
  } finally {
    await thread.close();
  }
}
