// All that the engine remembers, as plain data: a copy of this is a checkpoint.

import { NO_ALARM, type GroundingAlarm, type SeenHazard } from '../alert/grounding-alarm';
import { newAisHabit, type AisHabit } from '../alert/ais-health';
import type { AlertList } from '../alert/alert-list';
import { quietState, type AlarmState } from '../alert/collision-alarm';
import { alertIdOf } from '../alert/subject';
import type { Feed } from '../alert/feed-health';
import type { Lying } from '../alert/own-berth';
import type { NoticeState, OffTrackState } from '../alert/route-alerts';
import { noShallowWatch, type ShallowWatch } from '../alert/shallow-water';
import type { AnchorState } from '../alert/zones';
import type { Vector } from '../geo/vector';
import { newDecoderState, type DecoderState } from '../input/decode-entry';
import type { AlertCause } from '../protocol/alert-cause';
import type { DistressCalls } from '../protocol/distress';
import type { HistoryItem, SafetyMessage } from '../protocol/frame';
import type { Note } from '../protocol/note';
import type { ManOverboardMark } from '../protocol/saved-watch';
import type { WatchSettings } from '../protocol/settings';
import type { ShipMark } from '../protocol/ship-mark';
import type { SolvedPass } from '../risk/carried-pass';
import type { Latch } from '../risk/latch';
import type { Track } from '../track/track';
import { newTrackerState, type TrackerState } from '../track/tracker-state';
import type { FarOff } from './far-off';
import type { Vicinity } from './vicinity';

const HISTORY_KEPT = 200;

/** Whose picture this is, and by what settings. */
export interface Viewpoint {
  readonly settings: WatchSettings;
  /** These override whatever the journal sets. */
  readonly pinned: Partial<WatchSettings>;
  /** The MMSI of the ship whose bridge is taken, in place of the journal's own ship. */
  readonly bridge: number | null;
}

/** What is kept about a ship that is near enough to matter. */
export interface Threat extends Latch {
  readonly alarm: AlarmState;
  readonly alertId: string;
  /** She was a threat when she fell silent. */
  missed: boolean;
  mark: ShipMark | null;
  solved: SolvedPass | null;
}

/** A threat that our own next turn would make, and when it was first and last seen. */
export interface RouteConflict {
  readonly cause: Extract<AlertCause, { code: 'route-conflict' }>;
  readonly firstAt: number;
  readonly lastAt: number;
}

/** What the forecasts say of the ships near us, by target id. */
interface LaneState {
  /** The ships still to be looked at in this round. */
  waiting: number[];
  /** Passes inside the limits that only a forecast shows: how near, when, and when that was worked out. */
  readonly passes: Map<
    number,
    { readonly clearanceM: number; readonly at: number; readonly foundAt: number }
  >;
  /** Dangerous ships whose forecasts pass clear. */
  readonly clear: Set<number>;
}

interface RouteWatch {
  /** Own ship has been on one of the route's legs since it was taken up. */
  joined: boolean;
  readonly offTrack: OffTrackState;
  readonly notices: NoticeState;
}

export function newRouteWatch(): RouteWatch {
  return {
    joined: false,
    offTrack: { cause: null, changingSince: null },
    notices: { turn: null, arrival: null },
  };
}

interface ChartState {
  grounding: GroundingAlarm;
  /** The last danger was seen only by an instrument in doubt. */
  byDoubted: boolean;
  /** The chart's edge, or a bridge that cannot be judged. */
  caution: SeenHazard | null;
  /** Own velocity at the last few checks of the chart, oldest first. */
  velocities: Vector[];
  readonly lying: Lying;
  /** The waypoint that we are making for; null until we have joined the route. */
  next: number | null;
}

export interface EngineState extends DecoderState, TrackerState {
  /** The time of the first entry, or of the latest restart. */
  startedAt: number;
  /** Null unless this watch was resumed. `downMs` is null if the clock was set back. */
  restart: { readonly downMs: number | null } | null;
  nextTick: number;
  lastEntryAt: number;
  settings: WatchSettings;
  readonly pinned: Partial<WatchSettings>;
  readonly feeds: Map<string, Feed>;
  /** For a log, which names no feeds: all its AIS as one. */
  readonly logAis: AisHabit;

  /** The ships near enough to matter. */
  vicinity: Vicinity | null;
  /** By target id. */
  readonly threats: Map<number, Threat>;
  farOff: FarOff | null;
  readonly routeConflicts: Map<Track, RouteConflict>;
  readonly lanes: LaneState;
  routeWatch: RouteWatch;
  inZone: Set<number>;
  /** The buoys on fishing gear, and when each that we are warned of was last inside the limits. */
  buoys: readonly Track[];
  readonly gearInside: Map<Track, number>;
  readonly anchor: AnchorState;
  readonly shallow: ShallowWatch;
  /** The charts themselves are beside the state, not in it. */
  readonly chart: ChartState;
  /** Beacons by MMSI, with or without a position. */
  readonly beacons: Map<number, { test: boolean; heardAt: number }>;
  readonly calls: DistressCalls;
  readonly manOverboard: {
    readonly marks: ManOverboardMark[];
    pressedAt: number;
    /** The marks of the search that was ended last, for undoing that. */
    ended: ManOverboardMark[];
    /** The latest message from each device on board that has raised the alarm, oldest first. */
    readonly emitters: Map<string, { readonly activatedAt: number | null; readonly heardAt: number }>;
  };
  readonly safetyMessages: SafetyMessage[];
  readonly faults: Map<string, string>;
  /** The latest sleep, or step of the clock. */
  gap: { readonly time: number; readonly durationS: number } | null;
  readonly alerts: AlertList;
  readonly history: HistoryItem[];
}

export function initialState({ settings, pinned, bridge }: Viewpoint): EngineState {
  return {
    ...newDecoderState(),
    ...newTrackerState(settings, bridge),
    startedAt: NaN,
    restart: null,
    nextTick: NaN,
    lastEntryAt: NaN,
    settings: { ...settings, ...pinned },
    pinned,
    feeds: new Map(),
    logAis: newAisHabit(),
    vicinity: null,
    threats: new Map(),
    farOff: null,
    routeConflicts: new Map(),
    lanes: { waiting: [], passes: new Map(), clear: new Set() },
    routeWatch: newRouteWatch(),
    inZone: new Set(),
    buoys: [],
    gearInside: new Map(),
    anchor: { outsideSince: null, swing: [] },
    shallow: noShallowWatch(),
    chart: {
      grounding: NO_ALARM,
      caution: null,
      velocities: [],
      lying: { still: null, lastBerth: null },
      next: null,
      byDoubted: false,
    },
    beacons: new Map(),
    calls: { casualties: new Map(), cautions: new Map() },
    manOverboard: { marks: [], pressedAt: -Infinity, ended: [], emitters: new Map() },
    safetyMessages: [],
    faults: new Map(),
    gap: null,
    alerts: new Map(),
    history: [],
  };
}

export function addToHistory({ history }: EngineState, item: HistoryItem): void {
  if (history.push(item) > HISTORY_KEPT) history.shift();
}

export function addNote(state: EngineState, note: Note): void {
  addToHistory(state, { item: 'note', time: state.time, note });
}

export function threatFor({ threats }: EngineState, { id }: Track): Threat {
  const known = threats.get(id);
  if (known) return known;
  const threat = {
    alarm: quietState(),
    alertId: alertIdOf('collision', id),
    latch: null,
    latchedAt: 0,
    missed: false,
    mark: null,
    solved: null,
  };
  threats.set(id, threat);
  return threat;
}

/** True too while the officer's mark keeps her alarm quiet. */
export function isAlarmed({ threats }: EngineState, { id }: { readonly id: number }): boolean {
  return threats.get(id)?.alarm.sounded ?? false;
}
