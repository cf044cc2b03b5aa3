import { create } from 'zustand';
import { showTab } from './layout';
import type { Sorting } from './target-order';

interface TargetList extends Sorting {
  readonly query: string;
  /** The search field is to take the focus as soon as it is there. */
  readonly finding: boolean;
}

export const useTargetList = create<TargetList>(() => ({
  query: '',
  column: 'rangeNm',
  descending: false,
  finding: false,
}));

export function findTarget(): void {
  showTab('targets');
  useTargetList.setState({ finding: true });
}
