// The packed coastline. All numbers are varints: the version; then for the land and for the lakes, the
// number of rings; for each ring, the number of its points; for each point, its zigzag step in x and y.

const VERSION = 1;

/** Steps across the Mercator world: under twenty metres each, far finer than the data. */
export const GRID = 2 ** 21;

/** x and y in turn, on the grid. The last point repeats the first. */
export type Ring = Int32Array;

/** Each is filled by the even-odd rule, the lakes over the land. */
export interface Coastline {
  readonly land: readonly Ring[];
  readonly lakes: readonly Ring[];
}

export function packCoastline({ land, lakes }: Coastline): Uint8Array {
  const bytes: number[] = [];
  function write(value: number): void {
    for (; value >= 0x80; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
    bytes.push(value);
  }

  write(VERSION);
  for (const rings of [land, lakes]) {
    write(rings.length);
    for (const ring of rings) {
      write(ring.length / 2);
      ring.forEach((value, i) => {
        const step = value - (ring[i - 2] ?? 0);
        write((step << 1) ^ (step >> 31));
      });
    }
  }
  return Uint8Array.from(bytes);
}

export function unpackCoastline(bytes: Uint8Array): Coastline {
  let offset = 0;
  function read(): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = bytes[offset++];
      if (byte === undefined) throw new Error('The coastline is cut short.');
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }
  function readRing(): Ring {
    const ring = new Int32Array(2 * read());
    for (let i = 0; i < ring.length; i++) {
      const zigzag = read();
      ring[i] = (i < 2 ? 0 : (ring[i - 2] ?? 0)) + ((zigzag >>> 1) ^ -(zigzag & 1));
    }
    return ring;
  }

  if (read() !== VERSION) throw new Error('The coastline is in an unknown format.');
  const land = Array.from({ length: read() }, readRing);
  return { land, lakes: Array.from({ length: read() }, readRing) };
}
