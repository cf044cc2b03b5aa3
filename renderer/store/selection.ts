import { create } from 'zustand';
import type { Target } from '../../shared/protocol/target';
import { showTab, useLayout } from './layout';

/** The selected target. The link asks the host for her detail whenever it changes. */
export const useSelection = create<{ readonly id: number | null }>(() => ({ id: null }));

/** Brings her card into view too. */
export function select(id: number | null): void {
  useSelection.setState({ id });
  if (id !== null) showTab(useLayout.getState().tab === 'targets' ? 'targets' : 'threats');
}

/** For a choice that the user did not just make, which should not bring up her tab. */
export function selectKeepingPanels(id: number | null): void {
  useSelection.setState({ id });
}

/** Ids begin anew after a jump in time, so the selected ship is found by her MMSI, if it is hers alone. */
export function selectedAfterJump(before: readonly Target[], after: readonly Target[]): number | null {
  const { id } = useSelection.getState();
  const mmsi = before.find((target) => target.id === id)?.mmsi ?? null;
  if (mmsi === null) return null;
  const [were, are] = [before, after].map((targets) => targets.filter((target) => target.mmsi === mmsi));
  return were?.length === 1 && are?.length === 1 ? are[0]!.id : null;
}
