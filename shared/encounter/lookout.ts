// Turns a journal into wakes. The engine's own tracker says which ship each fix belongs to, and sets aside
// duplicates, late reports, echoes and fixes that are far out; hindsight then catches the nearer strays.

import { STATUS_BY_OWN_TYPE } from '../ais/status';
import { hear } from '../engine/hear';
import { ownMmsi } from '../engine/own-ship';
import { forgetSilentBeacons } from '../engine/safety';
import { initialState, type EngineState } from '../engine/state';
import { runBetween } from '../geo/rhumb';
import { SECOND } from '../geo/units';
import { advanced, lengthOf, type Vector } from '../geo/vector';
import type { Dropped } from '../player/skipped';
import type { Entry } from '../protocol/journal';
import { defaultSettings, type OwnShipSettings } from '../protocol/settings';
import { isAisShip } from '../protocol/target';
import { unknownIdentity } from '../track/identity';
import { readSensor } from '../track/own-sensors';
import type { Fix } from '../track/past-positions';
import { missM, STEERAGE_WAY_KN, type Reckoning } from '../track/reckoning';
import type { Track } from '../track/track';
import { dropTracks, forgetDeparted } from '../track/traffic';
import {
  addMark,
  fixOf,
  forgetBefore,
  hasLeg,
  lastVelocity,
  noMarks,
  sentSpeedOf,
  timeOf,
  type WakeMark,
  type Wake,
} from './wake';

/** A little over the slowest rate at which a ship reports. Fixes this near in time are always joined. */
export const SURE_LEG_MS = 200 * SECOND;
/** Up to this, they are joined if she came out of the silence where her course and speed led. */
export const LONGEST_LEG_MS = 390 * SECOND;
const HELD_COURSE_SHARE = 0.1;
/** More than the scatter of fixes, and of their time stamps, explains. */
const STRAY_M = 40;
/** A receiver that talks ten times a second adds nothing by it. */
const SHORTEST_LEG_MS = 0.9 * SECOND;
/** Above this speed, the very same position twice is an old fix sent again. */
const MOVES_BETWEEN_FIXES_KN = 1;
/** A second track under one MMSI may be a few stray fixes that agree. After so many, it is a ship. */
const FIXES_TO_PROVE = 4;
const ECHO_SOUGHT_WITHIN_M = 100;

interface Following extends Wake {
  /** Kept while her last fix is in doubt: how she was going before it, and how far off that line it lay. */
  doubt: { readonly velocity: Vector; readonly offM: number } | null;
  unproven: number;
}

function offTrackM(from: Fix, velocity: Vector, fix: Fix): number {
  return lengthOf(advanced(runBetween(from, fix), velocity, (from.time - fix.time) / SECOND));
}

function isJoined(from: Fix, to: Fix, offM: number): boolean {
  const elapsed = to.time - from.time;
  if (elapsed <= SURE_LEG_MS) return true;
  return elapsed <= LONGEST_LEG_MS && offM < STRAY_M + HELD_COURSE_SHARE * lengthOf(runBetween(from, to));
}

/** `sog` is the tracker's, which comes from her fixes where she sends none. */
function extend(wake: Following, mark: WakeMark, sog: number | null): void {
  let last = fixOf(wake, wake.count - 1);
  if (mark.time - last.time < SHORTEST_LEG_MS) return;
  if (last.lat === mark.lat && last.lon === mark.lon && (mark.sog ?? 0) > MOVES_BETWEEN_FIXES_KN) return;
  // A ship that really turned is further still from her old line; after a stray fix she is back on it.
  const { doubt } = wake;
  if (doubt && offTrackM(fixOf(wake, wake.count - 2), doubt.velocity, mark) < doubt.offM / 3) {
    wake.count--;
    last = fixOf(wake, wake.count - 1);
  }
  const velocity = lastVelocity(wake);
  const offM = velocity ? offTrackM(last, velocity, mark) : NaN;
  const joined = isJoined(last, mark, offM);
  const before = sentSpeedOf(wake, wake.count - 1) ?? sog ?? 0;
  addMark(wake, mark, joined ? (before + (sog ?? before)) / 2 : null);
  wake.doubt = velocity && joined && offM > STRAY_M ? { velocity, offM } : null;
  wake.unproven--;
}

/** Whether a fix lies on one of a wake's legs, at whatever time. */
function retraces(wake: Wake, fix: Fix): boolean {
  const apartM = (index: number, to: Fix): number => lengthOf(runBetween(fixOf(wake, index), to));
  for (let leg = wake.count - 1; leg > 0; leg--) {
    const detourM = apartM(leg - 1, fix) + apartM(leg, fix) - apartM(leg - 1, fixOf(wake, leg));
    if (detourM < STRAY_M && hasLeg(wake, leg)) return true;
  }
  return false;
}

function isHeardSince(wake: Wake, time: number): boolean {
  return timeOf(wake, wake.count - 1) > time;
}

export class Lookout {
  readonly #state: EngineState;
  /** By the tracker's reckoning, which is a new one whenever a position jumps. */
  readonly #followed = new Map<Reckoning, Following>();
  #fixesUnderWay = 0;
  #legsUnderWay = 0;

  /** `ownShip` stands until the journal gives settings of its own. */
  constructor(ownShip?: OwnShipSettings) {
    const { watch } = defaultSettings();
    const settings = { ...watch, ownShip: ownShip ?? watch.ownShip };
    this.#state = initialState({ settings, pinned: {}, bridge: null });
  }

  /** What the decoder dropped, and the fragments that it holds. */
  get dropped(): Dropped {
    return this.#state;
  }

  /** Of the fixes of ships under way, the share that no leg leads to. */
  get shareUnjoined(): number {
    return 1 - this.#legsUnderWay / this.#fixesUnderWay || 0;
  }

  add(entry: Entry): void {
    const state = this.#state;
    state.time = entry.time;
    if (entry.kind === 'sentence') {
      if (hear(state, entry, this.#followShip) === 'own') this.#followOwnShip();
    } else if (entry.event.type === 'settings') state.settings = entry.event.settings;
  }

  /** The ships that have been heard since a time. */
  wakesSince(time: number): Wake[] {
    return [...this.#followed.values()].filter((wake) => wake.unproven <= 0 && isHeardSince(wake, time));
  }

  forgetBefore(time: number): void {
    forgetDeparted(this.#state.traffic, this.#state.time, () => false);
    forgetSilentBeacons(this.#state);
    for (const [reckoning, wake] of this.#followed) {
      if (isHeardSince(wake, time)) forgetBefore(wake, time);
      else this.#followed.delete(reckoning);
    }
  }

  #follow(
    reckoning: Reckoning,
    { mmsi, own, identity }: Omit<Wake, 'marks' | 'count'>,
    unproven: number,
  ): Following {
    const { marks, count } = noMarks();
    const following = { mmsi, own, identity, marks, count, doubt: null, unproven };
    this.#followed.set(reckoning, following);
    return following;
  }

  readonly #followShip = ({ report, reckoning, hidden, mmsi, identity }: Track): void => {
    if (!isAisShip(report) || report.coarse || hidden === 'echo') return;
    let following = this.#followed.get(reckoning);
    if (!following) {
      const isRival = this.#tracksOf(mmsi).some((other) => other.confirmed && other.reckoning !== reckoning);
      following = this.#follow(reckoning, { mmsi, own: false, identity }, isRival ? FIXES_TO_PROVE : 0);
    }
    if (following.unproven > 0 && this.#isHeardAgain(following, reckoning)) return;
    const { time, lat, lon } = reckoning;
    const { sog, cog, heading, status } = report;
    const speed = sog ?? reckoning.sog;
    extend(following, { time, lat, lon, sog, cog, heading, status }, speed);
    if (speed !== null && speed < STEERAGE_WAY_KN) return;
    this.#fixesUnderWay++;
    if (hasLeg(following, following.count - 1)) this.#legsUnderWay++;
  };

  #tracksOf(mmsi: number | null): readonly Track[] {
    return (mmsi === null ? null : this.#state.traffic.stations.get(mmsi)?.tracks) ?? [];
  }

  /** A slow feed with no stamps makes a second ship, who follows the first a few minutes astern. */
  #isHeardAgain(rival: Wake, fix: Fix): boolean {
    return this.#tracksOf(rival.mmsi).some(({ reckoning }) => {
      const wake = this.#followed.get(reckoning);
      return wake !== undefined && wake !== rival && retraces(wake, fix);
    });
  }

  #followOwnShip(): void {
    const { position, sensors, settings, traffic } = this.#state;
    const { reckoning } = position;
    if (!reckoning) return;
    const mmsi = ownMmsi(this.#state);
    const sent = (mmsi === null ? null : traffic.stations.get(mmsi)?.identity) ?? unknownIdentity();
    const identity = { ...sent, dimensions: settings.ownShip.dimensions ?? sent.dimensions };
    let following = this.#followed.get(reckoning);
    if (!following) {
      following = this.#follow(reckoning, { mmsi, own: true, identity }, 0);
      // An echo is known by its first report. If that came before our first fix, it must start again.
      dropTracks(traffic, (track) => missM(reckoning, track.reckoning) < ECHO_SOUGHT_WITHIN_M);
    }
    // A transponder that was never set up sends zero.
    following.mmsi = mmsi || null;
    following.identity = identity;
    const { time, lat, lon, sog, cog, estimated } = reckoning;
    const heading = readSensor(sensors, 'heading', this.#state.time);
    const motion = estimated ? { sog: null, cog: null } : { sog, cog };
    const status = STATUS_BY_OWN_TYPE[settings.ownShip.type];
    extend(following, { time, lat, lon, ...motion, heading, status }, sog);
  }
}
