import { pipeline } from 'node:stream/promises';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { findEncounters } from '../analysis/search-thread';
import { surveyLog } from '../analysis/survey-log';
import { writeDownload } from '../analysis/write-download';
import { markRun } from '../studio/mark-run';
import { buildIndex } from './build-index';
import { keepPicture } from './keep-picture';
import type { WorkerSetup } from './messages';
import type { Task } from './tasks';

function work(port: MessagePort, job: WorkerSetup | Task): Promise<void> | void {
  if (!('task' in job)) return keepPicture(port, job);
  switch (job.task) {
    case 'index':
      return buildIndex(job, (news) => port.postMessage(news));
    case 'survey':
      return surveyLog(job, (news) =>
        port.postMessage(news, news.encounters ? [news.encounters.buffer] : []),
      );
    case 'find':
      return findEncounters(job, port);
    case 'mark':
      return markRun(job).then((runs) => port.postMessage(runs));
    case 'download':
      return pipeline(writeDownload(job), process.stdout);
  }
}

// A failure is left to end the worker, and so reaches whoever started it.
if (parentPort) void work(parentPort, workerData as WorkerSetup | Task);
