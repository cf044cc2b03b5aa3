// Journal time on a live watch: monotonic, and anchored to UTC at the start.

import { clamp, SECOND } from '../../../shared/geo/units';

/** The computer's two clocks, in milliseconds. */
export interface Clocks {
  utc(): number;
  monotonic(): number;
}

export const SYSTEM_CLOCKS: Clocks = { utc: () => Date.now(), monotonic: () => performance.now() };

/** A sudden difference between the clocks that is more than jitter. */
const STEP_MS = 2 * SECOND;
/** The clock is read many times a second, so this long without a reading means that we were not running. */
const STALL_MS = 5 * SECOND;
/** The two clocks drift apart over a month; time runs up to this much fast or slow to follow UTC. */
const SLEW = 0.001;

export interface LiveClock {
  /** Not yet rounded. */
  time: number;
  utc: number;
  monotonic: number;
}

interface Reading {
  readonly time: number;
  /** After a sleep or a clock step, the time that was skipped: 0 if the clock was set back. Else null. */
  readonly gapMs: number | null;
}

export function startClock(clocks: Clocks): LiveClock {
  const utc = clocks.utc();
  return { time: utc, utc, monotonic: clocks.monotonic() };
}

export function readClock(clock: LiveClock, clocks: Clocks): Reading {
  const [utc, monotonic] = [clocks.utc(), clocks.monotonic()];
  const elapsed = monotonic - clock.monotonic;
  const step = utc - clock.utc - elapsed;
  const behind = utc - (clock.time + elapsed);
  const stepped = Math.abs(step) > STEP_MS;

  // On Linux the monotonic clock stops in sleep, which then looks like a step forward. Any such step is
  // taken as time gone by, so that old fixes are not thought fresh, unless it only undoes a step back.
  const skipped = stepped && step > 0 && Math.abs(behind) > STEP_MS ? step : 0;
  const slew = stepped ? 0 : clamp(behind, -elapsed * SLEW, elapsed * SLEW);
  Object.assign(clock, { time: clock.time + elapsed + skipped + slew, utc, monotonic });

  const stalled = elapsed > STALL_MS ? elapsed : 0;
  return { time: Math.floor(clock.time), gapMs: stepped || stalled ? Math.round(skipped + stalled) : null };
}
