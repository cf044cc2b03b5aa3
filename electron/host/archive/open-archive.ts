// Opens many files as one log, without holding them all unpacked.

import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { version } from '../../../package.json';
import { LEFT_OUT } from '../../../shared/protocol/log-index';
import { messageOf } from '../../../shared/protocol/problems';
import { GIGABYTE, MEGABYTE } from '../files/sizes';
import { AmbiguousDateError, InputError } from '../input-error';
import { makeSpool, removeSpool } from '../log/job';
import { joinedFacts } from '../log/join-parts';
import type { Archive, ArchiveFile, LogOptions, PreparedLog } from '../log/prepared-log';
import { digestOfFile, KEPT_FOLDER } from './kept';
import { Pool } from './pool';
import { surveyFile, type Surveyed } from './survey-file';

/** Files that would take more of the temporary folder than this are unpacked again when they are needed. */
const MAX_HELD_BYTES = 4 * GIGABYTE;

/** Starting threads would take longer than opening so little here, where unpacking uses the other cores anyway. */
const OPENED_HERE = { files: 8, bytes: 32 * MEGABYTE };

export interface ArchiveOptions extends LogOptions {
  readonly script: string;
  readonly home: string;
  /** This thread keeps no watch, so it may do heavy work itself. */
  readonly mayBlock?: boolean;
}

type Setup = Omit<Archive, 'files'>;

async function isSmall(paths: readonly string[]): Promise<boolean> {
  if (paths.length > OPENED_HERE.files) return false;
  const sizes = await Promise.all(
    paths.map((path) =>
      stat(path).then(
        ({ size }) => size,
        () => 0,
      ),
    ),
  );
  return sizes.reduce((sum, size) => sum + size, 0) <= OPENED_HERE.bytes;
}

/** What is known of each file, or why it cannot be used. */
async function surveyAll(
  paths: readonly string[],
  setup: Setup,
  spoolIn: string,
  { signal, onProgress, mayBlock }: ArchiveOptions,
): Promise<(Surveyed | string)[]> {
  const here = mayBlock && (await isSmall(paths));
  const pool = new Pool(setup.script);
  const stop = (): void => void pool.close();
  signal?.addEventListener('abort', stop);
  let heldBytes = 0;
  let done = 0;

  async function survey(path: string): Promise<Surveyed | string> {
    let reached = 0;
    const report = (fraction: number): void => {
      done += fraction - reached;
      reached = fraction;
      onProgress?.(Math.min(1, done / paths.length));
    };
    try {
      const request = { ...setup, path: resolve(path), spoolIn };
      const surveyed = await (here
        ? surveyFile(request, report, signal)
        : pool.run('survey', request, report));
      const { file, spool } = surveyed;
      if (spool !== null) heldBytes += (file.parts ?? []).reduce((sum, { bytes }) => sum + bytes, 0);
      if (spool === null || heldBytes <= MAX_HELD_BYTES) return surveyed;
      await removeSpool(spool);
      return { ...surveyed, file: { ...file, parts: null } };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof AmbiguousDateError) throw error;
      const problem = messageOf(error);
      return problem.includes(basename(path)) ? problem : `${basename(path)}: ${problem}`;
    } finally {
      report(1);
    }
  }

  signal?.throwIfAborted();
  const surveys = paths.map(survey);
  try {
    return await Promise.all(surveys);
  } finally {
    signal?.removeEventListener('abort', stop);
    await pool.close();
    // None may still be writing when the spool is removed.
    await Promise.allSettled(surveys);
  }
}

/** Neither the files' names nor the order in which they were given can change an answer. Copies count once. */
function inOrder(files: readonly ArchiveFile[]): ArchiveFile[] {
  const distinct = new Map(files.toReversed().map((file) => [file.digest, file]));
  return [...distinct.values()].sort((a, b) => a.start - b.start || (a.digest < b.digest ? -1 : 1));
}

/** A file that cannot be used is named in the notes. Null if no file has dates, so that there are no days. */
export async function openArchive(
  paths: readonly string[],
  options: ArchiveOptions,
): Promise<PreparedLog | null> {
  const { script, home, dateOrder, linesPerS } = options;
  // Two builds of one version may find different passes, and so may two versions of Node.
  const release = [version, process.version, await digestOfFile(script)].join(' ');
  const setup = {
    script,
    reading: { dateOrder, linesPerS },
    kept: { folder: join(home, KEPT_FOLDER), release },
  };
  const spool = await makeSpool();
  try {
    const surveys = await surveyAll(paths, setup, spool, options);
    const refusals = surveys.filter((survey) => typeof survey === 'string');
    const readable = surveys.filter((survey) => typeof survey !== 'string');
    if (readable.length === 0) throw new InputError(refusals[0]);
    const files = inOrder(readable.filter(({ undated }) => !undated).map(({ file }) => file));
    if (files.length === 0) return await removeSpool(spool).then(() => null);
    for (const { file, undated } of readable)
      if (undated) refusals.push(`${file.name} has no dates, so it cannot be put among the others.`);
    const facts = joinedFacts(files);
    const notes = [...refusals.map((problem) => LEFT_OUT + problem), ...facts.notes];
    return { ...facts, notes, parts: [], undated: false, spool, archive: { ...setup, files } };
  } catch (error) {
    await removeSpool(spool);
    throw error;
  }
}
