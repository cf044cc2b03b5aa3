import type { MessagePort } from 'node:worker_threads';
import type { FixBatch } from '../../../shared/encounter/fix-batch';
import { PassCollector, type PassSearch } from '../../../shared/encounter/searcher';

export interface FindTask {
  readonly task: 'find';
  readonly search: PassSearch;
}

/** Answers each report: the last with what it found, and the others with null. */
export function findEncounters({ search }: FindTask, port: MessagePort): void {
  const passes = new PassCollector(search);
  port.on('message', (batch: FixBatch) => {
    passes.take(batch);
    port.postMessage(batch.nextAt === null ? passes.finish() : null);
  });
}
