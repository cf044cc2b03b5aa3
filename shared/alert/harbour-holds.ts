// In harbour, what holds back the alarm for a ship under way. An imminent threat is never asked.

import { IMMINENT_S, type Evidence } from './alarm-evidence';

/** A pass outside half the limit never becomes imminent. It alarms with this much time left, settled or not. */
const WIDE_PASS_LEAD_S = 90;

/** Ships pass berths, and craft that are working them, all day. Half the limit is room enough for that. */
export function hasRoomEnough({ easyPass, reported, limits, strike }: Evidence): boolean {
  return easyPass && !strike && reported.clearanceM > limits.gapM / 2;
}

/** A report that would come too late to stop the alarm is not waited for. */
export function needsNextReport({ settledInS, reported, limits, strike }: Evidence): boolean {
  if (settledInS === null) return false;
  const soonestS = Math.min(reported.passingS || Infinity, strike?.passingS ?? Infinity);
  const wide = !strike && reported.clearanceM > limits.gapM / 2;
  return soonestS - settledInS > (wide ? WIDE_PASS_LEAD_S : IMMINENT_S);
}
