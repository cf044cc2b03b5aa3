// What one file of an archive is, and what time it covers. Only a file that is new has to be unpacked to tell.

import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { SECOND } from '../../../shared/geo/units';
import { digestOfFile, Kept } from './kept';
import { prepareLog } from '../log/prepare-log';
import type { Archive, ArchiveFile } from '../log/prepared-log';

/** A file system's clock may be this coarse, so a file changed more lately could change again unseen. */
const SETTLED_MS = 2 * SECOND;

export interface SurveyRequest extends Pick<Archive, 'reading' | 'kept'> {
  readonly path: string;
  readonly spoolIn: string;
}

export interface Surveyed {
  readonly file: ArchiveFile;
  readonly undated: boolean;
  /** The folder that holds its parts, if it had to be unpacked. */
  readonly spool: string | null;
}

/** A file that has not been touched since it was last read is not read again. */
async function contentDigest(path: string, kept: Kept): Promise<string> {
  const { size, ino, mtimeMs, ctimeMs } = await stat(path);
  const key = ['digest', path, size, ino, mtimeMs, ctimeMs];
  const settled = Date.now() - ctimeMs > SETTLED_MS;
  const known = await kept.get<string>(key);
  const digest = known ?? (await digestOfFile(path));
  if (settled && known === null) await kept.put(key, digest);
  return digest;
}

export async function surveyFile(
  { path, reading, spoolIn, kept: where }: SurveyRequest,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<Surveyed> {
  const kept = new Kept(where);
  const digest = await contentDigest(path, kept);
  const key = ['file', digest, basename(path), reading];
  const known = await kept.get<Surveyed>(key);
  if (known) return { ...known, file: { ...known.file, path } };
  const { undated, spool, ...log } = await prepareLog([path], { ...reading, spoolIn, onProgress, signal });
  const file = { ...log, path, digest };
  await kept.put(key, { file: { ...file, parts: null }, undated, spool: null } satisfies Surveyed);
  return { file, undated, spool };
}
