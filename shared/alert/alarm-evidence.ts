// What the collision alarm is judged by. `engine/evidence.ts` gathers it.

import type { Foresight } from '../protocol/alert-cause';
import type { CpaLimits } from '../risk/funnel';
import type { Passing } from '../risk/passing';

/** Under this time and under half the limit, a threat is imminent, and nothing delays its alarm. */
export const IMMINENT_S = 120;

export type Figures = Pick<Passing, 'clearanceM' | 'passingS'>;

/** A pass inside the limits, predicted by something other than the straight line. */
export interface Foreseen extends Figures {
  readonly by: Foresight;
}

/** What is known of one ship at one moment. */
export interface Evidence {
  readonly time: number;
  readonly limits: CpaLimits;
  /** On the courses and speeds last reported, and on those averaged over the last minute. */
  readonly reported: Passing;
  readonly averaged: Passing;
  readonly marginM: number;
  readonly gapNowM: number;
  /** Inside the limit and not plainly opening: though she may come no nearer, she is not yet past. */
  readonly alongside: boolean;
  /** We are in mid-turn, or she is and her curve takes her clear: the straight line is only sweeping past. */
  readonly midTurn: boolean;
  /** At sea: she lies still in fact, and is not in our path. */
  readonly mooredClear: boolean;
  /** In harbour: she lies still and we do not, so only a strike alarms. */
  readonly strikeOnly: boolean;
  /** A pass inside the margin of a strike. It is `due` when near enough in time, and may rest on an `assumed` size. */
  readonly strike: { readonly passingS: number; readonly due: boolean; readonly assumed: boolean } | null;
  readonly foreseen: Foreseen | null;
  /** She is on her lane and freshly heard, and the whole radius of her forecast passes clear. */
  readonly clearByForecast?: true;
  /** The longer of the two ships' intervals between reports. */
  readonly reportGapMs: number;
  /** Both ships are heard less often than any wait lasts, as in a thinned feed. */
  readonly seldomHeard: boolean;
  /** In harbour: the pass rests on an alteration that one report shows, and the next is due in so many seconds. */
  readonly settledInS: number | null;
  /** In harbour: one of us has no steerage way, or she is already as near as she will come. Never at anchor. */
  readonly easyPass: boolean;
  readonly bothStill: boolean;
}
