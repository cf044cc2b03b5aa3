// Turns sightings into wakes. The tracker has set aside fixes that are far out; hindsight catches nearer strays.

import { runBetween } from '../geo/rhumb';
import { SECOND } from '../geo/units';
import { advanced, lengthOf, type Vector } from '../geo/vector';
import type { Fix } from '../track/past-positions';
import { STEERAGE_WAY_KN } from '../track/reckoning';
import { forEachSighting, type SightedShip, type Sighting, type Sightings } from './sightings';
import {
  addMark,
  fixOf,
  forgetBefore,
  hasLeg,
  lastVelocity,
  noMarks,
  sentSpeedOf,
  timeOf,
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

interface Following extends Wake {
  /** Kept while her last fix is in doubt: how she was going before it, and how far off that line it lay. */
  doubt: { readonly velocity: Vector; readonly offM: number } | null;
  rivalOf: readonly number[];
  unproven: number;
  gone: boolean;
}

function offTrackM(from: Fix, velocity: Vector, fix: Fix): number {
  return lengthOf(advanced(runBetween(from, fix), velocity, (from.time - fix.time) / SECOND));
}

function isJoined(from: Fix, to: Fix, offM: number): boolean {
  const elapsed = to.time - from.time;
  if (elapsed <= SURE_LEG_MS) return true;
  return elapsed <= LONGEST_LEG_MS && offM < STRAY_M + HELD_COURSE_SHARE * lengthOf(runBetween(from, to));
}

function extend(wake: Following, mark: Sighting): void {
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
  const before = sentSpeedOf(wake, wake.count - 1) ?? mark.speed ?? 0;
  addMark(wake, mark, joined ? (before + (mark.speed ?? before)) / 2 : null);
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

export class Plot {
  readonly #followed = new Map<number, Following>();
  #fixesUnderWay = 0;
  #legsUnderWay = 0;

  /** Of the fixes of ships under way, the share that no leg leads to. */
  get shareUnjoined(): number {
    return 1 - this.#legsUnderWay / this.#fixesUnderWay || 0;
  }

  take(sightings: Sightings): void {
    for (const ship of sightings.ships) this.#meet(ship);
    forEachSighting(sightings, this.#mark);
    for (const id of sightings.gone) this.#followed.get(id)!.gone = true;
  }

  /** The ships that have been heard since a time. */
  wakesSince(time: number): Wake[] {
    return [...this.#followed.values()].filter((wake) => wake.unproven <= 0 && isHeardSince(wake, time));
  }

  forgetBefore(time: number): void {
    for (const [id, wake] of this.#followed) {
      if (wake.gone && !isHeardSince(wake, time)) this.#followed.delete(id);
      else forgetBefore(wake, time);
    }
  }

  #meet({ id, mmsi, own, identity, rivalOf }: SightedShip): void {
    const following = this.#followed.get(id);
    if (following) {
      following.mmsi = mmsi;
      following.identity = identity;
      following.rivalOf = rivalOf;
      return;
    }
    const { marks, count } = noMarks();
    const unproven = rivalOf.length > 0 ? FIXES_TO_PROVE : 0;
    this.#followed.set(id, {
      mmsi,
      own,
      identity,
      marks,
      count,
      doubt: null,
      rivalOf,
      unproven,
      gone: false,
    });
  }

  readonly #mark = (sighting: Sighting): void => {
    const following = this.#followed.get(sighting.id)!;
    if (following.unproven > 0 && this.#isHeardAgain(following, sighting)) return;
    extend(following, sighting);
    if (following.own || (sighting.speed ?? Infinity) < STEERAGE_WAY_KN) return;
    this.#fixesUnderWay++;
    if (hasLeg(following, following.count - 1)) this.#legsUnderWay++;
  };

  /** A slow feed with no stamps makes a second ship, who follows the first a few minutes astern. */
  #isHeardAgain({ rivalOf }: Following, fix: Fix): boolean {
    return rivalOf.some((id) => {
      const wake = this.#followed.get(id);
      return wake !== undefined && retraces(wake, fix);
    });
  }
}
