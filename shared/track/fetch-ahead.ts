// Among thousands of ships, tracking a report is mostly waiting for memory: each part of a track is found only when
// the part before it has come. Reading one part of many tracks at a time lets the processor wait for them together.
// Nothing here changes a result.

import { likelySender } from '../input/likely-sender';
import type { Entry } from '../protocol/journal';
import type { Track } from './track';
import type { Station, Traffic } from './traffic';

export const AT_ONCE = 64;
/** So few tracks stay in the processor's cache. */
const FEW_TRACKS = 500;

const total = new Float64Array(1);

/** What is read must be added up and kept, or the compiler would leave the reading out. */
export function keepFetched(sum: number): void {
  total[0] = sum;
}

/** Call it before each entry of a batch. Now and then it fetches the tracks that the next entries will move. */
export function fetchAhead(traffic: Traffic, entries: readonly Entry[], next: number): void {
  if (next % AT_ONCE === 0 && traffic.tracks.length > FEW_TRACKS) fetchTracks(traffic, entries, next);
}

function fetchTracks(traffic: Traffic, entries: readonly Entry[], from: number): void {
  const to = Math.min(entries.length, from + AT_ONCE);
  const stations: (Station | undefined)[] = [];
  const tracks: Track[] = [];
  let sum = 0;
  for (let at = from; at < to; at++) stations.push(traffic.stations.get(likelySender(entries[at]!)));
  for (const station of stations) {
    if (!station?.only) continue;
    tracks.push(station.only);
    sum += station.heardAt;
  }
  for (const { lostAt, seenApart, report, reckoning } of tracks)
    sum += lostAt + (seenApart ? 1 : 0) + (report.coarse ? 1 : 0) + reckoning.lastGapMs;
  for (const { reckoning } of tracks)
    sum += reckoning.time + reckoning.lat + reckoning.lon + reckoning.past.length;
  for (const { reckoning } of tracks) {
    const { velocity, steadiness: mean, past } = reckoning;
    if (velocity) sum += velocity.x + velocity.y;
    if (mean) sum += mean.x + mean.variance + mean.courseAt + mean.varianceBeforeSwing;
    sum += past[past.length - 1] ?? 0;
  }
  keepFetched(sum);
}
