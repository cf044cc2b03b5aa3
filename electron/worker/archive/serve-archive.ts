// A thread of an archive's pool. It is given one request at a time.

import type { MessagePort } from 'node:worker_threads';
import { searcherHere } from '../../../shared/encounter/searcher';
import { messageOf } from '../../../shared/protocol/problems';
import { searchDay, type DayRequest, type DayResult } from '../../host/archive/search-day';
import { surveyFile } from '../../host/archive/survey-file';
import { AmbiguousDateError } from '../../host/input-error';
import { prepareLog, type LogOptions, type PreparedLog } from '../../host/log/prepare-log';

type OnProgress = (fraction: number) => void;

const REQUESTS = {
  survey: surveyFile,
  unpack: ({ path, options }: { path: string; options: LogOptions }): Promise<PreparedLog> =>
    prepareLog([path], options),
  search: (request: DayRequest, onProgress: OnProgress): Promise<DayResult> =>
    searchDay(request, searcherHere, onProgress),
};

export type Requests = typeof REQUESTS;

/** A number is progress. */
export type Answer =
  number | { readonly result: unknown } | { readonly problem: string; readonly ambiguous: boolean };

export function serveArchive(port: MessagePort): void {
  const tell = (answer: Answer): void => port.postMessage(answer);
  port.on('message', ({ name, request }: { name: keyof Requests; request: never }) => {
    REQUESTS[name](request, tell).then(
      (result) => tell({ result }),
      (error: unknown) => {
        const ambiguous = error instanceof AmbiguousDateError;
        tell({ problem: ambiguous ? error.doubt : messageOf(error), ambiguous });
      },
    );
  });
}
