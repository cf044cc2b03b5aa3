// Tiles from an address that the user has set. The host fetches them, since the page may reach nothing but the
// host, and keeps them by the rules of a private HTTP cache.

import { setTimeout as delay } from 'node:timers/promises';
import CachePolicy from 'http-cache-semantics';
import { fetchTile, TileRefusal } from './fetch-tile';
import type { TileAddress } from './raster';
import type { StoredTile, TileStore } from './tile-store';

/** For a picture whose server says nothing of caching. OpenStreetMap's terms ask for a week. */
const UNSTATED_LIFE_S = 7 * 24 * 3600;
/** At sea a link more often stalls than fails. After this an old tile is shown, and the request goes on. */
const WAIT_FOR_NEWER_MS = 1000;

/** Every request is alike but for its address, which the store tells apart. */
const REQUEST = { headers: {} };

export interface OnlineTile {
  /** Null where the server has none. */
  readonly picture: Uint8Array | null;
  /** How long a screen may keep it without asking again. */
  readonly freshForS: number;
  /** Whether the server answered just now. */
  readonly fetched: boolean;
}

function tileUrl(template: string, { z, x, y }: TileAddress): string {
  const values: Record<string, number | string> = { z, x, y, '-y': 2 ** z - 1 - y, s: 'a', r: '' };
  return template.replace(/\{(-?\w)\}/g, (whole, key: string) => String(values[key] ?? whole));
}

function policyOf({ headers, picture, receivedAt }: StoredTile): CachePolicy {
  const unstated = picture.length > 0 && !(headers['cache-control'] ?? headers.expires ?? headers.pragma);
  const rules = unstated ? `max-age=${UNSTATED_LIFE_S}` : headers['cache-control']?.toLowerCase();
  const response = { headers: { ...headers, 'cache-control': rules } };
  const policy = new CachePolicy(REQUEST, response, { shared: false });
  return CachePolicy.fromObject({ ...policy.toObject(), t: receivedAt });
}

function freshForS(tile: StoredTile): number {
  // The clock has been set back, so its age is unknown.
  if (tile.receivedAt > Date.now()) return 0;
  const policy = policyOf(tile);
  return Math.max(0, Math.floor(policy.maxAge() - policy.age()));
}

/** RFC 9111, 4.2.4: a cache that is cut off may use what is out of date, unless the server forbade that. */
function mayBeShownOld({ headers }: StoredTile): boolean {
  return !/no-cache|must-revalidate/i.test(headers['cache-control'] ?? headers.pragma ?? '');
}

export class OnlineTiles {
  readonly #store: TileStore;
  readonly #waitForNewerMs: number;
  /** Screens that want the same tile share one request. */
  readonly #fetching = new Map<string, Promise<StoredTile>>();

  constructor(store: TileStore, waitForNewerMs = WAIT_FOR_NEWER_MS) {
    this.#waitForNewerMs = waitForNewerMs;
    this.#store = store;
  }

  async tile(template: string, address: TileAddress): Promise<OnlineTile> {
    const url = tileUrl(template, address);
    const old = await this.#store.get(url);
    const tile = old && freshForS(old) > 0 ? old : await this.#renew(url, old);
    return {
      picture: tile.picture.length > 0 ? tile.picture : null,
      freshForS: freshForS(tile),
      fetched: tile !== old,
    };
  }

  close(): Promise<void> {
    return this.#store.close();
  }

  #renew(url: string, old: StoredTile | null): Promise<StoredTile> {
    const fetching =
      this.#fetching.get(url) ?? this.#fetch(url, old).finally(() => this.#fetching.delete(url));
    this.#fetching.set(url, fetching);
    if (!old || !mayBeShownOld(old)) return fetching;
    return Promise.race([
      fetching.catch((error: unknown) => (error instanceof TileRefusal ? Promise.reject(error) : old)),
      delay(this.#waitForNewerMs, old, { ref: false }),
    ]);
  }

  async #fetch(url: string, old: StoredTile | null): Promise<StoredTile> {
    const conditions = old ? (policyOf(old).revalidationHeaders(REQUEST) as Record<string, string>) : {};
    const { headers, picture } = await fetchTile(url, conditions);
    const receivedAt = Date.now();
    const tile =
      picture === 'unchanged'
        ? old && { picture: old.picture, headers: { ...old.headers, age: '0', ...headers }, receivedAt }
        : { picture, headers, receivedAt };
    if (!tile) throw new Error('it answered 304');
    await (policyOf(tile).storable() ? this.#store.put(url, tile) : this.#store.delete(url));
    return tile;
  }
}
