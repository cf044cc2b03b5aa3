// What the officer is told after a restart.

import { reconcile, type AlertContext } from '../alert/alert-list';
import { alertOn } from '../alert/subject';
import { MINUTE, SECOND } from '../geo/units';
import type { AlertSubject } from '../protocol/alert';
import { initialState, type EngineState } from './state';

/** A ship at anchor, or a slow class B, reports once in this time. */
const FILLING_MS = 3 * MINUTE;

/** In a replay the picture from before the restart is still there. It goes, as it did on the watch. */
export function restart(state: EngineState, context: AlertContext, downMs: number | null): void {
  reconcile(context, []);
  const { time, nextTick, settings, skipped } = state;
  Object.assign(state, initialState(state), { time, nextTick, settings, skipped });
  state.startedAt = time;
  state.restart = { downMs };
}

/** Alerts are raised again by the first tick after a restart. Until then the picture would look safe. */
export function awaitsFirstTick({ restart: restarted, startedAt, nextTick }: EngineState): boolean {
  return restarted !== null && nextTick - startedAt < SECOND;
}

export function isFilling({ restart: restarted, startedAt, time }: EngineState): boolean {
  return restarted !== null && time - startedAt < FILLING_MS;
}

export function restartConditions(state: EngineState): AlertSubject[] {
  if (!state.restart || !isFilling(state)) return [];
  const { downMs } = state.restart;
  const downS = downMs === null ? null : downMs / SECOND;
  return [alertOn('system', 'caution', 'restart', { code: 'restarted', downS })];
}
