// Online tiles on disk, one to a file: a line of JSON with the answer's headers, then the picture.

import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { MEGABYTE } from '../files/sizes';
import { Queue } from '../queue';

const VERSION = 1;
const BUDGET_BYTES = 256 * MEGABYTE;
/** A file takes whole blocks of the disk, however small it is. This bounds their number too. */
const BLOCK_BYTES = 4096;

const headSchema = z.object({
  receivedAt: z.number(),
  headers: z.record(z.string(), z.string()),
  bytes: z.int(),
});

export interface StoredTile {
  readonly receivedAt: number;
  readonly headers: Readonly<Record<string, string>>;
  /** Empty where the server has none. */
  readonly picture: Uint8Array;
}

/** An address may hold its owner's key, so only its hash is written down. */
function nameOf(url: string): string {
  return createHash('sha256').update(url).digest('hex');
}

/** Nothing here rejects: a tile that cannot be read or kept is fetched again. */
export class TileStore {
  readonly #folder: string;
  readonly #budgetBytes: number;
  /** The size of each file, least recently used first. Read from the folder when first needed. */
  readonly #sizes = new Map<string, number>();
  #listed = false;
  #closed = false;
  #totalBytes = 0;
  readonly #changes = new Queue();

  constructor(chartsFolder: string, budgetBytes = BUDGET_BYTES) {
    this.#folder = join(chartsFolder, `tiles-${VERSION}`);
    this.#budgetBytes = budgetBytes;
  }

  async get(url: string): Promise<StoredTile | null> {
    const name = nameOf(url);
    try {
      const file = await readFile(join(this.#folder, name));
      const end = file.indexOf('\n');
      const { bytes, ...head } = headSchema.parse(JSON.parse(file.toString('utf8', 0, end)));
      const picture = file.subarray(end + 1);
      if (picture.length !== bytes) return null;
      void this.#change(() => this.#markUsed(name));
      return { ...head, picture };
    } catch {
      return null;
    }
  }

  put(url: string, { picture, ...head }: StoredTile): Promise<void> {
    const name = nameOf(url);
    const file = Buffer.concat([
      Buffer.from(`${JSON.stringify({ ...head, bytes: picture.length })}\n`),
      picture,
    ]);
    return this.#change(async () => {
      await mkdir(this.#folder, { recursive: true });
      await writeFileAtomic(join(this.#folder, name), file, { fsync: false });
      this.#count(name, file.length);
      for (const oldest of this.#sizes.keys()) {
        if (this.#totalBytes <= this.#budgetBytes) break;
        await this.#remove(oldest);
      }
    });
  }

  delete(url: string): Promise<void> {
    return this.#change(() => this.#remove(nameOf(url)));
  }

  /** Nothing is written once this has settled, though a tile may still be on its way. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#changes.settled();
  }

  #change(work: () => Promise<void>): Promise<void> {
    if (this.#closed) return Promise.resolve();
    return this.#changes
      .run(async () => {
        if (!this.#listed) await this.#list();
        await work();
      })
      .catch(() => undefined);
  }

  async #list(): Promise<void> {
    const files = [];
    // One at a time, so that the recorder's writes do not queue behind thousands of these.
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const found = await stat(join(this.#folder, name)).catch(() => null);
      if (found?.isFile()) files.push({ name, bytes: found.size, usedAt: found.mtimeMs });
    }
    for (const { name, bytes } of files.sort((a, b) => a.usedAt - b.usedAt)) this.#count(name, bytes);
    this.#listed = true;
  }

  /** The file's date keeps the order for later runs. */
  async #markUsed(name: string): Promise<void> {
    const bytes = this.#sizes.get(name);
    if (bytes === undefined) return;
    this.#count(name, bytes);
    await utimes(join(this.#folder, name), new Date(), new Date());
  }

  #count(name: string, bytes: number): void {
    const onDisk = Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
    this.#forget(name);
    this.#sizes.set(name, onDisk);
    this.#totalBytes += onDisk;
  }

  #forget(name: string): void {
    this.#totalBytes -= this.#sizes.get(name) ?? 0;
    this.#sizes.delete(name);
  }

  async #remove(name: string): Promise<void> {
    this.#forget(name);
    await rm(join(this.#folder, name), { force: true });
  }
}
