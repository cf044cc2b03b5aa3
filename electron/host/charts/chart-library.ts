import { createReadStream } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, isAbsolute, join, resolve, sep } from 'node:path';
import { mostDetailedFirst, type ChartEntry, type ChartsStatus } from '../../../shared/protocol/chart';
import { messageOf } from '../../../shared/protocol/problems';
import { makeScratch, removeScratch } from '../files/scratch';
import type { Notify } from '../notices';
import { Queue } from '../queue';
import { StoredFile } from '../settings/stored-file';
import { chartEntryOf, stemOf, type ChartFiles } from './chart-file';
import { ChartThread } from './chart-thread';
import { cachedDescription, cacheIn, cellPath, dropFromCache, idOf } from './cell-cache';
import { findCharts } from './find-charts';
import { OnlineTiles } from './online-tiles';
import type { TileAddress } from './raster';
import { CATALOGUE, displacedBy, isOlder, isSameChart, type CatalogueItem } from './catalogue';
import type { StoredCells } from './stored-atlas';
import { TileStore } from './tile-store';

export interface LibraryOptions {
  readonly home: string;
  /** The built chart thread. */
  readonly script: string;
  /** Whether the charts of earlier runs are opened, and what is added now may be kept for later ones. */
  readonly remembers: boolean;
  readonly notify: Notify;
  readonly onChange: () => void;
}

/** The charts that were added, usable or not, and a line for each problem. */
export interface Added {
  readonly entries: readonly ChartEntry[];
  readonly problems: readonly string[];
}

export class ChartLibrary {
  /** For imports, which are slow. */
  readonly importer: ChartThread;
  /** For tiles and whatever else is waited for. */
  readonly server: ChartThread;
  readonly online: OnlineTiles;
  readonly #options: LibraryOptions;
  readonly #folder: string;
  readonly #cache: string;
  readonly #scratch: string;
  readonly #catalogue: StoredFile<{ version: number; charts: readonly CatalogueItem[] }> | null;
  /** For this run only. */
  #temporary: readonly CatalogueItem[] = [];
  #unpacked: string[] = [];
  #status: ChartsStatus = { revision: Date.now(), importing: null };
  readonly #queue = new Queue();
  #closed = false;
  #cellsRevision = 0;

  constructor(options: LibraryOptions) {
    this.#options = options;
    this.#folder = join(options.home, 'charts');
    const cache = (this.#cache = cacheIn(this.#folder));
    const scratch = (this.#scratch = join(options.home, 'scratch'));
    this.importer = new ChartThread(options.script, { cache, scratch });
    this.server = new ChartThread(options.script, { cache, scratch });
    this.online = new OnlineTiles(new TileStore(this.#folder));
    const path = join(this.#folder, 'catalogue.json');
    this.#catalogue = options.remembers ? new StoredFile(path, CATALOGUE, options.notify) : null;
  }

  get status(): ChartsStatus {
    return this.#status;
  }

  /** Changes only with the ENCs, which are what the look-ahead works from. */
  get cellsRevision(): number {
    return this.#cellsRevision;
  }

  /** Most detailed first. */
  list(): ChartEntry[] {
    return this.#loaded()
      .map(({ entry }) => entry)
      .sort(mostDetailedFirst);
  }

  cells(): StoredCells {
    return {
      cache: this.#cache,
      entries: this.list().filter(({ kind, usable }) => kind === 'enc' && usable),
    };
  }

  /** Null if there is no such cell. */
  async cell(id: string): Promise<Buffer | null> {
    const known = this.#find(id)?.entry.kind === 'enc';
    return known ? readFile(cellPath(this.#cache, id)).catch(() => null) : null;
  }

  async tile(id: string, address: TileAddress): Promise<Uint8Array | null> {
    const chart = this.#find(id);
    if (!chart?.entry.usable || chart.entry.kind === 'enc') return null;
    const { entry, paths } = chart;
    try {
      return await this.server.run('tile', {
        kind: entry.kind,
        path: resolve(this.#folder, paths[0] ?? ''),
        address,
      });
    } catch (error) {
      throw new Error(`${entry.name}: ${messageOf(error)}`, { cause: error });
    }
  }

  /** `keep` remembers them for later runs. */
  add(paths: readonly string[], { keep }: { keep: boolean }): Promise<Added> {
    return this.#inTurn(async () => {
      this.#report({ name: basename(paths[0] ?? ''), progress: 0 });
      const scratch = await makeScratch(this.#scratch);
      this.#unpacked.push(scratch);
      const { charts, problems } = await findCharts(
        paths.map((path) => resolve(path)),
        scratch,
      );
      const added = await this.#readAll(charts, keep);
      if (keep) await removeScratch(scratch);
      return { entries: added.entries, problems: [...problems, ...added.problems] };
    });
  }

  /** Imports again any remembered cell whose cache is lost, or is from another version of Searoom. */
  refresh(): Promise<Added> {
    return this.#inTurn(async () => {
      await this.#describeOldRasters();
      const stale: ChartFiles[] = [];
      for (const { entry, paths } of this.#kept()) {
        if (entry.kind !== 'enc' || !entry.usable || (await cachedDescription(this.#cache, entry.id)))
          continue;
        stale.push({ kind: 'enc', paths: paths.map((path) => resolve(this.#folder, path)) });
      }
      return this.#readAll(stale, true);
    });
  }

  /** The user's own files are never touched. */
  remove(ids: readonly string[]): Promise<void> {
    return this.#inTurn(async () => {
      const gone = [...this.#kept(), ...this.#temporary].filter(({ entry }) => ids.includes(entry.id));
      const stays = (chart: CatalogueItem): boolean => !gone.includes(chart);
      this.#setCharts(this.#kept().filter(stays), this.#temporary.filter(stays));
      await this.#discard(gone);
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.importer.close(), this.server.rest().then(() => this.server.close())]);
    await Promise.all([this.#queue.settled(), this.online.close()]);
    await Promise.all([this.#catalogue?.flush(), ...this.#unpacked.map(removeScratch)]);
  }

  /** Version 0.1 noted no depth unit, and misplaced some tile sets. A file that is away is tried at the next start. */
  async #describeOldRasters(): Promise<void> {
    for (const chart of this.#kept()) {
      const { id, kind, usable, depthUnit } = chart.entry;
      if (kind === 'enc' || !usable || depthUnit !== undefined) continue;
      const paths = chart.paths.map((path) => resolve(this.#folder, path));
      const entry = await this.importer.run('read', { kind, paths }).catch(() => null);
      if (!entry || this.#closed) continue;
      const described = { ...chart, entry: { ...entry, id } };
      this.#setCharts(
        this.#kept().map((other) => (other === chart ? described : other)),
        this.#temporary,
      );
    }
  }

  #kept(): readonly CatalogueItem[] {
    return this.#catalogue?.value.charts ?? [];
  }

  /** A chart named for this run hides a saved edition of it. */
  #loaded(): CatalogueItem[] {
    const hidden = new Set(this.#temporary.flatMap(({ entry }) => displacedBy(entry, this.#kept())));
    return [...this.#kept().filter((chart) => !hidden.has(chart)), ...this.#temporary];
  }

  #find(id: string): CatalogueItem | undefined {
    return [...this.#temporary, ...this.#kept()].find(({ entry }) => entry.id === id);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#queue.run(() => work().finally(() => this.#report(null)));
  }

  #report(importing: ChartsStatus['importing']): void {
    if (!importing && !this.#status.importing) return;
    this.#status = { ...this.#status, importing };
    this.#options.onChange();
  }

  #setCharts(kept: readonly CatalogueItem[], temporary: readonly CatalogueItem[]): void {
    const cells = (...lists: (readonly CatalogueItem[])[]): CatalogueItem[] =>
      lists.flat().filter(({ entry }) => entry.kind === 'enc');
    const [before, after] = [new Set(cells(this.#kept(), this.#temporary)), cells(kept, temporary)];
    if (after.length !== before.size || !after.every((cell) => before.has(cell))) this.#cellsRevision++;
    if (kept !== this.#kept()) this.#catalogue?.save({ version: CATALOGUE.version, charts: kept });
    this.#temporary = temporary;
    this.#status = { ...this.#status, revision: this.#status.revision + 1 };
    this.#options.onChange();
  }

  async #readAll(charts: readonly ChartFiles[], keep: boolean): Promise<Added> {
    const entries: ChartEntry[] = [];
    const problems: string[] = [];
    for (const [index, found] of charts.entries()) {
      const files = this.#withEarlierFiles(found);
      const name = stemOf(files.paths[0] ?? '');
      const onProgress = (fraction: number): void =>
        this.#report({ name, progress: (index + fraction) / charts.length });
      onProgress(0);
      const entry = await this.importer.run('read', files, onProgress).catch((error: unknown) => ({
        ...chartEntryOf(idOf([files.kind, name]), files, { problem: messageOf(error) }),
        usable: false,
      }));
      if (this.#closed) break;
      const loaded = keep ? this.#loaded() : this.#temporary;
      if (
        entry.usable &&
        loaded.some((other) => isSameChart(other.entry, entry) && isOlder(entry, other.entry))
      ) {
        problems.push(`${entry.name}: A later edition or update of it is loaded already.`);
        continue;
      }
      await this.#put(entry, files, keep);
      entries.push(entry);
      if (entry.problem) problems.push(`${entry.name}: ${entry.problem}`);
    }
    return { entries, problems };
  }

  /** Updates that come alone are for the cell that is here already. */
  #withEarlierFiles(files: ChartFiles): ChartFiles {
    if (files.kind !== 'enc' || files.paths.some((path) => path.endsWith('.000'))) return files;
    const cell = chartEntryOf('', files, {});
    const earlier = this.#loaded().find(({ entry }) => entry.usable && isSameChart(entry, cell))?.paths ?? [];
    return { ...files, paths: [...earlier.map((path) => resolve(this.#folder, path)), ...files.paths] };
  }

  async #put(entry: ChartEntry, files: ChartFiles, keep: boolean): Promise<void> {
    const paths = !entry.usable ? [] : keep ? await this.#ownCopy(entry, files) : files.paths;
    const displaced = displacedBy(entry, keep ? [...this.#kept(), ...this.#temporary] : this.#temporary);
    const stays = (chart: CatalogueItem): boolean => !displaced.includes(chart);
    if (keep)
      this.#setCharts([...this.#kept().filter(stays), { entry, paths }], this.#temporary.filter(stays));
    else this.#setCharts(this.#kept(), [...this.#temporary.filter(stays), { entry, paths }]);
    if (keep) await this.#discard(displaced);
  }

  /** A cell is small, and is needed again for its next update. A raster stays where it is, unless that is temporary. */
  async #ownCopy({ id }: ChartEntry, { kind, paths }: ChartFiles): Promise<string[]> {
    if (kind !== 'enc' && !paths[0]?.startsWith(this.#scratch + sep)) return [...paths];
    await mkdir(join(this.#folder, 'kept', id), { recursive: true });
    const copies = new Map(paths.map((path) => [join('kept', id, basename(path)), path]));
    for (const [copy, path] of copies) {
      // Not `copyFile`: a copy from a disc would be read-only too, and could not be replaced.
      if (path !== join(this.#folder, copy))
        await writeFile(join(this.#folder, copy), createReadStream(path));
    }
    return [...copies.keys()];
  }

  async #discard(charts: readonly CatalogueItem[]): Promise<void> {
    if (charts.some(({ entry }) => entry.kind !== 'enc')) await this.server.rest();
    for (const { entry, paths } of charts) {
      if (this.#find(entry.id)) continue;
      await dropFromCache(this.#cache, entry.id);
      if (!paths.every(isAbsolute))
        await rm(join(this.#folder, 'kept', entry.id), { recursive: true, force: true });
    }
  }
}
