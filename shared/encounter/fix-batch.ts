// What `FixCollector` sends to `TrackBuilder`. It is plain data, so that the two can run on different threads.

import { known, type TrackHistory, type HistoryFix } from './track-history';

/** One track. A ship whose position jumps becomes another. */
export interface TrackedShip extends Readonly<Pick<TrackHistory, 'mmsi' | 'own' | 'identity'>> {
  readonly id: number;
  /** The confirmed tracks that had her MMSI when she was first seen, for as long as the tracker holds them. */
  readonly rivalOf: readonly number[];
}

export interface TrackedFix extends HistoryFix {
  readonly id: number;
  /** The tracker's speed, which comes from her fixes where she sends none. */
  readonly speed: number | null;
}

export interface FixBatch {
  /** The time of the last entry that these come from, and of the next; that is null at the journal's end. */
  readonly heardTo: number;
  readonly nextAt: number | null;
  /** The ships that are new, or whose particulars have changed. */
  readonly ships: readonly TrackedShip[];
  /** Ids that will not be used again. A ship that comes back has a new one. */
  readonly gone: readonly number[];
  /** In the order heard, with NaN for null. */
  readonly packed: Float64Array<ArrayBuffer>;
}

const STRIDE = 9;
const MAX_AT_ONCE = 32_768;

/** Packs fixes as they come. */
export class FixPacker {
  readonly #packed = new Float64Array(MAX_AT_ONCE * STRIDE);
  #length = 0;

  get isFull(): boolean {
    return this.#length === this.#packed.length;
  }

  add({ id, time, lat, lon, sog, cog, heading, status, speed }: TrackedFix): void {
    const packed = this.#packed;
    const at = this.#length;
    packed[at] = id;
    packed[at + 1] = time;
    packed[at + 2] = lat;
    packed[at + 3] = lon;
    packed[at + 4] = sog ?? NaN;
    packed[at + 5] = cog ?? NaN;
    packed[at + 6] = heading ?? NaN;
    packed[at + 7] = status ?? NaN;
    packed[at + 8] = speed ?? NaN;
    this.#length += STRIDE;
  }

  take(): FixBatch['packed'] {
    const taken = this.#packed.slice(0, this.#length);
    this.#length = 0;
    return taken;
  }
}

type Fixes = Pick<FixBatch, 'packed'>;

export function* partsOf({ packed }: Fixes, fixesEach: number): Generator<Fixes> {
  for (let at = 0; at < packed.length; at += fixesEach * STRIDE)
    yield { packed: packed.subarray(at, at + fixesEach * STRIDE) };
}

export function idsIn({ packed }: Fixes): number[] {
  const ids = [];
  for (let at = 0; at < packed.length; at += STRIDE) ids.push(packed[at]! | 0);
  return ids;
}

export function forEachFix({ packed }: Fixes, visit: (fix: TrackedFix, index: number) => void): void {
  for (let at = 0; at < packed.length; at += STRIDE) {
    visit(
      {
        id: packed[at]!,
        time: packed[at + 1]!,
        lat: packed[at + 2]!,
        lon: packed[at + 3]!,
        sog: known(packed[at + 4]!),
        cog: known(packed[at + 5]!),
        heading: known(packed[at + 6]!),
        status: known(packed[at + 7]!),
        speed: known(packed[at + 8]!),
      },
      at / STRIDE,
    );
  }
}
