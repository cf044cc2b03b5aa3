// Tiles from an address that the user has set. The host fetches them, since the page may reach nothing but the host.

import { version } from '../../../package.json';
import { MEGABYTE } from '../files/sizes';
import { imageTypeOf, type TileAddress } from './raster/raster';

const LARGEST_TILE_BYTES = 4 * MEGABYTE;
const PATIENCE_MS = 15_000;

function tileUrl(template: string, { z, x, y }: TileAddress): string {
  const values: Record<string, number | string> = { z, x, y, '-y': 2 ** z - 1 - y, s: 'a', r: '' };
  return template.replace(/\{(-?\w)\}/g, (whole, key: string) => String(values[key] ?? whole));
}

/** Null where the server has none. Nothing but a picture is passed on. */
export async function fetchTile(template: string, address: TileAddress): Promise<Uint8Array | null> {
  const response = await fetch(tileUrl(template, address), {
    headers: { 'User-Agent': `Searoom/${version}` },
    // Only the address that the user gave is ever asked.
    redirect: 'error',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.status !== 200) {
    await response.body?.cancel();
    if (response.status === 204 || response.status === 404) return null;
    throw new Error(`it answered ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    if ((bytes += chunk.length) > LARGEST_TILE_BYTES) throw new Error('it sent more than any tile holds');
    chunks.push(chunk);
  }
  const tile = Buffer.concat(chunks);
  if (!imageTypeOf(tile)) throw new Error('it sent something other than a picture');
  return tile;
}
