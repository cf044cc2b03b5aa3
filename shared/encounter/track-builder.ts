// Turns fixes into track histories. The tracker has dropped fixes that are far out; later fixes show up nearer strays.

import { runBetween } from '../geo/rhumb';
import { SECOND } from '../geo/units';
import { advanced, lengthOf, type Vector } from '../geo/vector';
import { AT_ONCE } from '../track/fetch-ahead';
import type { Fix } from '../track/past-positions';
import { STEERAGE_WAY_KN } from '../track/reckoning';
import { berthAfter, isBerthedAt, STILL_KN } from './berth';
import { mostBulgeM } from './leg-curve';
import { forEachFix, idsIn, partsOf, type TrackedShip, type TrackedFix, type FixBatch } from './fix-batch';
import {
  addFix,
  addHeldLeg,
  fetchLastFixes,
  fixOf,
  forgetBefore,
  hasLeg,
  isHeld,
  lastMadeGood,
  legSpeedOf,
  noFixes,
  sentSpeedOf,
  sentVelocityOf,
  timeOf,
  velocitySent,
  type TrackHistory,
} from './track-history';

/** A little over the slowest rate at which a ship reports. Fixes this near in time are always joined. */
export const SURE_LEG_MS = 200 * SECOND;
/** Up to this, they are joined if her next fix matches dead reckoning to within 10% of the distance sailed. */
export const LONGEST_LEG_MS = 390 * SECOND;
const HELD_COURSE_SHARE = 0.1;
/** More than the scatter of fixes, and of their time stamps, explains. */
const STRAY_M = 40;
/** Fixes closer in time than this add nothing. */
const SHORTEST_LEG_MS = 0.9 * SECOND;
/** Above this speed, the very same position twice is an old fix sent again. */
const MOVES_BETWEEN_FIXES_KN = 1;
/** A second track under one MMSI may be a few stray fixes that agree. After so many, it is a ship. */
const FIXES_TO_PROVE = 4;

interface Following extends TrackHistory {
  /** Kept while her last fix is in doubt: how she was going before it, and how far off that line it lay. */
  doubt: { readonly velocity: Vector; readonly offM: number } | null;
  rivalOf: readonly number[];
  unproven: number;
  gone: boolean;
}

function offTrackM(from: Fix, velocity: Vector, fix: Fix): number {
  return lengthOf(advanced(runBetween(from, fix), velocity, (from.time - fix.time) / SECOND));
}

function isJoined(elapsed: number, run: Vector, offM: number): boolean {
  if (elapsed <= SURE_LEG_MS) return true;
  return elapsed <= LONGEST_LEG_MS && offM < STRAY_M + HELD_COURSE_SHARE * lengthOf(run);
}

/** A ship that lay still is there until her next report is due. If she is struck in that time, it may never come. */
function holdIfStill(history: Following): void {
  const last = history.count - 1;
  const still = legSpeedOf(history, last) <= STILL_KN && (sentSpeedOf(history, last) ?? 0) <= STILL_KN;
  if (still && !history.doubt && !isHeld(history, last)) addHeldLeg(history, SURE_LEG_MS);
}

function extend(history: Following, fix: TrackedFix, holdsStill: boolean): void {
  const heard = history.count - Number(isHeld(history, history.count - 1));
  let last = fixOf(history, heard - 1);
  if (fix.time - last.time < SHORTEST_LEG_MS) return;
  if (last.lat === fix.lat && last.lon === fix.lon && (fix.sog ?? 0) > MOVES_BETWEEN_FIXES_KN) return;
  history.count = heard;
  // A ship that really turned is further still from her old line; after a stray fix she is back on it.
  const { doubt } = history;
  if (doubt && offTrackM(fixOf(history, history.count - 2), doubt.velocity, fix) < doubt.offM / 3) {
    history.count--;
    last = fixOf(history, history.count - 1);
  }
  const before = sentSpeedOf(history, history.count - 1) ?? fix.speed ?? 0;
  const knots = (before + (fix.speed ?? before)) / 2;
  history.unproven--;
  if (
    knots === 0 &&
    fix.sog === 0 &&
    isBerthedAt(history.berth, fix) &&
    fix.time - last.time <= SURE_LEG_MS
  ) {
    // Most of a port's fixes are like this, and need none of the sums below.
    addFix(history, fix, 0, 0);
    history.doubt = null;
    return;
  }
  const run = runBetween(last, fix);
  const seconds = (fix.time - last.time) / SECOND;
  const leaving = sentVelocityOf(history, history.count - 1);
  const velocity = leaving ?? lastMadeGood(history);
  const offM = velocity ? lengthOf(advanced(run, velocity, -seconds)) : NaN;
  const joined = isJoined(fix.time - last.time, run, offM);
  const arriving = velocitySent(fix.sog ?? NaN, fix.cog ?? NaN);
  const swayM = joined && leaving && arriving ? mostBulgeM(run, seconds, leaving, arriving) : 0;
  if (holdsStill && !joined) holdIfStill(history);
  addFix(history, fix, joined ? knots : null, swayM);
  history.berth = berthAfter(history.berth, fix, knots, swayM);
  history.doubt = velocity && joined && offM > STRAY_M ? { velocity, offM } : null;
}

/** Whether a fix lies on one of a track's legs, at whatever time. */
function retraces(history: TrackHistory, fix: Fix): boolean {
  const apartM = (index: number, to: Fix): number => lengthOf(runBetween(fixOf(history, index), to));
  for (let leg = history.count - 1; leg > 0; leg--) {
    const detourM = apartM(leg - 1, fix) + apartM(leg, fix) - apartM(leg - 1, fixOf(history, leg));
    if (detourM < STRAY_M && hasLeg(history, leg)) return true;
  }
  return false;
}

function isHeardSince(history: TrackHistory, time: number): boolean {
  return timeOf(history, history.count - 1) > time;
}

export class TrackBuilder {
  readonly #followed = new Map<number, Following>();
  #fixesUnderWay = 0;
  #legsUnderWay = 0;
  readonly #holdsStill: boolean;

  /** With `holdsStill`, a ship that lay still before a silence is held in her place for the start of it. */
  constructor({ holdsStill = false } = {}) {
    this.#holdsStill = holdsStill;
  }

  /** Of the fixes of ships under way, the share that no leg leads to. */
  get shareUnjoined(): number {
    return 1 - this.#legsUnderWay / this.#fixesUnderWay || 0;
  }

  take(batch: FixBatch): void {
    for (const ship of batch.ships) this.#addShip(ship);
    for (const part of partsOf(batch, AT_ONCE)) {
      const histories = idsIn(part).map((id) => this.#followed.get(id)!);
      fetchLastFixes(histories);
      forEachFix(part, (fix, index) => this.#addFix(histories[index]!, fix));
    }
    for (const id of batch.gone) this.#followed.get(id)!.gone = true;
  }

  /** Holds those that lay still and were last heard before a time. No fix to come may be near enough to join them. */
  holdUnheardSince(time: number): void {
    for (const history of this.#followed.values()) if (!isHeardSince(history, time)) holdIfStill(history);
  }

  /** Every track that is kept, and is known to be a ship's. */
  histories(): TrackHistory[] {
    const histories: TrackHistory[] = [];
    for (const history of this.#followed.values()) if (history.unproven <= 0) histories.push(history);
    return histories;
  }

  /** The ships that have been heard since a time. */
  historiesSince(time: number): TrackHistory[] {
    return this.histories().filter((history) => isHeardSince(history, time));
  }

  /** `needed` gives an earlier time for some tracks. */
  forgetBefore(time: number, needed?: ReadonlyMap<TrackHistory, number>): void {
    for (const [id, history] of this.#followed) {
      if (history.gone && !isHeardSince(history, time)) this.#followed.delete(id);
      else forgetBefore(history, Math.min(time, needed?.get(history) ?? time));
    }
  }

  #addShip({ id, mmsi, own, identity, rivalOf }: TrackedShip): void {
    const following = this.#followed.get(id);
    if (following) {
      following.mmsi = mmsi;
      following.identity = identity;
      // Her size may have changed, and with it the room that her berth takes.
      following.indexedBerth = null;
      following.rivalOf = rivalOf;
      return;
    }
    const { fixes, count } = noFixes();
    const unproven = rivalOf.length > 0 ? FIXES_TO_PROVE : 0;
    this.#followed.set(id, {
      mmsi,
      own,
      identity,
      fixes,
      count,
      berth: null,
      indexedBerth: null,
      doubt: null,
      rivalOf,
      unproven,
      gone: false,
    });
  }

  #addFix(following: Following, fix: TrackedFix): void {
    if (following.unproven > 0 && this.#isHeardAgain(following, fix)) return;
    extend(following, fix, this.#holdsStill);
    if (following.own || (fix.speed ?? Infinity) < STEERAGE_WAY_KN) return;
    this.#fixesUnderWay++;
    if (hasLeg(following, following.count - 1)) this.#legsUnderWay++;
  }

  /** A slow feed with no time stamps makes a false second ship, a few minutes astern of the first. */
  #isHeardAgain({ rivalOf }: Following, fix: Fix): boolean {
    return rivalOf.some((id) => {
      const history = this.#followed.get(id);
      return history !== undefined && retraces(history, fix);
    });
  }
}
