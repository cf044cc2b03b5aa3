// The alerts that are about own ship and the plotter, rather than about a collision.

import { aisSilenceMs, type AisHabit } from '../alert/ais-health';
import { feedCondition } from '../alert/feed-health';
import { shallowWaterConditions } from '../alert/shallow-water';
import { alertOn, alertOnTarget } from '../alert/subject';
import { trackSwing } from '../alert/swing';
import { draggedM, isInZone } from '../alert/zones';
import { distanceM, toPlane } from '../geo/plane';
import { MINUTE, SECOND } from '../geo/units';
import { directionOf, lengthOf } from '../geo/vector';
import type { AlertSubject } from '../protocol/alert';
import { feedOfOrigin } from '../protocol/journal';
import { depthOf } from '../track/depth-and-wind';
import { FRESH_FIX_MS, isPositionLost, RECEIVER_SILENCE_MS } from '../track/own-position';
import { readSensor } from '../track/own-sensors';
import { positionAt } from '../track/reckoning';
import { knownName } from '../track/remembered';
import { isShip } from '../track/track';
import { MAX_TARGETS } from '../track/capacity';
import type { Own } from './own-ship';
import { isOwnBridge, ownMmsi } from '../track/tracker-state';
import type { EngineState } from './state';
import { vicinityOf } from './threats';

const FULL_STANDS_MS = 5 * MINUTE;
const GAP_STANDS_MS = 5 * MINUTE;

export function sensorConditions(state: EngineState, own: Own | null): AlertSubject[] {
  const { position, heading, sensors, time } = state;
  const lost = isPositionLost(position, time);
  const found: AlertSubject[] = [];
  // After a restart the receiver has a moment to be heard.
  if (lost && time - state.startedAt > RECEIVER_SILENCE_MS) {
    const silentS = (time - position.heardAt) / SECOND;
    found.push(
      alertOn(
        'position-lost',
        'warning',
        'own',
        own ? { code: 'dead-reckoning', silentS } : { code: 'no-fix' },
      ),
    );
  }
  for (const doubt of [...position.verdict.doubts, ...heading.doubts])
    found.push(alertOn('sensor', 'warning', `${doubt.code} ${doubt.source}`, doubt));
  const hadCompass = sensors.readings.heading.length > 0 && heading.doubts.length === 0;
  if (!lost && own && hadCompass && readSensor(sensors, 'heading', time) === null) {
    found.push(alertOn('heading-lost', 'caution', 'own', { code: 'no-compass' }));
  }
  return found;
}

export function anchorConditions(state: EngineState): AlertSubject[] {
  const { position, time, startedAt } = state;
  const watch = (isOwnBridge(state) ? state.settings : state.pinned).anchorWatch ?? null;
  // Judged by the last fix: dead reckoning from a swing would carry us out of any circle.
  const farthest = position.verdict.rivals.reduce(
    (a, b) => (watch && a && distanceM(watch, b) > distanceM(watch, a) ? b : a),
    position.reckoning,
  );
  const offM = farthest && draggedM(state.anchor, watch, farthest);
  trackSwing(state.anchor.swing, watch, position.reckoning, position.pastTrack);
  if (!watch) return [];
  const found: AlertSubject[] = [];
  if (offM)
    found.push(
      alertOn('anchor', 'alarm', 'own', {
        code: 'anchor-dragging',
        distanceM: offM,
        radiusM: watch.radiusM,
      }),
    );
  const silentMs = time - Math.max(position.heardAt, startedAt);
  if (silentMs > FRESH_FIX_MS)
    found.push(
      alertOn('anchor', 'alarm', 'position', { code: 'anchor-unwatched', silentS: silentMs / SECOND }),
    );
  return found;
}

export function depthConditions(state: EngineState): AlertSubject[] {
  const { shallow, sensors, settings, time } = state;
  const limitM = isOwnBridge(state) ? settings.shallowWaterM : null;
  return shallowWaterConditions(shallow, limitM === null ? null : depthOf(sensors, time), limitM, time);
}

export function zoneConditions(state: EngineState, own: Own | null): AlertSubject[] {
  const { settings, time, inZone: wasIn } = state;
  if (wasIn.size > 0) state.inZone = new Set();
  if (!own || settings.guardZones.length === 0) return [];
  const found: AlertSubject[] = [];
  for (const track of vicinityOf(state, own).tracks) {
    if (track.hidden || !isShip(track)) continue;
    const place = toPlane(own.plane, positionAt(track.reckoning, time));
    if (!settings.guardZones.some((zone) => isInZone(zone, place, own.axis, wasIn.has(track.id)))) continue;
    state.inZone.add(track.id);
    found.push(
      alertOnTarget('guard-zone', 'warning', track, {
        code: 'in-guard-zone',
        name: knownName(track.identity),
        rangeM: lengthOf(place),
        bearing: directionOf(place),
      }),
    );
  }
  return found;
}

/** `key` is the feed's, or null for all of a log's. */
function aisCondition(state: EngineState, key: string | null, habit: AisHabit): AlertSubject | null {
  const stationsSince = (since: number): number =>
    [...state.traffic.stations.values()].filter(
      ({ heardAt, origin, mmsi }) =>
        heardAt >= since && mmsi !== ownMmsi(state) && (key === null || feedOfOrigin(origin) === key),
    ).length;
  const silentMs = aisSilenceMs(habit, state.time, stationsSince);
  if (silentMs === null) return null;
  const label = key === null ? null : (state.feeds.get(key)?.label ?? null);
  return alertOn('feed-lost', 'warning', key ?? 'ais', {
    code: 'ais-silent',
    label,
    silentS: silentMs / SECOND,
  });
}

export function plotterConditions(state: EngineState): AlertSubject[] {
  const { feeds, faults, fullAt, gap, position, time } = state;
  const found: AlertSubject[] = [];
  for (const [key, feed] of feeds) {
    const condition = feedCondition(key, feed, time) ?? aisCondition(state, key, feed.ais);
    if (condition) found.push(condition);
  }
  // A log that has only stopped says nothing of its receiver.
  const kind = position.source?.kind;
  const talksOn = feeds.size === 0 && (kind === 'receiver' || kind === 'repeat') && time <= position.lostAt;
  const silent = talksOn ? aisCondition(state, null, state.logAis) : null;
  if (silent) found.push(silent);
  for (const [fault, problem] of faults)
    found.push(alertOn('system', 'warning', fault, { code: 'plotter-fault', problem }));
  if (gap && time - gap.time < GAP_STANDS_MS)
    found.push(alertOn('system', 'caution', 'gap', { code: 'clock-gap', durationS: gap.durationS }));
  if (time - fullAt < FULL_STANDS_MS)
    found.push(alertOn('system', 'warning', 'capacity', { code: 'targets-full', maxTargets: MAX_TARGETS }));
  return found;
}
