// A window of time cut out of any log, as a recording that stands on its own.

import { decodeSentence, noFragments } from '../ais/decode-sentence';
import { encodeAis, type AisDraft } from '../ais/encode';
import { HOUR } from '../geo/units';
import { recordingHeader, recordingLines } from '../log/recording';
import { asciiBytes } from '../nmea/text';
import type { Source } from '../player/source';
import type { Entry } from '../protocol/journal';
import { learnIdentity, unknownIdentity, type Identity } from '../track/identity';

/** A ship that has been silent for this long has left, and her name is not carried in. */
const DEPARTED_AFTER_MS = HOUR;

interface Known {
  readonly identity: Identity;
  /** The message that last gave it: 5 from class A, the others from class B. */
  type: number;
  own: boolean;
  heardAt: number;
}

function staticMessages(mmsi: number, { identity, type }: Known): AisDraft[] {
  if (type === 5) return [{ ...identity, type, mmsi }];
  return (['A', 'B'] as const).map((part) => ({ ...identity, type: 24, mmsi, part }));
}

/** What a replay that starts in mid-log would otherwise lack: the settings, and the ships' static data. */
class Preamble {
  readonly #fragments = noFragments();
  readonly #ships = new Map<number, Known>();
  #settings: Entry | null = null;
  #tidiedAt = -Infinity;

  add(entry: Entry): void {
    if (entry.time - this.#tidiedAt > DEPARTED_AFTER_MS) this.#tidy(entry.time);
    if (entry.kind === 'event') {
      if (entry.event.type === 'settings') this.#settings = entry;
      return;
    }
    const decoded = decodeSentence(this.#fragments, entry.bytes, entry.origin, entry.time);
    if (decoded.kind !== 'ais') return;
    const { message, own } = decoded;
    let ship = this.#ships.get(message.mmsi);
    if (message.type === 5 || message.type === 19 || message.type === 24) {
      ship ??= { identity: unknownIdentity(), type: message.type, own, heardAt: entry.time };
      learnIdentity(ship.identity, message);
      ship.type = message.type;
      ship.own ||= own;
      this.#ships.set(message.mmsi, ship);
    }
    if (ship) ship.heardAt = entry.time;
  }

  entriesAt(time: number): Entry[] {
    this.#tidy(time);
    const sentences = [...this.#ships].flatMap(([mmsi, ship]) =>
      staticMessages(mmsi, ship).flatMap((message) => encodeAis(message, { own: ship.own })),
    );
    return [
      ...(this.#settings ? [{ ...this.#settings, time }] : []),
      ...sentences.map((sentence): Entry => ({
        kind: 'sentence',
        time,
        stamp: time,
        origin: '',
        bytes: asciiBytes(sentence),
      })),
    ];
  }

  #tidy(time: number): void {
    this.#tidiedAt = time;
    for (const [mmsi, { heardAt }] of this.#ships)
      if (time - heardAt > DEPARTED_AFTER_MS) this.#ships.delete(mmsi);
  }
}

/** The entries from `from` to `to`, both included. Throws before its first chunk if there are none. */
export async function* cutLog(source: Source, from: number, to: number): AsyncGenerator<Uint8Array> {
  const preamble = new Preamble();
  let begun = false;
  for await (const { entries, until } of source.read(null)) {
    let text = '';
    for (const entry of entries) {
      if (entry.time < from) preamble.add(entry);
      else if (entry.time <= to) {
        if (!begun)
          text = recordingHeader(entry.time) + preamble.entriesAt(entry.time).map(recordingLines).join('');
        begun = true;
        text += recordingLines(entry);
      }
    }
    if (text !== '') yield asciiBytes(text);
    if (until >= to) break;
  }
  if (!begun) throw new Error('The log holds nothing in that time.');
}
