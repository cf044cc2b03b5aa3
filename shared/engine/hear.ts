// Takes each sentence to the part of the state that it speaks of.

import { decodeSentence, type Decoded } from '../ais/decode-sentence';
import { stationKindOf } from '../ais/mmsi';
import { noteSentence } from '../alert/feed-health';
import type { RadarSentence, Sentence } from '../nmea/sentence';
import type { SentenceEntry } from '../protocol/journal';
import { couldBeOurs, noteEcho } from '../track/echo';
import { hearCourse, hearFix, hearOwnReport } from '../track/own-position';
import { hearHeading, measure } from '../track/own-sensors';
import { associate, plotRadar, type Scanner } from '../track/radar';
import { missM } from '../track/reckoning';
import { reportOf, type Report } from '../track/report';
import { hearStabilisation, stabilisationOf } from '../track/stabilisation';
import type { Track } from '../track/track';
import { dropTracks, hearStation, plotReport, trackFitting, type Station } from '../track/traffic';
import { makeRoom } from './capacity';
import { isOwnBridge, ownMmsi, ownOf } from './own-ship';
import { hearSafety } from './safety';
import { isAlarmed, type EngineState } from './state';

type Ais = Extract<Decoded, { kind: 'ais' }>;

/** Told of each track that a sentence moves. */
type OnMoved = (track: Track) => void;

const BASE_STATION_REPORT = 4;
const SHIPS_MESSAGES: ReadonlySet<number> = new Set([1, 2, 3, 5, 18, 19, 24]);

function feedKey(origin: string): string {
  const slash = origin.indexOf('/');
  return slash < 0 ? origin : origin.slice(0, slash);
}

/** Says whether the sentence was about own ship. */
export function hear(state: EngineState, entry: SentenceEntry, onMoved: OnMoved): 'own' | 'other' {
  const decoded = decodeSentence(state.fragments, entry.bytes, entry.origin, entry.time);
  const feed = state.feeds.size > 0 ? state.feeds.get(feedKey(entry.origin)) : undefined;
  if (decoded.kind === 'skipped') {
    state.skipped[decoded.reason] = (state.skipped[decoded.reason] ?? 0) + 1;
    if (feed) feed.dropped++;
    return 'other';
  }
  if (decoded.kind === 'ais') {
    if (feed) noteSentence(feed, entry.time, decoded.own);
    hearAis(state, decoded, entry, onMoved);
    makeRoom(state);
    return decoded.message.mmsi === ownMmsi(state) ? 'own' : 'other';
  }
  const instrument = 'address' in decoded && decoded.kind !== 'radar';
  if (feed) noteSentence(feed, entry.time, instrument);
  if (instrument && isOwnBridge(state)) hearInstrument(state, decoded, entry);
  else if (decoded.kind === 'radar') {
    hearRadar(state, decoded, entry, onMoved);
    makeRoom(state);
  }
  return instrument ? 'own' : 'other';
}

function hearInstrument(state: EngineState, sentence: Sentence, entry: SentenceEntry): void {
  const { position, sensors } = state;
  const { time } = entry;
  if (sentence.kind === 'fix') {
    sensors.variation = sentence.variation ?? sensors.variation;
    hearFix(position, sentence, entry);
  } else if (sentence.kind === 'course') hearCourse(position, sentence, time);
  else if (sentence.kind === 'heading') hearHeading(sensors, sentence, time);
  else if (sentence.kind === 'turn')
    measure(sensors, 'turn', { value: sentence.turn, source: sentence.address, time });
  else if (sentence.kind === 'stabilisation')
    hearStabilisation(state.seaStabilised, feedKey(entry.origin), sentence, time);
}

function scannerOf(state: EngineState): Scanner | null {
  const own = isOwnBridge(state) ? ownOf(state) : null;
  return (
    own && { lat: own.plane.lat, lon: own.plane.lon, heading: own.axis, velocity: own.reckoning.velocity }
  );
}

function hearRadar(
  state: EngineState,
  sentence: RadarSentence,
  entry: SentenceEntry,
  onMoved: OnMoved,
): void {
  const scanner = scannerOf(state);
  const feed = feedKey(entry.origin);
  const stabilisation = stabilisationOf(state.seaStabilised, feed, state.sensors, entry.time);
  for (const plot of sentence.plots) {
    const sighting = { key: `${feed} ${plot.number}`, plot, scanner, stabilisation, time: entry.stamp };
    const track = plotRadar(state.traffic, state.radar, sighting);
    if (track) onMoved(track);
  }
}

/** The first ship to send VDO is own ship. Shore stations send it too, and so may other ships in a merged log. */
function adoptTransponder(state: EngineState, { message: { type, mmsi } }: Ais): void {
  if (state.transponder !== null) return;
  const station = stationKindOf(mmsi);
  state.shoreVdo ||= type === BASE_STATION_REPORT;
  // Among shore stations, one with a made-up MMSI is more likely a test set on a desk than a ship.
  const ashore = station === 'shore' || station === 'aton' || (station === 'malformed' && state.shoreVdo);
  if (ashore || !SHIPS_MESSAGES.has(type)) return;
  state.transponder = mmsi;
  // Her echo may have been heard first.
  if (ownMmsi(state) === mmsi) dropTracks(state.traffic, (track) => track.mmsi === mmsi);
}

function hearAis(state: EngineState, ais: Ais, entry: SentenceEntry, onMoved: OnMoved): void {
  const { message, fingerprint } = ais;
  if (ais.own) adoptTransponder(state, ais);
  const station = hearStation(state.traffic, message, fingerprint, entry);
  if (!station) return;
  hearSafety(state, message, station);
  const report = reportOf(message, entry.stamp, station.identity);
  if (!report || (message.mmsi === ownMmsi(state) && hearOwnMmsi(state, station, report, ais.own))) return;

  const track = plotReport(state.traffic, station, report, (other) => isAlarmed(state, other));
  if (!track) return;
  if (!track.confirmed && message.mmsi === ownMmsi(state)) track.hidden ??= 'unconfirmed';
  if (ownMmsi(state) === null && state.position.reckoning) noteEcho(state.position.reckoning, track);
  if (state.radar.size > 0) associate(track, state.radar.values(), scannerOf(state), state.time);
  onMoved(track);
}

/** Says whether a report under our MMSI was ours; if not, another ship is using it. */
function hearOwnMmsi(state: EngineState, station: Station, report: Report, vdo: boolean): boolean {
  const { position, sensors, time } = state;
  // On a taken bridge her reports are all that we have, so one that is far off must be free to prove itself.
  const onlySource = state.bridge !== null && !isOwnBridge(state);
  const rival = vdo ? null : trackFitting(station, report);
  const fitsRival =
    rival !== null &&
    (!position.reckoning || missM(rival.reckoning, report) < missM(position.reckoning, report));
  const anothers = !vdo && (fitsRival || !couldBeOurs(position.reckoning, report));
  if (anothers && !(onlySource && (time > position.lostAt || position.reckoning?.lastGapMs === 0)))
    return false;

  const used = hearOwnReport(position, report, time);
  if (used && anothers) dropTracks(state.traffic, (track) => track === rival);
  if (used || vdo) {
    const freshUntil = used ? position.lostAt : undefined;
    measure(sensors, 'heading', { value: report.heading, source: 'AIS', time, freshUntil });
    measure(sensors, 'turn', { value: report.turn, source: 'AIS', time, freshUntil });
  }
  return true;
}
