import { create } from 'zustand';

/** The selected target. The link asks the host for her detail whenever it changes. */
export const useSelection = create<{ readonly id: number | null }>(() => ({ id: null }));

export function select(id: number | null): void {
  useSelection.setState({ id });
}
