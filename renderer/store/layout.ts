import { create } from 'zustand';

export type Tab = 'threats' | 'targets' | 'alerts' | 'guard' | 'log' | 'class';
export type SheetName =
  'charts' | 'routes' | 'training' | 'connections' | 'limits' | 'settings' | 'repeaters' | 'help';
export type PopoverName = 'light' | 'menu';

/** Which panels are open. A sheet takes the side panel's place, so that it never lies over the chart. */
export interface Layout {
  readonly sideOpen: boolean;
  readonly tab: Tab;
  readonly sheet: SheetName | null;
  readonly popover: PopoverName | null;
}

export const useLayout = create<Layout>(() => ({
  sideOpen: true,
  tab: 'threats',
  sheet: null,
  popover: null,
}));

export function showTab(tab: Tab): void {
  useLayout.setState({ tab, sideOpen: true, sheet: null, popover: null });
}

export function toggleSide(): void {
  useLayout.setState(({ sideOpen, sheet }) => ({ sideOpen: sheet !== null || !sideOpen, sheet: null }));
}

export function showSheet(sheet: SheetName | null): void {
  useLayout.setState({ sheet, popover: null });
}

export function toggleSheet(sheet: SheetName): void {
  showSheet(useLayout.getState().sheet === sheet ? null : sheet);
}

export function showPopover(popover: PopoverName | null): void {
  useLayout.setState({ popover });
}
