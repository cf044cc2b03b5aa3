import { create } from 'zustand';
import type { Alert } from '../../shared/protocol/alert';
import { isAisShip, type Target } from '../../shared/protocol/target';

export interface Filters {
  readonly hideMoored: boolean;
  readonly hideClassB: boolean;
  readonly beyondNm: number | null;
}

export const useFilters = create<Filters>(() => ({ hideMoored: false, hideClassB: false, beyondNm: null }));

/** Which targets to show. No filter hides a threat, a beacon, or a ship that any alert is about. */
export function targetFilter(filters: Filters, alerts: readonly Alert[]): (target: Target) => boolean {
  const alerted = new Set(alerts.map((alert) => alert.targetId));
  return (target) => {
    if (target.dangerous || target.kind === 'sart' || alerted.has(target.id)) return true;
    if (filters.hideMoored && target.stationary && isAisShip(target)) return false;
    if (filters.hideClassB && target.kind === 'class-b') return false;
    return filters.beyondNm === null || target.rangeNm === null || target.rangeNm <= filters.beyondNm;
  };
}
