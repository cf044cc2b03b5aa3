// What is known of one ship's movement, own or other: her last fix, and how to carry it forward.

import { MOST_METRES_PER_DEGREE, type Position } from '../geo/position';
import { runBetween, sailBy } from '../geo/rhumb';
import { DAY, MINUTE, MPS_PER_KNOT, SECOND } from '../geo/units';
import { advanced, difference, directionOf, lengthOf, velocityOf, type Vector } from '../geo/vector';
import { fixBefore, remember, type Fix, type PastPositions, type Thinning } from './past-positions';
import { observe, observeWay, startSteadiness, type Steadiness } from './steadiness';

const STILL: Vector = { x: 0, y: 0 };
const RECENT_PAST: Thinning = { everyMs: 20 * SECOND, least: 24 };

/** Under this speed a GNSS course is noise, and a ship that sends none is taken to be stopped. */
export const STOPPED_KN = 0.5;
/** A ship swinging at anchor or ranging at a berth averages less than this. */
const STILL_MEAN_KN = 0.25;
export const STEERAGE_WAY_KN = 2;

/** Course and speed come from two fixes about this far apart in time, and never from nearer than the least. */
const BASELINE_MS = 15 * SECOND;
const MIN_BASELINE_MS = 2 * SECOND;
const LONGEST_GAP_MS = DAY;
const FIX_NOISE_M = 4;
/** Her last reported course and speed stand in for as long as her fixes agree with them this well. */
const AGREEMENT_KN = 0.5;

export interface Motion {
  readonly sog: number | null;
  readonly cog: number | null;
}

export interface Reckoning {
  time: number;
  lat: number;
  lon: number;
  sog: number | null;
  cog: number | null;
  /** Metres a second; null while her motion is unknown. It is changed in place: copy it to keep it. */
  velocity: { x: number; y: number } | null;
  /** Course or speed was not reported. */
  estimated: boolean;
  steadiness: Steadiness | null;
  /** Only her fixes are wanted, so her steadiness is not kept. It is a third of the cost of tracking her. */
  fixesOnly: boolean;
  readonly past: PastPositions;
  /** The last three intervals between her fixes; zero until there are so many. */
  lastGapMs: number;
  earlierGapMs: number;
  earliestGapMs: number;
}

export function startReckoning(fix: Fix, motion: Motion): Reckoning {
  const reckoning: Reckoning = {
    time: fix.time,
    lat: fix.lat,
    lon: fix.lon,
    sog: null,
    cog: null,
    velocity: null,
    estimated: false,
    steadiness: null,
    fixesOnly: false,
    past: [],
    lastGapMs: 0,
    earlierGapMs: 0,
    earliestGapMs: 0,
  };
  takeFix(reckoning, fix, motion);
  return reckoning;
}

export function takeFix(reckoning: Reckoning, fix: Fix, reported: Motion): void {
  const gapMs = fix.time - reckoning.time;
  if (gapMs > 0) {
    reckoning.earliestGapMs = reckoning.earlierGapMs;
    reckoning.earlierGapMs = reckoning.lastGapMs;
    // A small integer is kept in the object itself, where any other number needs an object of its own.
    reckoning.lastGapMs = Math.min(gapMs, LONGEST_GAP_MS) | 0;
  }
  const motion = isComplete(reported) ? reported : estimateMotion(reckoning, fix, reported);
  reckoning.time = fix.time;
  reckoning.lat = fix.lat;
  reckoning.lon = fix.lon;
  takeMotion(reckoning, motion);
  reckoning.estimated = motion.sog !== reported.sog || motion.cog !== reported.cog;
  remember(reckoning.past, fix, RECENT_PAST);
}

function steeredCourse({ sog, cog }: Motion): number | null {
  return (sog ?? 0) >= STEERAGE_WAY_KN ? cog : null;
}

/** With no fix she is taken to hold on, so a turn that she was making must not go on for ever. */
export function holdCourse(reckoning: Reckoning, time: number): void {
  const { steadiness, velocity } = reckoning;
  if (steadiness && velocity) observe(steadiness, velocity, steeredCourse(reckoning), time);
}

export function takeMotion(reckoning: Reckoning, motion: Motion): void {
  const { sog, cog } = motion;
  reckoning.sog = sog;
  reckoning.cog = cog;
  reckoning.estimated = false;
  if (sog === null || !isComplete(motion)) {
    reckoning.velocity = null;
    return;
  }
  const { x, y } = velocityOf(cog ?? 0, cog === null ? 0 : sog);
  const velocity = (reckoning.velocity ??= { x, y });
  if (reckoning.steadiness)
    reckoning.steadiness.changeMps = Math.sqrt((x - velocity.x) ** 2 + (y - velocity.y) ** 2);
  velocity.x = x;
  velocity.y = y;
  if (reckoning.fixesOnly) return;
  const course = steeredCourse(motion);
  if (reckoning.steadiness) observe(reckoning.steadiness, velocity, course, reckoning.time);
  else reckoning.steadiness = startSteadiness(velocity, course, reckoning.time);
  observeWay(reckoning.steadiness, sog < STOPPED_KN, reckoning.time);
}

/** A stopped ship needs no course. */
export function isComplete({ sog, cog }: Motion): boolean {
  return sog !== null && (cog !== null || sog < STOPPED_KN);
}

/** Fills in what she did not report: from her fixes, or with her recent values while those agree. */
function estimateMotion(reckoning: Reckoning, fix: Fix, reported: Motion): Motion {
  const recent = { sog: reported.sog ?? reckoning.sog, cog: reported.cog ?? reckoning.cog };
  const longEnough = fix.time - reckoning.time >= BASELINE_MS;
  const earlier = longEnough ? reckoning : fixBefore(reckoning.past, fix.time - BASELINE_MS);
  if (!earlier || fix.time - earlier.time < MIN_BASELINE_MS) return recent;

  const seconds = (fix.time - earlier.time) / SECOND;
  const run = runBetween(earlier, fix);
  if (lengthOf(run) < FIX_NOISE_M) {
    const tooSoonToTell = seconds * SECOND < BASELINE_MS;
    return tooSoonToTell ? recent : { sog: 0, cog: reported.cog };
  }
  const madeGood = advanced(STILL, run, 1 / seconds);
  if (recent.sog !== null && recent.cog !== null && !reckoning.estimated) {
    const apart = lengthOf(difference(madeGood, velocityOf(recent.cog, recent.sog)));
    if (apart < AGREEMENT_KN * MPS_PER_KNOT) return recent;
  }
  return { sog: reported.sog ?? lengthOf(madeGood) / MPS_PER_KNOT, cog: reported.cog ?? directionOf(run) };
}

/** Dead reckoning. A ship whose motion is unknown stays at her fix. */
export function positionAt(reckoning: Reckoning, time: number): Position {
  return sailBy(reckoning, advanced(STILL, reckoning.velocity ?? STILL, (time - reckoning.time) / SECOND));
}

export function axisOf({ sog, cog }: Reckoning, heading: number | null): number | null {
  return heading ?? ((sog ?? 0) >= STOPPED_KN ? cog : null);
}

/** How far a fix is from where she should have been. */
export function missM(reckoning: Reckoning, fix: Fix): number {
  const seconds = (reckoning.time - fix.time) / SECOND;
  return lengthOf(advanced(runBetween(reckoning, fix), reckoning.velocity ?? STILL, seconds));
}

/** Never less than `missM`, and needs no trigonometry. */
export function mostMissM({ lat, lon, time, velocity }: Reckoning, fix: Fix): number {
  const { x, y } = velocity ?? STILL;
  const degrees = Math.abs(fix.lat - lat) + Math.abs(fix.lon - lon);
  return (
    degrees * MOST_METRES_PER_DEGREE + ((Math.abs(x) + Math.abs(y)) * Math.abs(fix.time - time)) / SECOND
  );
}

const FIX_SCATTER_M = 100;
/** A report may be dated this far out, by a slow feed or a coarse clock. */
const DATING_SLACK_S = 20;
const TIME_TO_REVERSE_S = 30;
const FASTEST_SHIP_MPS = 30;

/** The greatest miss that manoeuvring could explain. Beyond it, a fix is wild or another ship's. */
export function gateM(reckoning: Reckoning, fix: Fix, reported: Motion): number {
  const speed = Math.max(reckoning.sog ?? 0, reported.sog ?? 0) * MPS_PER_KNOT;
  return FIX_SCATTER_M + speed * DATING_SLACK_S + manoeuvreM(reckoning, fix, reported);
}

/** How far she could have left her dead reckoning by the time of a fix. */
export function manoeuvreM(reckoning: Reckoning, fix: Fix, reported: Motion): number {
  const elapsed = Math.abs(fix.time - reckoning.time);
  const seconds = elapsed / SECOND;
  const speed = Math.max(reckoning.sog ?? 0, reported.sog ?? 0) * MPS_PER_KNOT;
  if (!reckoning.velocity) return Math.max(speed, FASTEST_SHIP_MPS) * seconds;
  const byTurning = 2 * speed * Math.min(1, seconds / TIME_TO_REVERSE_S);
  // In a long silence she may have made a whole passage, however slow she is at both ends of it.
  const bySpeedingUp = elapsed > 5 * MINUTE || reported.sog === null ? FASTEST_SHIP_MPS / 2 : 3;
  return (byTurning + bySpeedingUp) * seconds;
}

/** The interval at which she has lately been heard; null after a single fix. One dropout does not count. */
export function usualGapMs({ lastGapMs: a, earlierGapMs: b, earliestGapMs: c }: Reckoning): number | null {
  if (c === 0) return Math.max(a, b) || null;
  return a + b + c - Math.min(a, b, c) - Math.max(a, b, c);
}

/**
 * Whether a ship lies still: at a berth, at anchor or hove to, whatever her status says. Her mean speed, where
 * there is one, tells a slow drift from noise. One speed alone cannot, below `STOPPED_KN`.
 */
export function isStill(sog: number, meanSpeed: number | null = null): boolean {
  return meanSpeed === null ? sog < STOPPED_KN : sog < 2 * STOPPED_KN && meanSpeed < STILL_MEAN_KN;
}

/** `isStill` for a tracked ship. One whose motion is unknown is not still. */
export function isStationary({ sog, steadiness }: Reckoning): boolean {
  return sog !== null && steadiness !== null && isStill(sog, lengthOf(steadiness) / MPS_PER_KNOT);
}

const DRIFT_OVER_MS = 2 * MINUTE;
const MIN_DRIFT_M = 10;

/** Her fixes show the motion that she reports, however slow it is. Noise in the fixes would not. */
export function isMakingWay(reckoning: Reckoning): boolean {
  const { steadiness, past, time } = reckoning;
  const earlier = fixBefore(past, time - DRIFT_OVER_MS);
  if (!steadiness || !earlier) return false;
  const claimed = advanced(STILL, steadiness, (time - earlier.time) / SECOND);
  const claimedM = lengthOf(claimed);
  return (
    claimedM >= MIN_DRIFT_M && lengthOf(difference(runBetween(earlier, reckoning), claimed)) < claimedM / 3
  );
}
