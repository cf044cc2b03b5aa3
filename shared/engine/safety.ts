// Distress beacons and safety messages.

import { isBeaconMmsi, stationKindOf } from '../ais/mmsi';
import { alertOn } from '../alert/subject';
import { rangeAndBearing } from '../geo/plane';
import { positionOf, type Position } from '../geo/position';
import { MINUTE } from '../geo/units';
import type { AlertSubject } from '../protocol/alert';
import type { Whereabouts } from '../protocol/alert-cause';
import type { SafetyMessage } from '../protocol/frame';
import { senderOf, type StationObservation } from '../protocol/observation';
import { keptWhenLostMs } from '../track/ageing';
import { positionAt } from '../track/reckoning';
import type { Station } from '../track/traffic';
import type { Own } from './own-ship';
import { ownMmsi } from '../track/tracker-state';
import type { EngineState } from './state';

const MESSAGES_KEPT = 50;
const MAX_BEACONS = 1000;
/** A message stands among the cautions this long, and the same words again within it are a repeat. */
const MESSAGE_STANDS_MS = 10 * MINUTE;

export function noteSafety(state: EngineState, observation: StationObservation, station: Station): void {
  const { time, beacons, safetyMessages } = state;
  const { mmsi } = observation;
  const text = observation.kind === 'safety-text' ? observation.text : null;

  if (isBeaconMmsi(mmsi) && (beacons.has(mmsi) || beacons.size < MAX_BEACONS)) {
    // A beacon under test sends the status "undefined". Any other is taken as distress.
    const kind = 'status' in observation ? senderOf(observation) : null;
    if (kind === 'sart' && 'status' in observation)
      beacons.set(mmsi, { test: observation.status === null, heardAt: time });
    else if (kind !== null) beacons.delete(mmsi);
    else if (text !== null && /ACTIVE|TEST/.test(text))
      beacons.set(mmsi, { test: text.includes('TEST'), heardAt: time });
  }

  if (observation.kind !== 'safety-text' || !text) return;
  const { toMmsi } = observation;
  const repeated = safetyMessages.some(
    (m) => m.mmsi === mmsi && m.text === text && time - m.time < MESSAGE_STANDS_MS,
  );
  if (repeated) return;
  addSafetyMessage(state, { time, mmsi, name: station.identity.name, toMmsi, text });
}

export function addSafetyMessage({ safetyMessages }: EngineState, message: SafetyMessage): void {
  if (safetyMessages.push(message) > MESSAGES_KEPT) safetyMessages.shift();
}

export function forgetSilentBeacons({ beacons, time }: EngineState): void {
  for (const [mmsi, { heardAt }] of beacons)
    if (time - heardAt > keptWhenLostMs('sart')) beacons.delete(mmsi);
}

export function whereabouts(own: Own | null, place: Position): Whereabouts {
  return own ? rangeAndBearing(own.plane, place) : positionOf(place);
}

export function safetyConditions(state: EngineState, own: Own | null): AlertSubject[] {
  const { time } = state;
  const found: AlertSubject[] = [];
  for (const [mmsi, { test }] of state.beacons) {
    if (test) continue;
    const track = state.traffic.stations.get(mmsi)?.tracks.find((candidate) => !candidate.hidden);
    const kind = stationKindOf(mmsi);
    const alert = alertOn('distress', 'alarm', mmsi, {
      code: 'beacon',
      beacon: kind === 'mob' || kind === 'epirb' ? kind : 'sart',
      where: track ? whereabouts(own, positionAt(track.reckoning, time)) : null,
    });
    found.push({ ...alert, targetId: track?.id ?? null, mmsi });
  }
  for (const message of state.safetyMessages) {
    const { mmsi, name, toMmsi, text } = message;
    if (time - message.time >= MESSAGE_STANDS_MS || state.beacons.has(mmsi)) continue;
    if (toMmsi !== null && toMmsi !== ownMmsi(state)) continue;
    found.push({
      ...alertOn('safety-message', 'caution', mmsi, { code: 'safety-message', name, text }),
      mmsi,
    });
  }
  return found;
}
