// Every row repeats its ship's particulars, but a transponder sends them only now and then.

import { MINUTE } from '../../geo/units';

/** As often as a transponder repeats them, so that a replay from anywhere soon has the names. */
const ROUND = 6 * MINUTE;

/** Plain data for a cursor. */
export interface Announced {
  readonly round: number;
  /** An MMSI and then a digest of her particulars, for each announcement in this round. */
  readonly said: readonly number[];
  /** How much of that had been said. The cursors of one round share the list, which only grows. */
  readonly length: number;
}

export class Announcements {
  readonly #digests = new Map<number, number>();
  #round: number;
  #said: number[];

  constructor({ round, said, length }: Announced = { round: 0, said: [], length: 0 }) {
    this.#round = round;
    this.#said = said.slice(0, length);
    for (let at = 0; at < length; at += 2) this.#digests.set(said[at]!, said[at + 1]!);
  }

  get announced(): Announced {
    return { round: this.#round, said: this.#said, length: this.#said.length };
  }

  /** False if the same particulars have been announced in this round already. */
  announce(mmsi: number, digest: number, time: number): boolean {
    const round = Math.floor(time / ROUND);
    if (round !== this.#round) {
      this.#round = round;
      this.#said = [];
      this.#digests.clear();
    }
    if (this.#digests.get(mmsi) === digest) return false;
    this.#digests.set(mmsi, digest);
    this.#said.push(mmsi, digest);
    return true;
  }
}
