// Gathers the facts of a pass at the moment when the hulls were nearest, and has them graded.

import { wrap180 } from '../geo/angle';
import { MINUTE, MPS_PER_KNOT, SECOND } from '../geo/units';
import { lengthOf } from '../geo/vector';
import { isSerious, type Grading, type Reason } from '../protocol/grade';
import { reachOf } from '../risk/hull';
import { isStill, STEERAGE_WAY_KN } from '../track/reckoning';
import { STILL_KN } from './berth';
import { distanceErrorM, unseenErrorM } from './error-bar';
import { gradeOf, mostRoomM, roomM } from './grade';
import { gapOf, leastGap, reachOfBoth } from './hull-gap';
import { both, forecastOf, pairAt, type Both, type Pair } from './pair';
import { isErratic, joltOf, lateTurnOf, SIGNS_WITHIN_MS, whoFellSilent, type Jolt } from './signs';
import { indexAfter, isHeld, type TrackHistory } from './track-history';

/** Under this closing speed, ships come alongside each other. */
const GENTLE_KN = 2 * STILL_KN;
/** So they do at up to this speed along each other's side, if the gap shrinks no faster than that over this time. */
const SLIDING = { knots: 3, overMs: 15 * SECOND };
/** A jolt with the hulls this near is a blow. */
const JOLTED_WITHIN_M = 5;
/** Where a hull's size or heading is not known, it may reach this much further than is drawn. */
const UNSEEN_HULL_M = 100;
/** Before a blow, their courses must have led to within this of touching. */
const AIMED_WITHIN_M = 50;

export interface Assessment extends Grading {
  /** When the hulls were nearest. */
  readonly time: number;
  readonly gapM: number;
}

function closingKnOf({ motion }: Pair): number {
  return lengthOf(motion.relative) / MPS_PER_KNOT;
}

function angleOf({ moments: [a, b] }: Pair): number | null {
  if (a.cog === null || b.cog === null || Math.min(a.sog, b.sog) < STEERAGE_WAY_KN) return null;
  return Math.abs(wrap180(a.cog - b.cog));
}

function lengthOfHull({ identity: { dimensions } }: TrackHistory): number {
  return dimensions ? dimensions.toBowM + dimensions.toSternM : 0;
}

function meanLengthOf([a, b]: Both<TrackHistory>): number {
  return (lengthOfHull(a) + lengthOfHull(b)) / 2;
}

function isGentle(histories: Both<TrackHistory>, nearest: Pair, gapM: number): boolean {
  const knots = closingKnOf(nearest);
  if (knots < GENTLE_KN || knots >= SLIDING.knots) return knots < GENTLE_KN;
  const before = pairAt(histories, nearest.time - SLIDING.overMs);
  return before !== null && gapOf(before) - gapM < (GENTLE_KN * MPS_PER_KNOT * SLIDING.overMs) / SECOND;
}

/** The ships as they were when the first jolt began, if that and the other signs add up to a blow. */
function beforeBlow(
  histories: Both<TrackHistory>,
  nearest: Pair,
  gapM: number,
  jolts: readonly Jolt[],
  silent: boolean,
): Pair | null {
  if (jolts.length === 0) return null;
  const before = pairAt(histories, Math.min(...jolts.map(({ time, seconds }) => time - seconds * SECOND)));
  if (!before || closingKnOf(before) < GENTLE_KN) return null;
  const touching = gapM <= JOLTED_WITHIN_M;
  const forecast = forecastOf(before);
  if (touching) return forecast && before;
  const drawn = nearest.shipStates.every(({ dimensions, axis }) => dimensions && axis !== null);
  const aimed = forecast !== null && forecast.dcpaM < reachOfBoth(histories) + AIMED_WITHIN_M;
  const twoSigns = jolts.length + Number(silent) >= 2;
  return twoSigns && aimed && gapM < (drawn ? AIMED_WITHIN_M : UNSEEN_HULL_M) ? before : null;
}

function shipReasons(histories: Both<TrackHistory>, { time, moments, shipStates }: Pair): Reason[] {
  return both(histories, (history, ship): Reason[] => {
    const lengthM = lengthOfHull(history);
    const reasons: Reason[] = [
      lengthM > 0 ? { code: 'size', ship, lengthM } : { code: 'size-unknown', ship },
    ];
    if (isStill(moments[ship].sog)) reasons.push({ code: 'stopped', ship });
    if (isHeld(history, indexAfter(history, time))) reasons.push({ code: 'unheard', ship });
    if (lengthM > 0 && shipStates[ship].axis === null) reasons.push({ code: 'heading-unknown', ship });
    return reasons;
  }).flat();
}

/** Looks from `from` to `to`, which lie either side of the antennas' closest moment. */
export function assess(histories: Both<TrackHistory>, closest: Pair, from: number, to: number): Assessment {
  const reachM = reachOfBoth(histories);
  const { time, gapM } =
    from < to ? leastGap(histories, closest, from, to) : { time: closest.time, gapM: gapOf(closest) };
  const nearest = time === closest.time ? closest : (pairAt(histories, time) ?? closest);

  const near = gapM < UNSEEN_HULL_M + mostRoomM(closingKnOf(nearest), meanLengthOf(histories));
  const jolts = near
    ? both(histories, (history, ship) => joltOf(history, ship, time)).filter((jolt) => jolt !== null)
    : [];
  const silent = near ? whoFellSilent(histories, time) : null;
  const blow = beforeBlow(histories, nearest, gapM, jolts, silent !== null);
  const lateTurn = near
    ? lateTurnOf(histories, nearest, Math.min(nearest.rangeM / 2, reachM + AIMED_WITHIN_M))
    : null;
  const erratic = near ? ([0, 1] as const).filter((ship) => isErratic(histories[ship], time)) : [];
  const facts = {
    gapM,
    errorM: distanceErrorM(histories, nearest),
    unseenM: unseenErrorM(histories, nearest.time),
    closingKn: closingKnOf(blow ?? nearest),
    angle: angleOf(blow ?? nearest),
    meanLengthM: meanLengthOf(histories),
    unknownSizes: histories.filter(({ identity }) => !identity.dimensions).length,
    erratic: erratic.length > 0,
    gentle: !blow && isGentle(histories, nearest, gapM),
    // Fast ferries gather way as sharply as this every time they leave.
    manoeuvred: lateTurn !== null || jolts.some(({ fromKn, toKn }) => toKn < fromKn),
    struck: blow !== null,
  };
  const { errorM, closingKn, angle, gentle } = facts;
  const reasons: (Reason | null)[] = [
    { code: 'gap', gapM, errorM, roomM: roomM(facts) },
    { code: gentle ? 'gentle' : 'closing', knots: closingKn },
    angle === null ? null : { code: 'angle', degrees: angle },
    lateTurn,
    ...jolts.map(({ code, ship, fromKn, toKn, seconds }) => ({ code, ship, fromKn, toKn, seconds })),
    silent === null ? null : { code: 'fell-silent', ship: silent },
    ...erratic.map((ship) => ({ code: 'erratic', ship }) as const),
    ...shipReasons(histories, blow ?? nearest),
  ];
  const { grade, severity } = gradeOf(facts);
  return { grade, severity, reasons: reasons.filter((reason) => reason !== null), closingKn, time, gapM };
}

/** A pass is not serious if the antennas stay further apart than the two ships' shares together. */
export function shareOfSeriousM(history: TrackHistory, knots: number, abrupt: boolean): number {
  return (
    reachOf(history.identity.dimensions) +
    mostRoomM(knots, lengthOfHull(history) / 2) +
    (abrupt ? UNSEEN_HULL_M : 0)
  );
}

export interface NearSpell {
  readonly histories: Both<TrackHistory>;
  readonly closest: { readonly time: number; readonly distanceM: number };
  readonly closingKn: number;
  readonly abrupt: boolean;
}

/** The contact or near miss that came within a window, if any did. It looks a little beyond, to see what followed. */
export function seriousIn(spell: NearSpell, from: number, to: number): Assessment | null {
  const { histories, closest, closingKn, abrupt } = spell;
  const leastM = closest.distanceM - reachOfBoth(histories) - (abrupt ? UNSEEN_HULL_M : 0);
  if (closingKn < GENTLE_KN || leastM > mostRoomM(closingKn, meanLengthOf(histories))) return null;
  const pair = pairAt(histories, closest.time);
  if (!pair) return null;
  // Between two points, the moment is known already, unless the window cut it off.
  const known = reachOfBoth(histories) === 0 && !abrupt && closest.time > from && closest.time < to;
  if (known && (closingKnOf(pair) < GENTLE_KN || leastM > mostRoomM(closingKnOf(pair), 0))) return null;
  const found = known
    ? assess(histories, pair, pair.time, pair.time)
    : assess(histories, pair, from - MINUTE, to + MINUTE);
  const isHere = found.time >= from - SIGNS_WITHIN_MS && found.time <= to + SIGNS_WITHIN_MS;
  return isHere && isSerious(found) ? found : null;
}
