import type { BrowserWindow } from 'electron';
import type { Palette } from '../../shared/protocol/settings';
import type { Host } from '../host/host';
import type { ElectronApi } from './electron-api';
import { BACKGROUNDS } from './window';

/** Keeps the window's own parts, menus included, as dark as the page. */
export function followPalette({ nativeTheme }: ElectronApi, host: Host, window: BrowserWindow): void {
  let shown: Palette | null = null;
  function follow(): void {
    const { palette } = host.settings.inForce.display;
    if (palette === shown || window.isDestroyed()) return;
    shown = palette;
    nativeTheme.themeSource = palette === 'day' ? 'light' : 'dark';
    window.setBackgroundColor(BACKGROUNDS[palette]);
  }
  follow();
  host.on('change', follow);
}

/** Keeps the display awake for as long as a live watch runs, and tells it if the machine slept all the same. */
export function stayAwakeOnWatch({ powerMonitor, powerSaveBlocker }: ElectronApi, host: Host): void {
  let blocker: number | null = null;
  host.on('change', () => {
    if (host.watch.live) {
      blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  });
  powerMonitor.on('resume', () => host.watch.live?.feed.resumed());
}
