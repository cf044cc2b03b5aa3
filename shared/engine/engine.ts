import { noteAis } from '../alert/ais-health';
import { reconcile, type AlertContext } from '../alert/alert-list';
import { noteSentence } from '../alert/feed-health';
import { EMPTY_ENVIRONMENT, type Environment } from '../environment/environment';
import { HOUR, SECOND } from '../geo/units';
import { decodeEntry, type Observer } from '../input/decode-entry';
import type { AlertEvent } from '../protocol/alert';
import {
  feedOfOrigin,
  type Batch,
  type Entry,
  type InputEntry,
  type JournalEvent,
} from '../protocol/journal';
import { isEmergency, isFromStation, type EmergencyObservation } from '../protocol/observation';
import { joinGear, reviewGear } from '../track/gear';
import { reviewTows } from '../track/tows';
import type { Track } from '../track/track';
import { compareInstruments, tidyTracks, trackObservation, type TrackerOwner } from '../track/tracker';
import { chartConditions } from './chart-watch';
import {
  anchorConditions,
  depthConditions,
  plotterConditions,
  sensorConditions,
  zoneConditions,
} from './conditions';
import { callConditions, noteCall, noteCallPosition } from './distress-calls';
import { applyEvent, isBridgeAction } from './events';
import { lookAgainAt } from './far-off';
import { forecastConditions, watchLanes } from './lane-watch';
import { gearConditions } from './gear-warning';
import { manOverboardConditions, noteManOverboard, placeUnknownMarks } from './man-overboard';
import { ownOf, type Own } from './own-ship';
import { isOwnBridge } from '../track/tracker-state';
import { restartConditions } from './restart';
import { routeConflictConditions } from './route-conflict';
import { keepToRoute, routeConditions } from './route-watch';
import { forgetSilentBeacons, noteSafety, safetyConditions } from './safety';
import { addToHistory, initialState, isAlarmed, type EngineState, type Viewpoint } from './state';
import { alarmIfImminent, vicinityOf, watchTraffic } from './threats';
import { admit } from './vicinity';

const TICK_MS = SECOND;
const TIDY_EVERY_MS = 10 * SECOND;
/** After this long with no entry and nobody left in sight, ticks can change nothing, and are skipped. */
const IDLE_AFTER_MS = HOUR;

/**
 * The picture as a deterministic function of the journal. It has no clock and does no I/O: it ticks on the
 * whole seconds of voyage time, and the tick at T has seen exactly the entries stamped up to T.
 */
export class Engine {
  environment: Environment = EMPTY_ENVIRONMENT;
  #state: EngineState;
  readonly #onAlert: (event: AlertEvent) => void;
  /** Own ship as of the present time and instruments; worked out once for a whole burst of reports. */
  #own: Own | null | undefined;
  /** The entry being decoded came from one of own ship's instruments, which talk at a steady rate. */
  #fromOwnShip = false;
  #fromAis = false;

  constructor(viewpoint: Viewpoint, onAlert: (event: AlertEvent) => void = () => {}) {
    this.#state = initialState(viewpoint);
    this.#onAlert = onAlert;
  }

  /** For the functions that describe the picture; nothing else may change it. */
  get state(): Readonly<EngineState> {
    return this.#state;
  }

  /** NaN until the first entry. */
  get time(): number {
    return this.#state.time;
  }

  apply(entry: Entry): void {
    const state = this.#state;
    if (entry.time !== state.time) {
      this.advanceTo(entry.time - 1);
      this.#setTime(entry.time);
    }
    if (entry.kind !== 'event') this.#receive(entry);
    else if (isOwnBridge(state) || !isBridgeAction(entry.event)) this.act(entry.event);
    state.lastEntryAt = state.time;
  }

  /** Applies an event now. Unlike the journal's, it counts on whichever bridge has been taken. */
  act(event: JournalEvent): void {
    applyEvent(this.#state, this.#context(), event);
    this.#state.farOff = null;
    this.#own = undefined;
  }

  applyBatch({ entries, until }: Batch): void {
    for (const entry of entries) this.apply(entry);
    this.advanceTo(until);
  }

  /** The caller promises that no entry at or before `time` is still to come. */
  advanceTo(time: number): void {
    const state = this.#state;
    if (Number.isNaN(state.time)) this.#setTime(time);
    while (state.nextTick <= time) {
      this.#setTime(state.nextTick);
      this.#tick();
      const idle =
        state.time - state.lastEntryAt > IDLE_AFTER_MS &&
        state.traffic.stations.size + state.traffic.tracks.length + state.beacons.size === 0;
      state.nextTick = Math.max(state.time + TICK_MS, idle ? Math.floor(time / TICK_MS) * TICK_MS : 0);
    }
    this.#setTime(time);
  }

  save(): EngineState {
    return structuredClone(this.#state);
  }

  /** Takes the checkpoint for its own: restore a copy of one that will be wanted again. */
  restore(checkpoint: EngineState): void {
    this.#state = checkpoint;
    this.#own = undefined;
  }

  #setTime(time: number): void {
    const state = this.#state;
    if (time <= state.time) return;
    if (Number.isNaN(state.time)) {
      state.startedAt = time;
      state.nextTick = Math.ceil(time / TICK_MS) * TICK_MS;
    }
    state.time = time;
    this.#own = undefined;
  }

  readonly #report = (event: AlertEvent): void => {
    addToHistory(this.#state, { item: 'alert', ...event });
    this.#onAlert(event);
  };

  #context(): AlertContext {
    return { alerts: this.#state.alerts, time: this.#state.time, report: this.#report };
  }

  readonly #onMoved = (track: Track): void => {
    const state = this.#state;
    if (this.#own === undefined) {
      this.#own = ownOf(state);
      if (this.#own) vicinityOf(state, this.#own);
    }
    if (this.#own && state.vicinity && admit(state.vicinity, track))
      alarmIfImminent(state, this.#context(), this.#own, track);
    lookAgainAt(state.farOff, track);
    // A radar's plot is told as a move of her AIS twin.
    if (track.twin) lookAgainAt(state.farOff, track.twin);
  };

  readonly #trackerOwner: TrackerOwner = {
    onTrackMoved: this.#onMoved,
    onOwnShip: () => (this.#own = undefined),
    onStation: (observation, station) => {
      noteSafety(this.#state, observation, station);
      if (observation.particulars) for (const track of station.tracks) lookAgainAt(this.#state.farOff, track);
    },
    isAlarmed: (track) => isAlarmed(this.#state, track),
    isImportant: ({ id, mmsi }) =>
      this.#state.threats.has(id) || (mmsi !== null && this.#state.beacons.has(mmsi)),
  };

  readonly #observe: Observer = (observation, arrival) => {
    if (isFromStation(observation)) {
      this.#fromAis = true;
      this.#fromOwnShip ||= observation.own;
    } else if (isEmergency(observation)) this.#noteEmergency(observation);
    else this.#fromOwnShip ||= observation.kind !== 'radar';
    trackObservation(this.#state, observation, arrival, this.#trackerOwner);
  };

  #noteEmergency(observation: EmergencyObservation): void {
    const state = this.#state;
    if (observation.kind === 'call') noteCall(state, observation);
    else if (observation.kind === 'call-position') noteCallPosition(state, observation);
    else if (isOwnBridge(state)) noteManOverboard(state, this.#context(), observation);
  }

  #receive(entry: InputEntry): void {
    const state = this.#state;
    this.#fromOwnShip = this.#fromAis = false;
    const sound = decodeEntry(state, entry, this.#observe);
    const feed = state.feeds.size > 0 ? state.feeds.get(feedOfOrigin(entry.origin)) : undefined;
    if (this.#fromAis) noteAis(feed?.ais ?? state.logAis, entry.time, this.#fromOwnShip);
    if (!feed) return;
    if (sound) noteSentence(feed, entry.time, this.#fromOwnShip);
    else feed.dropped++;
  }

  #tick(): void {
    const state = this.#state;
    if (state.time % TIDY_EVERY_MS === 0) this.#tidy();
    compareInstruments(state);
    const context = this.#context();
    const own = ownOf(state);
    keepToRoute(state, own);
    placeUnknownMarks(state);
    watchLanes(state, own, this.environment.lanes);
    reconcile(context, [
      ...watchTraffic(state, context, own),
      ...forecastConditions(state, own),
      ...gearConditions(state, context, own),
      ...routeConflictConditions(state, own),
      ...routeConditions(state, own),
      ...manOverboardConditions(state, own),
      ...safetyConditions(state, own),
      ...callConditions(state, own),
      ...sensorConditions(state, own),
      ...chartConditions(state, context, own, this.environment),
      ...anchorConditions(state),
      ...depthConditions(state),
      ...zoneConditions(state, own),
      ...plotterConditions(state),
      ...restartConditions(state),
    ]);
  }

  #tidy(): void {
    const state = this.#state;
    tidyTracks(state, this.#trackerOwner);
    forgetSilentBeacons(state);
    state.buoys = reviewGear(state.traffic.tracks, state.time);
    reviewTows(state.traffic.tracks, state.time);
    joinGear(state.buoys, state.position.reckoning);
    // Any ship may now have a tow or a net.
    state.farOff = null;
  }
}
