import { readFileSync, renameSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { describeProblem, messageOf } from '../../../shared/protocol/problems';
import { codeOf } from '../errors';

export interface Format<T> {
  /** What the file holds, as a plural: "settings". */
  readonly contents: string;
  readonly version: number;
  readonly schema: z.ZodType<T>;
  readonly fresh: () => T;
}

const RETRY_MS = 2000;

const versioned = z.object({ version: z.number() });

/** A versioned JSON file of ours. Whatever is wrong with it, the user is told and the watch goes on. */
export class StoredFile<T> {
  readonly #path: string;
  readonly #format: Format<T>;
  readonly #notify: (text: string) => void;
  #value: T;
  /** False where writing would destroy something that we could not read. */
  #writable = true;
  #unsaved = false;
  #failing = false;
  #saving = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;

  constructor(path: string, format: Format<T>, notify: (text: string) => void) {
    this.#path = path;
    this.#format = format;
    this.#notify = notify;
    this.#value = this.#read() ?? format.fresh();
  }

  get value(): T {
    return this.#value;
  }

  /** Changes made while one is being written share the next write. */
  save(value: T): void {
    this.#value = value;
    if (!this.#writable || this.#unsaved) return;
    this.#unsaved = true;
    this.#saving = this.#saving.then(() => this.#write());
  }

  /** Resolves once every change so far is on disk, or has been reported as not. */
  async flush(): Promise<void> {
    if (this.#failing) this.save(this.#value);
    await this.#saving;
    clearTimeout(this.#retry);
  }

  #read(): T | null {
    let text: string;
    try {
      text = readFileSync(this.#path, 'utf8');
    } catch (error) {
      return codeOf(error) === 'ENOENT' ? null : this.#leaveAlone(`cannot be read (${codeOf(error)})`);
    }
    let json: unknown;
    try {
      // Windows editors add a byte-order mark.
      json = JSON.parse(text.replace(/^\uFEFF/, ''));
    } catch {
      return this.#setAside('not JSON');
    }
    const version = versioned.safeParse(json).data?.version ?? 0;
    if (version > this.#format.version)
      return this.#leaveAlone(`are from a later Searoom (version ${version})`);
    const parsed = this.#format.schema.safeParse(json);
    return parsed.success ? parsed.data : this.#setAside(describeProblem(parsed.error));
  }

  #leaveAlone(why: string): null {
    this.#writable = false;
    this.#notify(
      `The ${this.#format.contents} in ${this.#path} ${why}. Searoom has started on defaults and leaves that file alone, so changes will not be saved.`,
    );
    return null;
  }

  #setAside(problem: string): null {
    const aside = `${this.#path}.damaged-${new Date().toISOString().replace(/[-:.]/g, '')}`;
    try {
      renameSync(this.#path, aside);
    } catch {
      return this.#leaveAlone(`are damaged (${problem})`);
    }
    this.#notify(
      `The ${this.#format.contents} were damaged (${problem}). Searoom has started on defaults, and set the file aside as ${aside}.`,
    );
    return null;
  }

  async #write(): Promise<void> {
    this.#unsaved = false;
    clearTimeout(this.#retry);
    try {
      await mkdir(dirname(this.#path), { recursive: true });
      await writeFileAtomic(this.#path, `${JSON.stringify(this.#value, null, 2)}\n`, { mode: 0o600 });
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) {
        this.#notify(
          `The ${this.#format.contents} could not be saved (${messageOf(error)}). They hold for now, and Searoom keeps trying.`,
        );
      }
      this.#failing = true;
      this.#retry = setTimeout(() => this.save(this.#value), RETRY_MS).unref();
    }
  }
}
