import type { MessagePort } from 'node:worker_threads';
import type { Atlas } from '../../../shared/hazard/atlas';
import { atlasOf, type StoredCells } from '../charts/stored-atlas';
import type { FromWorker } from './messages';

export interface WorkerCharts {
  readonly cells: StoredCells;
  readonly atlas: Atlas;
}

export function chartsOf(port: MessagePort, cells: StoredCells): WorkerCharts {
  // Opening a dozen cells takes long enough to be taken for a hang.
  return { cells, atlas: atlasOf(cells, () => port.postMessage({ type: 'pulse' } satisfies FromWorker)) };
}
