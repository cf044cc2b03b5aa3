// The one worker script does several jobs. These are the ones that end when they are done.

import { randomInt } from 'node:crypto';
import { Worker } from 'node:worker_threads';
import type { DownloadTask } from '../analysis/write-download';
import type { FindTask } from '../analysis/search-thread';
import type { SurveyTask } from '../analysis/survey-log';
import type { MarkTask } from '../studio/mark-run';
import type { IndexTask } from './build-index';

export type Task = IndexTask | SurveyTask | FindTask | DownloadTask | MarkTask;

/** A download's bytes are the worker's standard output. */
export function startTask(script: string, task: Task): Worker {
  return new Worker(script, { workerData: task, stdout: task.task === 'download' });
}

/** Not a count, which a restarted worker or host would begin again. */
export function newReadingId(): number {
  return randomInt(2 ** 47);
}
