// What the officer did, read from how own ship then moved.

import { wrap180 } from '../geo/angle';
import { formatDirection, formatSpeed } from '../geo/format';
import { SECOND } from '../geo/units';
import type { Decision, TrackPoint } from '../protocol/debrief';
import { STOPPED_KN } from '../track/reckoning';

/** What counts as changing, a second, and as a change at all. */
const COURSE = { leastPerS: 0.04, least: 3 };
const SPEED = { leastPerS: 0.004, least: 1 };
/** Helm and engine orders this near in time are one decision. */
const TOGETHER_MS = 20 * SECOND;

interface Change {
  readonly from: TrackPoint;
  to: TrackPoint;
  by: number;
}

/** Each unbroken run of steps that go the same way. */
function changesIn(
  track: readonly TrackPoint[],
  stepOf: (from: TrackPoint, to: TrackPoint) => number,
  { leastPerS, least }: typeof COURSE,
): Change[] {
  const changes: Change[] = [];
  track.slice(1).forEach((to, index) => {
    const from = track[index]!;
    const by = stepOf(from, to);
    if (Math.abs(by) < (leastPerS * (to.time - from.time)) / SECOND) return;
    const last = changes.at(-1);
    if (last?.to === from && last.by * by > 0) Object.assign(last, { to, by: last.by + by });
    else changes.push({ from, to, by });
  });
  return changes.filter(({ by }) => Math.abs(by) >= least);
}

export function turnWords(turn: number): string {
  return `${Math.round(Math.abs(turn))}° to ${turn > 0 ? 'starboard' : 'port'}`;
}

function decisionOf(turn: Change | undefined, pace: Change | undefined): Decision {
  const changes = [turn, pace].filter((change) => change !== undefined);
  const { from } = changes.reduce((a, b) => (b.from.time < a.from.time ? b : a));
  const words = [
    turn && `${turnWords(turn.by)}, to ${formatDirection(turn.to.course)}`,
    pace && `${pace.by < 0 ? 'Slowed' : 'Increased'} to ${formatSpeed(pace.to.speed)}`,
  ];
  return {
    time: from.time,
    endTime: Math.max(...changes.map(({ to }) => to.time)),
    lat: from.lat,
    lon: from.lon,
    turn: turn?.by ?? 0,
    course: (turn?.to ?? from).course,
    speedChange: pace?.by ?? 0,
    speed: (pace?.to ?? from).speed,
    text: words.filter(Boolean).join('. '),
  };
}

export function decisionsIn(track: readonly TrackPoint[]): Decision[] {
  const turns = changesIn(
    track,
    (from, to) => (Math.min(from.speed, to.speed) < STOPPED_KN ? 0 : wrap180(to.course - from.course)),
    COURSE,
  );
  const paces = new Set(changesIn(track, (from, to) => to.speed - from.speed, SPEED));
  const decisions = turns.map((turn) => {
    const pace = [...paces].find(({ from }) => Math.abs(from.time - turn.from.time) <= TOGETHER_MS);
    if (pace) paces.delete(pace);
    return decisionOf(turn, pace);
  });
  return [...decisions, ...Array.from(paces, (pace) => decisionOf(undefined, pace))].sort(
    (a, b) => a.time - b.time,
  );
}
