// Turns a journal into each ship's fixes. The tracker says which ship each fix belongs to, and drops
// duplicates, late reports, echoes and fixes that are far out.

import { STATUS_BY_OWN_TYPE } from '../ais/status';
import { MINUTE } from '../geo/units';
import { decodeEntry, newDecoderState, type DecoderState, type Observer } from '../input/decode-entry';
import type { Entry } from '../protocol/journal';
import type { Particulars } from '../protocol/observation';
import { defaultSettings, type OwnShipSettings } from '../protocol/settings';
import { isAisShip } from '../protocol/target';
import { fetchAhead } from '../track/fetch-ahead';
import { supplyIdentity, unknownIdentity, type Identity } from '../track/identity';
import { readSensor } from '../track/own-sensors';
import { missM, type Reckoning } from '../track/reckoning';
import type { Track } from '../track/track';
import { tidyTracks, trackObservation, type TrackerOwner } from '../track/tracker';
import { newTrackerState, ownMmsi, type TrackerState } from '../track/tracker-state';
import { dropTracks } from '../track/traffic';
import { FixPacker, type TrackedShip, type TrackedFix, type FixBatch } from './fix-batch';

const ECHO_SOUGHT_WITHIN_M = 100;
/** Each batch costs a look at every ship. */
const BATCH_MS = 4 * MINUTE;
const GONE_AFTER_MS = 30 * MINUTE;
/** Nearly every ship has no rivals, and one list for them all stays in the processor's cache. */
const NO_TRACKS: readonly number[] = [];

interface Watched extends TrackedShip {
  readonly reckoning: Reckoning;
  mmsi: number | null;
  identity: Identity;
  rivalOf: readonly number[];
  /** What was last sent of her. */
  sent: TrackedShip | null;
}

function hasChanged({ mmsi, own, identity, sent }: Watched, restated: ReadonlySet<number | null>): boolean {
  if (!sent) return true;
  if (!own && !restated.has(mmsi)) return false;
  if (sent.mmsi !== mmsi) return true;
  const before = Object.values(sent.identity);
  return Object.values(identity).some((value, field) => value !== before[field]);
}

interface CollectorOptions {
  /** It stands until the journal gives settings of its own. */
  readonly ownShip?: OwnShipSettings;
  /** For a short stretch: no ship is forgotten, so each has one track across her silences. */
  readonly keepsAll?: boolean;
}

/** Sends a batch every few minutes by the journal's clock, and more often in a crowded sea. */
export class FixCollector {
  readonly decoder: DecoderState = newDecoderState();
  readonly #state: TrackerState;
  readonly #send: (batch: FixBatch) => void;
  readonly #keepsAll: boolean;
  readonly #packer = new FixPacker();
  /** By the tracker's reckoning, which is a new one whenever a position jumps. */
  readonly #watched = new Map<Reckoning, Watched>();
  /** Those who have sent particulars since the last batch. Nobody else's can have changed. */
  readonly #restated = new Set<number>();
  /** A table gives the same object for as long as a ship's particulars stay the same. */
  readonly #lastSaid = new WeakMap<Identity, Particulars>();
  #nextId = 0;
  #heardTo = -Infinity;
  #minuteEnds = -Infinity;
  #batchEnds = -Infinity;

  constructor(send: (batch: FixBatch) => void, { ownShip, keepsAll = false }: CollectorOptions = {}) {
    this.#state = newTrackerState({ ownShip: ownShip ?? defaultSettings().watch.ownShip }, null);
    this.#send = send;
    this.#keepsAll = keepsAll;
  }

  /** Adds those that are wanted, which is quicker than adding them one by one. */
  addAll(entries: readonly Entry[], isWanted: (entry: Entry) => boolean = () => true): void {
    for (let next = 0; next < entries.length; next++) {
      fetchAhead(this.#state.traffic, entries, next);
      if (isWanted(entries[next]!)) this.add(entries[next]!);
    }
  }

  add(entry: Entry): void {
    const state = this.#state;
    if (entry.time >= this.#minuteEnds) this.#beginMinute(entry.time);
    state.time = this.#heardTo = entry.time;
    if (entry.kind !== 'event') decodeEntry(this.decoder, entry, this.#observe);
    else if (entry.event.type === 'settings') state.settings = entry.event.settings;
    else if (entry.event.type === 'particulars') {
      supplyIdentity(state.traffic.stations.get(entry.event.mmsi)?.identity, entry.event);
      this.#restated.add(entry.event.mmsi);
    }
  }

  finish(): void {
    this.#report(null);
  }

  #beginMinute(time: number): void {
    if (time >= this.#batchEnds) this.#report(time);
    this.#minuteEnds = (Math.floor(time / MINUTE) + 1) * MINUTE;
    this.#batchEnds = (Math.floor(time / BATCH_MS) + 1) * BATCH_MS;
    if (!this.#keepsAll) tidyTracks(this.#state, this.#trackerOwner);
  }

  #report(nextAt: number | null): void {
    const ships: TrackedShip[] = [];
    const gone: number[] = [];
    for (const watched of this.#watched.values()) {
      const { reckoning } = watched;
      const rivals = watched.rivalOf.length;
      if (rivals > 0)
        watched.rivalOf = this.#soundTracksOf(watched.mmsi).filter((id) => watched.rivalOf.includes(id));
      if (watched.rivalOf.length < rivals || hasChanged(watched, this.#restated)) {
        const { id, mmsi, own, identity, rivalOf } = watched;
        ships.push((watched.sent = { id, mmsi, own, identity: { ...identity }, rivalOf }));
      }
      if (this.#keepsAll || this.#heardTo - reckoning.time <= GONE_AFTER_MS) continue;
      gone.push(watched.id);
      this.#watched.delete(reckoning);
    }
    this.#restated.clear();
    this.#send({ heardTo: this.#heardTo, nextAt, ships, gone, packed: this.#packer.take() });
  }

  #note(fix: TrackedFix): void {
    this.#packer.add(fix);
    if (this.#packer.isFull) this.#report(this.#heardTo);
  }

  #watch(reckoning: Reckoning, { mmsi, own, identity, rivalOf }: Omit<TrackedShip, 'id'>): Watched {
    const watched = { id: this.#nextId++, reckoning, mmsi, own, identity, rivalOf, sent: null };
    this.#watched.set(reckoning, watched);
    if (!own) Object.assign(reckoning, { fixesOnly: true, steadiness: null });
    return watched;
  }

  readonly #collectShip = ({ report, reckoning, hidden, mmsi, identity }: Track): void => {
    if (!isAisShip(report) || report.coarse || hidden === 'echo') return;
    const { id } =
      this.#watched.get(reckoning) ??
      this.#watch(reckoning, { mmsi, own: false, identity, rivalOf: this.#soundTracksOf(mmsi) });
    const { time, lat, lon } = reckoning;
    const { sog, cog, heading, status } = report;
    this.#note({ id, time, lat, lon, sog, cog, heading, status, speed: sog ?? reckoning.sog });
  };

  readonly #trackerOwner: TrackerOwner = {
    onTrackMoved: this.#collectShip,
    onOwnShip: () => this.#collectOwnShip(),
    onStation: ({ mmsi, particulars }, { identity }) => {
      if (!particulars || particulars === this.#lastSaid.get(identity)) return;
      this.#lastSaid.set(identity, particulars);
      this.#restated.add(mmsi);
    },
    isAlarmed: () => false,
    isImportant: () => false,
  };

  readonly #observe: Observer = (observation, arrival) =>
    trackObservation(this.#state, observation, arrival, this.#trackerOwner);

  #soundTracksOf(mmsi: number | null): readonly number[] {
    const tracks = (mmsi === null ? null : this.#state.traffic.stations.get(mmsi)?.tracks) ?? [];
    const ids = tracks.flatMap(({ confirmed, reckoning }) =>
      confirmed ? (this.#watched.get(reckoning)?.id ?? []) : [],
    );
    return ids.length > 0 ? ids : NO_TRACKS;
  }

  #collectOwnShip(): void {
    const { position, sensors, settings, traffic } = this.#state;
    const { reckoning } = position;
    if (!reckoning) return;
    const mmsi = ownMmsi(this.#state);
    const sent = (mmsi === null ? null : traffic.stations.get(mmsi)?.identity) ?? unknownIdentity();
    const identity = { ...sent, dimensions: settings.ownShip.dimensions ?? sent.dimensions };
    let watched = this.#watched.get(reckoning);
    if (!watched) {
      watched = this.#watch(reckoning, { mmsi, own: true, identity, rivalOf: [] });
      // An echo is known by its first report. If that came before our first fix, it must start again.
      dropTracks(traffic, (track) => missM(reckoning, track.reckoning) < ECHO_SOUGHT_WITHIN_M);
    }
    // A transponder that was never set up sends zero.
    watched.mmsi = mmsi || null;
    watched.identity = identity;
    const { time, lat, lon, sog: speed, estimated } = reckoning;
    const [sog, cog] = estimated ? [null, null] : [speed, reckoning.cog];
    const heading = readSensor(sensors, 'heading', this.#state.time);
    const status = STATUS_BY_OWN_TYPE[settings.ownShip.type];
    this.#note({ id: watched.id, time, lat, lon, sog, cog, heading, status, speed });
  }
}
