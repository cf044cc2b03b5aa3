import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { encodeHostMessage } from '../../shared/protocol/codec';
import { messageOf } from '../../shared/protocol/problems';
import { Host, type HostOptions } from '../host/host';
import { surviveStrayErrors } from '../host/stray-errors';
import type { ElectronApi } from './electron-api';
import { followPalette, stayAwakeOnWatch } from './follow-host';
import { serveIpc } from './ipc-link';
import { menuTemplate } from './menu';
import { keepPageAlive } from './recovery';
import { PAGE_URL, registerScheme, serveScheme } from './scheme';
import { bringForward, createWindow, lockDown } from './window';

export interface DesktopOptions extends HostOptions {
  readonly process: NodeJS.EventEmitter & { readonly platform: NodeJS.Platform };
}

const handOverSchema = z.object({ files: z.array(z.string()) });

function openFiles(host: Host, paths: readonly string[]): void {
  if (paths.length === 0) return;
  void host.openLog(
    paths.map((path) => host.tickets.forFile(path)),
    null,
  );
}

function openWindow(electron: ElectronApi, host: Host, platform: NodeJS.Platform): BrowserWindow {
  const { dialog, ipcMain, Menu } = electron;
  const window = createWindow(electron, host.installation.preload, host.settings.inForce.display.palette);
  const page = window.webContents;
  const pipe = serveIpc(ipcMain, page, {
    onLink(link) {
      // Only a live watch is worth the loss of whatever is being edited.
      host.connect(link, 'operator', (stalled) => onStalled(stalled && host.watch.live !== null));
      link.onClose(() => onStalled(false));
    },
    ticketFor: (path) => host.tickets.forFile(path),
  });

  async function chooseLog(): Promise<void> {
    const choice = await dialog.showOpenDialog(window, { properties: ['openFile', 'multiSelections'] });
    openFiles(host, choice.filePaths);
  }
  const template = menuTemplate(platform, {
    openLog: () => void chooseLog(),
    tellPage: (item) => pipe.send(encodeHostMessage({ type: 'menu', item })),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));

  followPalette(electron, host, window);
  page.on('preload-error', (_event, _path, error) =>
    host.notify(`The window's link failed: ${error.message}`),
  );
  const onStalled = keepPageAlive(page, PAGE_URL, (text) => host.notify(text));
  return window;
}

/** Runs Searoom as Electron's main process. It must return before Electron can become ready. */
export function startDesktop(electron: ElectronApi, { process, ...options }: DesktopOptions): void {
  const { app, protocol } = electron;

  // The lock goes with this folder, so there is one Searoom to each home.
  const userData = join(options.home, 'window');
  mkdirSync(userData, { recursive: true });
  app.setName('Searoom');
  app.setPath('userData', userData);
  const files = options.launch.files.filter((file) => file !== '-').map((file) => resolve(file));
  if (!app.requestSingleInstanceLock({ files })) {
    options.onNotice(
      `Searoom is running already${files.length > 0 ? ', and has been handed the files' : ''}.`,
    );
    return app.quit();
  }

  const host = new Host(options);
  const exit = (code: number): void => void host.close().finally(() => app.exit(code));
  surviveStrayErrors(host, process);
  registerScheme(protocol);

  async function start(): Promise<BrowserWindow> {
    lockDown(electron.session.defaultSession);
    serveScheme(protocol, host);
    stayAwakeOnWatch(electron, host);
    const window = openWindow(electron, host, process.platform);
    await host.start().catch((error: unknown) => {
      options.onNotice(messageOf(error));
      // Whoever double-clicked a file has no terminal, so the refusal stays on the screen.
      if (!app.isPackaged) exit(1);
    });
    return window;
  }
  const started = app.whenReady().then(start);

  function handOver(paths: readonly string[]): void {
    void started.then((window) => {
      bringForward(window);
      openFiles(host, paths);
    });
  }
  app.on('second-instance', (_event, _argv, _folder, data) =>
    handOver(handOverSchema.safeParse(data).data?.files ?? []),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    handOver([path]);
  });

  // With no window no alarm can sound, so the watch ends with it, on macOS too.
  app.on('window-all-closed', () => app.quit());
  app.on('before-quit', (event) => {
    event.preventDefault();
    exit(0);
  });
}
