// Calls by DSC: an alarm for each casualty, and a caution for an urgency or safety call.

import { alertOn } from '../alert/subject';
import type { Position } from '../geo/position';
import { MINUTE, SECOND } from '../geo/units';
import type { AlertSubject } from '../protocol/alert';
import type { Casualty, CasualtyRecord, DistressCalls, LesserCall } from '../protocol/distress';
import type { CallObservation, CallPositionObservation } from '../protocol/observation';
import type { Own } from './own-ship';
import { whereabouts } from './safety';
import { addNote, type EngineState } from './state';

/** An alert is sent again about every four minutes. After a longer silence than this, it is a new one. */
const REPEATS_WITHIN_MS = 30 * MINUTE;
const CAUTION_STANDS_MS = 10 * MINUTE;
/** An expansion follows its call at once. */
const EXPANSION_WITHIN_MS = 10 * SECOND;
export const MAX_CASUALTIES = 100;
const MAX_CAUTIONS = 50;

/** A position's whole minutes, as a number of minutes. The small addition undoes the error of a division. */
function wholeMinutes(degrees: number): number {
  return Math.floor(Math.abs(degrees) * 60 + 1e-4);
}

function isRough({ lat, lon }: Position): boolean {
  return [lat, lon].every((degrees) => Math.abs(degrees) * 60 - wholeMinutes(degrees) < 1e-4);
}

/** A repeat in whole minutes adds nothing to a finer position inside them. */
function addsTo(known: Position | null, given: Position): boolean {
  if (known === null || !isRough(given)) return true;
  return (
    wholeMinutes(known.lat) !== wholeMinutes(given.lat) || wholeMinutes(known.lon) !== wholeMinutes(given.lon)
  );
}

/** Whether a call about a casualty whose alarm has ended raises it again. */
function reopens(known: CasualtyRecord, { call, nature }: CallObservation, time: number): boolean {
  if (time - known.heardAt > REPEATS_WITHIN_MS) return true;
  if (call === 'acknowledgement') return false;
  return known.ended === 'cancelled' || (nature !== null && known.nature !== null && nature !== known.nature);
}

export function keepCasualty({ casualties }: DistressCalls, record: CasualtyRecord): void {
  casualties.delete(record.key);
  if (casualties.size === MAX_CASUALTIES) {
    const all = [...casualties.values()];
    casualties.delete((all.find(({ ended }) => ended) ?? all[0]!).key);
  }
  casualties.set(record.key, record);
}

export function keepLesserCall({ cautions }: DistressCalls, call: LesserCall): void {
  const key = `${call.category}-${call.caller}`;
  cautions.delete(key);
  if (cautions.size === MAX_CAUTIONS) cautions.delete(cautions.keys().next().value!);
  cautions.set(key, call);
}

function noteDistress(state: EngineState, observation: CallObservation): void {
  const { calls, time } = state;
  const { call, caller, casualty, nature, position } = observation;
  const key = casualty ?? 0 - (caller ?? 0);
  let known = calls.casualties.get(key);
  if (known === undefined || (known.ended && call !== 'cancellation' && reopens(known, observation, time))) {
    const unknown = { nature: null, position: null, positionFrom: null, ended: null };
    known = { key, mmsi: casualty, ...unknown, relayedBy: caller, firstHeardAt: time, heardAt: time };
    keepCasualty(calls, known);
  }
  known.heardAt = time;
  if (call === 'cancellation') {
    if (!known.ended) addNote(state, { code: 'distress-ended', mmsi: casualty, cancelled: true });
    known.ended = 'cancelled';
    return;
  }
  if (call === 'distress') known.relayedBy = null;
  // Other stations repeat what she said earlier, so they only fill in what she has not said herself.
  const firstHand = call === 'distress' || known.relayedBy !== null;
  if (firstHand || known.nature === null) known.nature = nature ?? known.nature;
  if (position === null || !(firstHand || known.position === null)) return;
  known.positionFrom = caller;
  if (addsTo(known.position, position)) known.position = position;
}

export function noteCall(state: EngineState, observation: CallObservation): void {
  const { call, caller, position } = observation;
  if (call !== 'urgency' && call !== 'safety') return noteDistress(state, observation);
  keepLesserCall(state.calls, { category: call, caller, position, time: state.time });
}

export function noteCallPosition({ calls, time }: EngineState, fractions: CallPositionObservation): void {
  const refined = (degrees: number, minutes: number): number =>
    (degrees < 0 || Object.is(degrees, -0) ? -1 : 1) * ((wholeMinutes(degrees) + minutes) / 60);
  const [known] = [...calls.casualties.values()]
    .filter(
      ({ positionFrom, heardAt }) =>
        positionFrom === fractions.caller && time - heardAt <= EXPANSION_WITHIN_MS,
    )
    .sort((a, b) => b.heardAt - a.heardAt);
  if (!known?.position) return;
  const lat = refined(known.position.lat, fractions.latMinutes);
  const lon = refined(known.position.lon, fractions.lonMinutes);
  if (Math.abs(lat) <= 90 && Math.abs(lon) <= 180) known.position = { lat, lon };
}

/** The officer's own ending of a casualty's alarm. */
export function endDistress(state: EngineState, key: number): void {
  const known = state.calls.casualties.get(key);
  if (known === undefined || known.ended) return;
  known.ended = 'by-officer';
  addNote(state, { code: 'distress-ended', mmsi: known.mmsi, cancelled: false });
}

function nameOf({ traffic }: EngineState, mmsi: number | null): string | null {
  return mmsi === null ? null : (traffic.stations.get(mmsi)?.identity.name ?? null);
}

export function casualtiesOf(state: EngineState): Casualty[] {
  return [...state.calls.casualties.values()]
    .filter(({ ended }) => !ended)
    .map(({ key, mmsi, nature, position, relayedBy, firstHeardAt, heardAt }) => {
      const rough = position !== null && isRough(position);
      return {
        key,
        mmsi,
        name: nameOf(state, mmsi),
        nature,
        position,
        rough,
        relayedBy,
        firstHeardAt,
        heardAt,
      };
    });
}

export function callConditions(state: EngineState, own: Own | null): AlertSubject[] {
  const { calls, beacons, traffic, time } = state;
  if (calls.casualties.size + calls.cautions.size === 0) return [];
  const found: AlertSubject[] = [];
  for (const { key, mmsi, name, nature, position, rough, relayedBy } of casualtiesOf(state)) {
    // A beacon that calls by AIS too has its alarm already, under the same id and with a better position.
    if (beacons.get(key)?.test === false) continue;
    const where = position && whereabouts(own, position);
    const alert = alertOn('distress', 'alarm', key, {
      code: 'distress-call',
      name,
      nature,
      where,
      rough,
      relayedBy,
    });
    const track = traffic.stations.get(key)?.tracks.find(({ hidden }) => !hidden);
    found.push({ ...alert, mmsi, targetId: track?.id ?? null });
  }
  for (const [key, { category, caller, position, time: heardAt }] of calls.cautions) {
    if (time - heardAt >= CAUTION_STANDS_MS) continue;
    const where = position && whereabouts(own, position);
    const cause = { code: 'radio-call', category, name: nameOf(state, caller), where } as const;
    found.push({ ...alertOn('safety-message', 'caution', key, cause), mmsi: caller });
  }
  return found;
}
