// The threat list's order. The engine ranks; this only keeps the rows from jumping.

import { create } from 'zustand';
import type { Frame } from '../../shared/protocol/frame';
import { showTab } from './layout';
import { currentFrame, shownFrame, usePicture } from './picture';
import { select, useSelection } from './selection';
import { steadyOrder, type Ranked, type SteadyOrder } from './steady-order';

const NONE: SteadyOrder<number> = { ids: [], differsSince: null };

export const useThreats = create<SteadyOrder<number>>(() => NONE);

let held = false;

/** A ship under a real alarm keeps her row, even where a trial would clear her. */
function rankThreats(frame: Frame | null): Ranked<number>[] {
  if (!frame) return [];
  const alarmed = new Set(frame.alerts.filter(({ kind }) => kind === 'collision').map((a) => a.targetId));
  return frame.targets
    .filter((target) => target.dangerous || target.ofInterest || alarmed.has(target.id))
    .map(({ id, dangerous }) => ({ id, tier: dangerous || alarmed.has(id) ? 0 : 1 }))
    .sort((a, b) => a.tier - b.tier);
}

function reorder(before: SteadyOrder<number>): void {
  const wanted = rankThreats(currentFrame());
  useThreats.setState(steadyOrder(before, wanted, performance.now(), held));
}

export function holdThreats(hold: boolean): void {
  held = hold;
  reorder(useThreats.getState());
}

export function followThreats(): void {
  usePicture.subscribe((now, before) => {
    const [frame, last] = [shownFrame(now), shownFrame(before)];
    if (frame === last) return;
    const samePicture = frame?.epoch === last?.epoch && frame?.mode === last?.mode;
    reorder(samePicture ? useThreats.getState() : NONE);
  });
}

export function selectNextThreat(): void {
  const { ids } = useThreats.getState();
  const next = ids[(ids.indexOf(useSelection.getState().id ?? NaN) + 1) % ids.length];
  if (next !== undefined) select(next);
  showTab('threats');
}
