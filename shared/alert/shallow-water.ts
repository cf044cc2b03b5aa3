// The shallow-water alarm, and the warning that it cannot sound.

import { SECOND } from '../geo/units';
import type { AlertSubject } from '../protocol/alert';
import type { Depth } from '../protocol/frame';
import { alertOn } from './subject';

/** One sounding may be a fish, or the bubbles of a wake. */
const CONFIRM_MS = 2 * SECOND;
/** A sounder loses the bottom for a moment in rough water. */
const NO_DEPTH_MS = 10 * SECOND;
/** The alarm ends only in water this much deeper, so that a swell does not raise it again and again. */
const CLEAR_BY = { share: 0.1, leastM: 0.3 };

export interface ShallowWatch {
  shallowSince: number | null;
  /** The latest sounding, while the alarm stands. */
  alarmed: { readonly depthM: number; readonly below: Depth['below'] } | null;
  noDepthSince: number | null;
}

export function noShallowWatch(): ShallowWatch {
  return { shallowSince: null, alarmed: null, noDepthSince: null };
}

/** Call it on every tick. `limitM` is null while the alarm is not set. */
export function shallowWaterConditions(
  watch: ShallowWatch,
  depth: Depth | null,
  limitM: number | null,
  time: number,
): AlertSubject[] {
  if (limitM === null) {
    watch.shallowSince = watch.alarmed = watch.noDepthSince = null;
    return [];
  }
  if (depth !== null && depth.depthM !== null) {
    const { depthM, below } = depth;
    const marginM = watch.alarmed ? Math.max(CLEAR_BY.leastM, CLEAR_BY.share * limitM) : 0;
    watch.shallowSince = depthM < limitM + marginM ? (watch.shallowSince ?? time) : null;
    watch.noDepthSince = null;
    if (watch.shallowSince === null) watch.alarmed = null;
    else if (time - watch.shallowSince >= CONFIRM_MS) watch.alarmed = { depthM, below };
  } else watch.noDepthSince ??= time;

  // A sounder also loses the bottom when there is almost no water, so that does not end the alarm.
  const current = watch.noDepthSince === null;
  const found: AlertSubject[] = [];
  if (watch.alarmed)
    found.push(
      alertOn('depth', 'alarm', 'shallow', { code: 'shallow-water', ...watch.alarmed, limitM, current }),
    );
  // Its last reading has been shown for some seconds before a sounder counts as silent.
  if (depth?.silent || time - (watch.noDepthSince ?? time) >= NO_DEPTH_MS)
    found.push(
      alertOn('depth', 'warning', 'sounder', {
        code: depth?.silent === false ? 'no-bottom' : 'sounder-silent',
      }),
    );
  return found;
}
