// Rule 2(b): a turn against the rules is no fault when nothing that they allow is as safe.

import { wrap360 } from '../geo/angle';
import type { Outlook } from '../advisor/outlook';
import { passOf } from '../advisor/pass';
import { pathFrom, steer } from '../advisor/path';

const TURNS = [0, 30, 45, 60, 90, 120];
const SPEED_SHARES = [1, 0.5];
/** Of the limit. Where neither side keeps it, the wrong one must be plainly the better. */
const PLAINLY_MORE_ROOM = 0.2;

/** The nearest pass on the best manoeuvre to a side, as a share of the limit and at most 1. */
function mostRoom(outlook: Outlook, side: number): number {
  const rooms = TURNS.flatMap((turn) =>
    SPEED_SHARES.map((share) => {
      const course = wrap360(outlook.course + side * turn);
      const path = steer(outlook, pathFrom(outlook), course, share * outlook.speedMps, 2 * outlook.warningS);
      return outlook.others.reduce(
        (room, other) => Math.min(room, (passOf(outlook, path, other)?.gapM ?? Infinity) / other.limitM),
        1,
      );
    }),
  );
  return Math.max(...rooms);
}

/** Whether a turn to this side, positive to starboard, was the only safe way out. */
export function wasForced(outlook: Outlook, turn: number): boolean {
  const proper = mostRoom(outlook, -Math.sign(turn));
  return proper < 1 && mostRoom(outlook, Math.sign(turn)) >= Math.min(1, proper + PLAINLY_MORE_ROOM);
}
