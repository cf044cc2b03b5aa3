// Which vessels tow astern, and which two may have a wire or a trawl between them.

import { SHIP_TYPE } from '../ais/ship-type';
import { STATUS } from '../ais/status';
import { angleBetween } from '../geo/angle';
import { runBetween } from '../geo/rhumb';
import { METRES_PER_NM, MPS_PER_KNOT } from '../geo/units';
import { difference, directionOf, lengthOf } from '../geo/vector';
import { isStationary, positionAt, STOPPED_KN } from './reckoning';
import { isLost, isShip, type Tie, type Track } from './track';

/** From the tug's stern to the end of a tow that has no AIS. */
export const ASSUMED_TOW_M = 0.4 * METRES_PER_NM;
export const LONGEST_TOW_M = METRES_PER_NM;

/** How two vessels lie and move, if they are tied. `bearing` is from the leader's course. */
const TIES = {
  tow: { withinM: LONGEST_TOW_M, bearing: 180, sector: 25, fastestKn: Infinity },
  'possible-tow': { withinM: METRES_PER_NM / 2, bearing: 180, sector: 20, fastestKn: 12 },
  'pair-trawl': { withinM: METRES_PER_NM / 2, bearing: 90, sector: 30, fastestKn: 6 },
} as const;
type VesselTie = keyof typeof TIES;

/** Nearer than this, she is made fast alongside or ahead. */
const NEAREST_M = 50;
const SAME_VELOCITY = { mps: 0.7 * MPS_PER_KNOT, share: 0.2 };
/** A tow lags in a turn, so a tie holds at this many times the angle and difference at which it is made. */
const HOLDS_AT = 2.5;
/** More than the longest tow, in degrees of latitude. */
const BAND = 0.02;
type Bands = ReadonlyMap<number, readonly Track[]>;

/** They go with a tow, so one close astern does not shorten it. One far astern may be its tail tug, or a barge of that type. */
const ESCORTS = new Set<number | null>([SHIP_TYPE.towing, SHIP_TYPE.longTow, SHIP_TYPE.tug, SHIP_TYPE.pilot]);
const MAY_TOW = new Set<number | null>([SHIP_TYPE.towing, SHIP_TYPE.tug, SHIP_TYPE.rescue]);

function isMoving({ reckoning }: Track): boolean {
  return reckoning.cog !== null && (reckoning.sog ?? 0) >= STOPPED_KN && !isStationary(reckoning);
}

function isMovingShip(track: Track): boolean {
  return isMoving(track) && !track.hidden && isShip(track);
}

/** Type 31 alone is not enough, since most such tugs push. */
export function isTowingAstern(track: Track): boolean {
  const says = track.report.status === STATUS.towingAstern || track.identity.shipType === SHIP_TYPE.longTow;
  return says && isMoving(track);
}

function mayBeFishing({ report, identity }: Track): boolean {
  return report.status === STATUS.fishing || identity.shipType === SHIP_TYPE.fishing;
}

function possibleTieOf(track: Track): VesselTie | null {
  const { status } = track.report;
  if (isTowingAstern(track)) return 'tow';
  if (mayBeFishing(track)) return 'pair-trawl';
  const mayTow =
    status === STATUS.restricted || (MAY_TOW.has(track.identity.shipType) && status !== STATUS.pushing);
  return mayTow ? 'possible-tow' : null;
}

/** How far off she is, if she keeps station as such a tie would make her; else null. */
function tiedAtM(leader: Track, kind: VesselTie, other: Track, slack: number, time: number): number | null {
  const { withinM, bearing, sector } = TIES[kind];
  const mayEscort = ESCORTS.has(other.identity.shipType);
  const fits =
    kind === 'pair-trawl' ? other.id > leader.id && mayBeFishing(other) : kind === 'tow' || !mayEscort;
  const { cog } = leader.reckoning;
  if (!fits || cog === null) return null;
  const run = runBetween(positionAt(leader.reckoning, time), positionAt(other.reckoning, time));
  const metres = lengthOf(run);
  const inSector = Math.abs(angleBetween(directionOf(run), cog) - bearing) <= slack * sector;
  return inSector && metres >= (mayEscort && kind === 'tow' ? ASSUMED_TOW_M : NEAREST_M) && metres <= withinM
    ? metres
    : null;
}

/** A tow ends at its last barge, and a trawl at the nearest partner. */
function tieOf(leader: Track, kind: VesselTie, bands: Bands, time: number): Tie | null {
  const { velocity, sog } = leader.reckoning;
  if (!velocity || (sog ?? 0) > TIES[kind].fastestKn) return null;
  const allowedMps = Math.max(SAME_VELOCITY.mps, SAME_VELOCITY.share * lengthOf(velocity));
  let best: Tie | null = null;
  let bestRank = Infinity;
  const band = bandOf(leader);
  for (let near = band - 1; near <= band + 1; near++) {
    for (const to of bands.get(near) ?? []) {
      const hers = to.reckoning.velocity;
      const slack = leader.tie?.to === to ? HOLDS_AT : 1;
      if (to === leader || !hers || lengthOf(difference(velocity, hers)) > slack * allowedMps) continue;
      const metres = tiedAtM(leader, kind, to, slack, time);
      if (metres === null) continue;
      const rank = kind === 'pair-trawl' ? metres : -metres;
      if (rank < bestRank) [best, bestRank] = [{ kind, to }, rank];
    }
  }
  return best;
}

function bandOf({ reckoning }: Track): number {
  return Math.floor(reckoning.lat / BAND);
}

function byBand(tracks: readonly Track[]): Bands {
  const bands = new Map<number, Track[]>();
  for (const track of tracks) {
    const band = bands.get(bandOf(track));
    if (band) band.push(track);
    else bands.set(bandOf(track), [track]);
  }
  return bands;
}

/** Makes and undoes the ties between vessels. The engine calls it every few seconds. */
export function reviewTows(tracks: readonly Track[], time: number): void {
  const leaders: { leader: Track; kind: VesselTie }[] = [];
  const underWay: Track[] = [];
  for (const track of tracks) {
    track.towedBy = null;
    // Her speed, type and status are asked first, since they rule out nearly everyone.
    const stopped = (track.reckoning.sog ?? 0) < STOPPED_KN;
    if (!stopped) underWay.push(track);
    const kind = stopped ? null : possibleTieOf(track);
    if (kind && isMovingShip(track)) leaders.push({ leader: track, kind });
    else track.tie = null;
  }
  if (leaders.length === 0) return;
  const bands = byBand(underWay.filter((track) => isMovingShip(track) && !isLost(track, time)));
  for (const { leader, kind } of leaders) leader.tie = tieOf(leader, kind, bands, time);
  // A ship keeps an alarm in her own name if she only may be in tow, or has gear that the leader's shape leaves out.
  for (const { leader, kind } of leaders) {
    const towed = kind === 'possible-tow' ? null : leader.tie?.to;
    if (towed && !towed.tie && !isTowingAstern(towed)) towed.towedBy = leader;
  }
}
