// In harbour, what holds back an alarm. An imminent threat is never asked.

import { IMMINENT_S, type Evidence } from './alarm-evidence';
import { PROMISED_LEAD_S, STRIKE_MARGIN_M } from './strike';

/** Ships pass berths, and craft that are working them, all day. Half the limit is room enough for that. */
export function hasRoomEnough({ easyPass, reported, limits, strike }: Evidence): boolean {
  return easyPass && !strike && reported.clearanceM > limits.gapM / 2;
}

/** The least warning that a wait may leave. A still ship or a wide pass has a tick more than is promised for a strike. */
function leastLeadS({ strikeOnly, strike, reported, limits }: Evidence): number {
  const wide = !strike && reported.clearanceM > limits.gapM / 2;
  return strikeOnly || wide ? PROMISED_LEAD_S + 1 : IMMINENT_S;
}

/** No report is waited for if it would come too late, or if the averages show a strike too. */
export function needsNextReport(evidence: Evidence): boolean {
  const { settledInS, reported, averaged, strike } = evidence;
  if (settledInS === null) return false;
  if (Math.max(reported.clearanceM, averaged.clearanceM) < STRIKE_MARGIN_M.fixes) return false;
  const soonestS = Math.min(reported.passingS || Infinity, strike?.passingS ?? Infinity);
  return soonestS - settledInS > leastLeadS(evidence);
}
