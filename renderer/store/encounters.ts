// Which of the log's encounters the analyst is looking at.

import { create } from 'zustand';
import { ORDERS, type Order } from '../../shared/port/order';
import { withReviews } from '../../shared/port/reviews';
import { destination, distanceM } from '../../shared/geo/plane';
import type { Position } from '../../shared/geo/position';
import { METRES_PER_NM, MINUTE, clamp } from '../../shared/geo/units';
import { isParty, type Encounter, type EncounterShip } from '../../shared/protocol/encounter';
import { filtered, passesFilter, type EncounterFilter } from '../../shared/protocol/encounter-filter';
import type { Frame } from '../../shared/protocol/frame';
import { showTab, useLayout } from './layout';
import { useLogIndex } from './log-index';
import { currentMode } from './mode';
import { usePicture } from './picture';
import { setRate, takeBridge } from './playback';
import { useReviews } from './reviews';
import { selectKeepingPanels } from './selection';
import { pauseAt, replaySpan, replayTime, seekTo, setPlaying } from './timeline';
import { toast } from './toasts';
import { centreOn, radarRangeFor, useView } from './view';
import { withFrame } from './with-frame';

/** From a bridge, a replay opens a minute before the risk began, but within these times of the closest moment. */
const LEAD_MS = { least: 3 * MINUTE, most: 10 * MINUTE };
const WATCHING_RATE = 10;
const PICTURE_AWAITED_MS = 20_000;

export type LogPage = 'summary' | 'encounters' | 'port';

export interface EncounterView {
  /** What the log's tab shows. It is null, and shows the summary, until one is chosen or the search is over. */
  readonly page: LogPage | null;
  /** Its `from` and `to` are also the window that is cut out. */
  readonly filter: EncounterFilter;
  readonly order: Order;
  /** All of the log's, in that order, with their reviews. */
  readonly all: readonly Encounter[];
  /** Those that pass the filter. */
  readonly listed: readonly Encounter[];
  readonly chosen: Encounter | null;
  readonly densityMap: boolean;
}

const INITIAL: EncounterView = {
  page: null,
  filter: {},
  order: 'severity',
  all: [],
  listed: [],
  chosen: null,
  densityMap: false,
};

export const useEncounters = create<EncounterView>(() => INITIAL);

/** Kept, since a hundred thousand take too long to sort for each verdict. */
let sorted: readonly Encounter[] = [];

function refilter(filter: EncounterFilter): void {
  const { all, chosen } = useEncounters.getState();
  const listed = filtered(all, filter);
  useEncounters.setState({ filter, listed, chosen: chosen && passesFilter(chosen, filter) ? chosen : null });
}

/** The chosen one stays so even if its verdict takes it off the list: there may be a note still to write. */
function relist(): void {
  const { filter, chosen } = useEncounters.getState();
  const all = withReviews(sorted, useReviews.getState().reviews);
  const same = chosen && all.find(({ id }) => id === chosen.id);
  useEncounters.setState({ all, listed: filtered(all, filter), chosen: same ?? null });
}

export function setFilter(change: EncounterFilter): void {
  refilter({ ...useEncounters.getState().filter, ...change });
}

export function clearFilter(): void {
  refilter({});
}

export function setOrder(order: Order): void {
  sorted = (useLogIndex.getState().encounters ?? []).toSorted(ORDERS[order]);
  useEncounters.setState({ order });
  relist();
}

export function showLogPage(page: LogPage): void {
  function show(): void {
    if (page === 'port' && useEncounters.getState().page !== page) showAllListed();
    useEncounters.setState({ page });
    showTab('log');
  }
  // The log's tab needs no frame.
  if (currentMode().showing === 'replay') show();
  else withFrame('replay', show);
}

function enclose(places: readonly Position[]): void {
  useView.setState({ follow: false, move: { type: 'enclose', places } });
}

function showAllListed(): void {
  const { listed } = useEncounters.getState();
  if (!listed[0]) return;
  centreOn(listed[0]);
  enclose(listed);
}

export function toggleDensityMap(): void {
  const { densityMap } = useEncounters.getState();
  useEncounters.setState({ densityMap: !densityMap });
  if (!densityMap) showAllListed();
}

/** The ship's id in `take-bridge`: null for the log's own ship. */
export function bridgeOf(ship: EncounterShip): number | null {
  return ship.own ? null : ship.mmsi;
}

function bringIntoView(encounter: Encounter, frame: Frame): void {
  const targets = frame.targets.filter(({ mmsi }) => isParty(encounter, mmsi));
  const aboard = encounter.ships.some((ship) => bridgeOf(ship) === frame.playback?.bridge);
  const own = aboard ? frame.own : null;
  const places = [encounter, ...targets, ...(own ? [own] : [])];
  const rangeM = Math.max(...places.map((place) => distanceM(own ?? encounter, place)));
  const radarRangeNm = radarRangeFor(rangeM / METRES_PER_NM);
  useView.setState({ radarRangeNm });
  // The radar view has nothing to centre on unless we are aboard one of them.
  if (!own) centreOn(encounter);
  // Leave a margin round the meeting point, so that both ships stay in view after they pass.
  enclose([...places, ...[0, 90, 180, 270].map((bearing) => destination(encounter, bearing, rangeM / 4))]);
  selectKeepingPanels(targets[0]?.id ?? null);
}

let stopAwaiting = (): void => {};

/** Frames both ships once the picture has come from that bridge and time, and again if it was provisional. */
function showWhenThere(encounter: Encounter, bridge: number | null, time: number): void {
  stopAwaiting();
  let epoch = usePicture.getState().frames.replay?.epoch;
  const unsubscribe = usePicture.subscribe(({ frames: { replay: frame } }) => {
    if (!frame?.playback || frame.epoch === epoch) return;
    epoch = frame.epoch;
    if (frame.playback.bridge !== bridge || Math.abs(frame.time - time) > LEAD_MS.least) return;
    if (!frame.playback.provisional) stopAwaiting();
    // After the chart has made its own first view of a new bridge.
    queueMicrotask(() => bringIntoView(encounter, frame));
  });
  const timer = setTimeout(unsubscribe, PICTURE_AWAITED_MS);
  stopAwaiting = () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

function presentBridge(): number | null {
  return usePicture.getState().frames.replay?.playback?.bridge ?? null;
}

/** Plays it from a few minutes before. Without `from`, a third ship's bridge is left. */
export function replayEncounter(encounter: Encounter, from?: EncounterShip): void {
  useEncounters.setState({ chosen: encounter });
  withFrame('replay', () => playEncounter(encounter, from));
}

function playEncounter(encounter: Encounter, from: EncounterShip | undefined): void {
  const ship = from ?? encounter.ships.find((one) => bridgeOf(one) === presentBridge());
  const bridge = ship ? bridgeOf(ship) : null;
  const leadMs = clamp(
    encounter.time - (encounter.riskAt ?? encounter.start) + MINUTE,
    LEAD_MS.least,
    ship ? LEAD_MS.most : LEAD_MS.least,
  );
  const time = Math.max(encounter.time - leadMs, replaySpan()?.start ?? 0);
  takeBridge(bridge);
  seekTo(time);
  setRate(WATCHING_RATE);
  setPlaying(true);
  showWhenThere(encounter, bridge, time);
}

export function showClosestMoment(encounter: Encounter): void {
  useEncounters.setState({ chosen: encounter });
  pauseAt(encounter.time);
  showWhenThere(encounter, presentBridge(), encounter.time);
}

/** Stops at the next or the last alarm on this bridge, or closest moment among the encounters listed. */
export function jumpToEvent(direction: 1 | -1): void {
  withFrame('replay', () => jumpFromNow(direction));
}

function jumpFromNow(direction: 1 | -1): void {
  const now = replayTime();
  const events = [...(useLogIndex.getState().marks?.alarms ?? []), ...useEncounters.getState().listed];
  const [event] = events
    .filter(({ time }) => (Math.round(time) - now) * direction > 0)
    .sort((a, b) => (a.time - b.time) * direction);
  if (!event) toast(`No ${direction > 0 ? 'later' : 'earlier'} alarm or encounter is marked.`);
  else if ('ships' in event) showClosestMoment(event);
  else pauseAt(event.time);
}

/** Keeps the list up to date, and brings up the summary of each log that is opened. */
export function followEncounters(): void {
  useLogIndex.subscribe(({ encounters }, before) => {
    if (encounters !== before.encounters) setOrder(useEncounters.getState().order);
  });
  useReviews.subscribe(relist);
  usePicture.subscribe(({ status }, before) => {
    const analysis = status?.analysis;
    if (analysis?.logId === before.status?.analysis?.logId) return;
    stopAwaiting();
    useEncounters.setState(INITIAL);
    // An officer who reviews the watch, or a repeater of it, wants the ships and not the file.
    const { mayManage, liveWatch } = currentMode();
    const analysing = analysis && !analysis.review && (mayManage || !liveWatch);
    if (analysing) useLayout.setState({ tab: 'log' });
  });
}
