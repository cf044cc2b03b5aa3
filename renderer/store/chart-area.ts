import { create } from 'zustand';
import type { Area } from '../../shared/protocol/encounter-filter';

/** How to ask the chart what water it shows. It is asked only on demand, as that changes with every frame. */
export const useChartArea = create<{ readonly ask: (() => Area) | null }>(() => ({ ask: null }));

export function areaInView(): Area | undefined {
  return useChartArea.getState().ask?.();
}
