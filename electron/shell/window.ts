import type { BrowserWindow, Session } from 'electron';
import type { Palette } from '../../shared/protocol/settings';
import type { ElectronApi } from './electron-api';

/** The page's own backgrounds, which show before it has painted and while the window is resized. */
export const BACKGROUNDS: Record<Palette, string> = { day: '#e9eef2', dusk: '#0a1016', night: '#000000' };

/** The page may copy a repeater's address and fill the screen. Camera, location and all the rest are denied. */
const PERMITTED: readonly string[] = ['clipboard-sanitized-write', 'fullscreen'];

export function lockDown(session: Session): void {
  session.setPermissionRequestHandler((_page, permission, grant) => grant(PERMITTED.includes(permission)));
  session.setPermissionCheckHandler((_page, permission) => PERMITTED.includes(permission));
  // It would fetch its dictionaries from the network.
  session.setSpellCheckerEnabled(false);
}

export function createWindow(electron: ElectronApi, preload: string, palette: Palette): BrowserWindow {
  const window = new electron.BrowserWindow({
    title: 'Searoom',
    width: 1440,
    height: 900,
    minWidth: 800,
    minHeight: 560,
    backgroundColor: BACKGROUNDS[palette],
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      webSecurity: true,
      nodeIntegration: false,
      webviewTag: false,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      spellcheck: false,
      // An alarm must sound on time in a window that is minimised, and that nobody has touched.
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
