// Every AIS station heard, and which of her tracks each report belongs to.

import { HOUR, MINUTE, SECOND } from '../geo/units';
import type { Arrival } from '../protocol/journal';
import type { Particulars, Report, StationObservation } from '../protocol/observation';
import { keptWhenLostMs } from './ageing';
import { redateIfLate } from './late-report';
import { learnIdentity, unknownIdentity, type Identity } from './identity';
import { gateM, missM, mostMissM } from './reckoning';
import { extendTrack, isLost, startTrack, type Track } from './track';
import { goesAlike, liesInWake } from './wake';

/** Enough for the transponders in one sea that were never given an MMSI of their own. */
const MAX_TRACKS_PER_MMSI = 16;
const COARSE_FIX_M = 400;
/** Until a precise fix is this old, reckoning from it is better than a long-range report. */
const PRECISE_FOR_MS = 3 * MINUTE;
const DUPLICATE_WITHIN_MS = 2 * SECOND;
/** Dead reckoning is worthless by then, even of a ship that was alongside with her alarm sounding. */
const WANTED_KEPT_MS = 2 * HOUR;
const IDENTITY_KEPT_MS = HOUR;

export interface Station {
  readonly mmsi: number;
  readonly identity: Identity;
  tracks: readonly Track[];
  /** Her track, if she has just the one. Among thousands of ships, going by the list is two more cache misses. */
  only: Track | null;
  heardAt: number;
  /** Her last message, and who heard it. */
  fingerprint: number;
  origin: string;
  /** Her last particulars. A table gives the same object for as long as they stay the same. */
  said: Particulars | null;
}

export interface Traffic {
  readonly stations: Map<number, Station>;
  /** AIS and radar alike, hidden ones too. Dropping any makes a new list. */
  tracks: Track[];
  nextId: number;
}

export function emptySea(): Traffic {
  return { stations: new Map(), tracks: [], nextId: 1 };
}

/** The station with this MMSI, which is added if it is new. */
export function stationFor(traffic: Traffic, mmsi: number, heardAt: number): Station {
  let station = traffic.stations.get(mmsi);
  if (!station) {
    station = {
      mmsi,
      identity: unknownIdentity(),
      tracks: [],
      only: null,
      heardAt,
      fingerprint: 0,
      origin: '',
      said: null,
    };
    traffic.stations.set(mmsi, station);
  }
  return station;
}

/** Notes a message against its station; null if it is only the last one again, from another receiver. */
export function noteStation(
  traffic: Traffic,
  { mmsi, fingerprint, particulars }: StationObservation,
  heard: Arrival,
): Station | null {
  const station = stationFor(traffic, mmsi, heard.time);
  if (
    station.fingerprint === fingerprint &&
    station.origin !== heard.origin &&
    heard.time - station.heardAt <= DUPLICATE_WITHIN_MS
  ) {
    return null;
  }
  station.heardAt = heard.time;
  station.fingerprint = fingerprint;
  station.origin = heard.origin;
  if (particulars && particulars !== station.said)
    learnIdentity(station.identity, (station.said = particulars));
  return station;
}

function setTracks(station: Station, tracks: readonly Track[]): void {
  station.tracks = tracks;
  station.only = tracks.length === 1 ? tracks[0]! : null;
}

/** How far a report is from a track; Infinity if she could not have made it. */
function misfitM({ reckoning, report: last }: Track, report: Report): number {
  const miss = missM(reckoning, report);
  const slackM = report.coarse || last.coarse ? COARSE_FIX_M : 0;
  return miss <= gateM(reckoning, report, report) + slackM ? miss : Infinity;
}

/** The track that could have made this report, and fits it best. */
export function trackFitting({ only, tracks }: Station, report: Report): Track | null {
  if (only && mostMissM(only.reckoning, report) <= gateM(only.reckoning, report, report)) return only;
  let best: Track | null = null;
  let leastMissM = Infinity;
  for (const track of tracks) {
    const miss = misfitM(track, report);
    if (miss < leastMissM) {
      best = track;
      leastMissM = miss;
    }
  }
  return best;
}

/** Returns the track that the report moved, if any. */
export function plotReport(
  traffic: Traffic,
  station: Station,
  received: Report,
  isWanted: (track: Track) => boolean,
): Track | null {
  const track = trackFitting(station, received);
  if (!track) {
    const delayed = station.tracks.some((other) => other.confirmed && liesInWake(other.reckoning, received));
    return delayed ? null : addTrack(traffic, station, received);
  }

  const { time } = redateIfLate(received, received.second, track.reckoning);
  const report = time === received.time ? received : { ...received, time };
  if (!improves(report, track)) return null;
  const wasConfirmed = track.confirmed;
  extendTrack(track, report);
  if (track.confirmed && !wasConfirmed) confirm(station, track, isWanted);
  return track;
}

function improves(report: Report, track: Track): boolean {
  const newerByMs = report.time - track.reckoning.time;
  if (report.coarse === track.report.coarse) return newerByMs >= 0;
  return report.coarse
    ? newerByMs > PRECISE_FOR_MS && isLost(track, report.time)
    : newerByMs > -PRECISE_FOR_MS;
}

/**
 * A fix that fits no track is wild, or another ship's with the same MMSI; only the next can tell which.
 * Beside a confirmed track it stays hidden. Beside an unconfirmed one it may be the truth, so both show.
 */
function addTrack(traffic: Traffic, station: Station, report: Report): Track {
  if (station.tracks.length >= MAX_TRACKS_PER_MMSI) {
    const [weakest] = station.tracks.toSorted((a, b) => +a.confirmed - +b.confirmed || a.lostAt - b.lostAt);
    dropTracks(traffic, (track) => track === weakest);
  }
  const track = startTrack(traffic.nextId, station.mmsi, station.identity, report);
  if (station.tracks.some((other) => other.confirmed && !isLost(other, report.time)))
    track.hidden = 'unconfirmed';
  takeTrack(traffic, station, track);
  return track;
}

/** Adds a new track to the traffic. A radar track has no station. */
export function takeTrack(traffic: Traffic, station: Station | null, track: Track): void {
  if (station) setTracks(station, [...station.tracks, track]);
  traffic.tracks.push(track);
  traffic.nextId = Math.max(traffic.nextId, track.id + 1);
}

function confirm(station: Station, track: Track, isWanted: (track: Track) => boolean): void {
  if (track.hidden === 'unconfirmed') track.hidden = null;
  for (const other of station.tracks)
    if (!other.confirmed && !isWanted(other)) other.hidden ??= 'unconfirmed';
}

export function dropTracks(traffic: Traffic, isGone: (track: Track) => boolean): void {
  const gone = new Set(traffic.tracks.filter(isGone));
  if (gone.size === 0) return;
  traffic.tracks = traffic.tracks.filter((track) => !gone.has(track));
  for (const track of gone) {
    part(track);
    const station = track.mmsi === null ? null : traffic.stations.get(track.mmsi);
    if (station)
      setTracks(
        station,
        station.tracks.filter((other) => other !== track),
      );
  }
}

/** Undoes a radar and AIS pair, from either side. */
export function part(track: Track): void {
  for (const half of track.twin ? [track, track.twin] : []) {
    half.twin = null;
    if (half.hidden === 'associated') half.hidden = null;
  }
}

/** She stopped just as another track of her MMSI began, going as she went: one ship whose position jumped, not two. */
function isSuperseded(traffic: Traffic, track: Track): boolean {
  const siblings = track.mmsi === null ? [] : (traffic.stations.get(track.mmsi)?.tracks ?? []);
  return siblings.some(
    (other) =>
      other !== track &&
      other.confirmed &&
      other.startedAt >= track.reckoning.time &&
      goesAlike(other.reckoning, track.reckoning),
  );
}

/** Forgets departed ships. One that `isWanted`, such as a threat whose pass is still to come, is kept longer. */
export function forgetDeparted(traffic: Traffic, time: number, isWanted: (track: Track) => boolean): void {
  dropTracks(traffic, (track) => {
    if (!isLost(track, time)) return false;
    if (track.hidden === 'associated') return true;
    if (isWanted(track) && time - track.lostAt < WANTED_KEPT_MS) return false;
    if (isSuperseded(traffic, track)) return true;
    return time > track.lostAt + keptWhenLostMs(track.report.kind);
  });
  for (const station of traffic.stations.values()) {
    if (!station.only && station.tracks.length === 0 && time - station.heardAt > IDENTITY_KEPT_MS)
      traffic.stations.delete(station.mmsi);
  }
}
