// Electron's main-process API, as far as the shell uses it. It throws where the real one would fail in silence.

import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { BrowserWindowConstructorOptions, CustomScheme, MenuItemConstructorOptions } from 'electron';
import type { ElectronApi } from '../../../electron/shell/electron-api';
import type { DesktopBridge, Link } from '../../../shared/protocol/link';

type Handler = (...args: never[]) => unknown;

function insist(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new Error(`Electron would not allow this: ${rule}`);
}

/** Runs the built preload as the sandbox does: a plain script, whose `require` reaches nothing of ours or Node's. */
function runPreload(path: string, ipcRenderer: object) {
  const exposed: Record<string, unknown> = {};
  const electron = {
    ipcRenderer,
    contextBridge: { exposeInMainWorld: (name: string, api: unknown) => (exposed[name] = api) },
    webUtils: { getPathForFile: (file: { onDiskAt?: string }) => file.onDiskAt ?? '' },
  };
  const require = (name: string) => (
    insist(name === 'electron', `a sandboxed preload has no ${name}`),
    electron
  );
  runInNewContext(readFileSync(path, 'utf8'), { require, crypto, exports: {} });
  return exposed as { searoom: DesktopBridge };
}

/** The page's end of the bridge, as a link. */
export function linkOver(bridge: DesktopBridge): Link {
  const events = new EventEmitter();
  bridge.connect(
    (bytes) => events.emit('message', bytes),
    () => events.emit('close'),
  );
  return {
    send: (bytes) => bridge.send(bytes),
    onMessage: (listener) => void events.on('message', listener),
    onClose: (listener) => void events.on('close', listener),
    close: () => bridge.disconnect(),
  };
}

export function standIn({ firstInstance = true, isPackaged = false } = {}) {
  const seen = {
    ready: false,
    schemes: null as CustomScheme[] | null,
    windows: [] as BrowserWindow[],
    menu: [] as MenuItemConstructorOptions[],
    blockers: new Map<number, string>(),
    handedOver: undefined as unknown,
    filesToChoose: [] as string[],
    permits: (_permission: string) => true,
    checks: (_permission: string) => true,
  };
  const lifetime = new EventEmitter();
  const becomesReady = new Promise<void>((resolve) => lifetime.once('ready', resolve));
  const exited = new Promise<number>((resolve) => lifetime.once('exit', resolve));
  const schemeHandlers = new Map<string, (request: Request) => Response | Promise<Response>>();
  const invokeHandlers = new Map<string, Handler>();
  let blockersStarted = 0;

  function afterReady<T>(what: string, value: T) {
    insist(seen.ready, `${what} comes after ready`);
    return value;
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged,
    setName() {},
    setPath: (_name: string, path: string) => insist(existsSync(path), 'setPath takes a folder that exists'),
    requestSingleInstanceLock: (data: unknown) => ((seen.handedOver = structuredClone(data)), firstInstance),
    whenReady: () => becomesReady,
    exit: (code: number) => lifetime.emit('exit', code),
    quit() {
      let prevented = false;
      app.emit('before-quit', { preventDefault: () => (prevented = true) });
      if (!prevented) app.exit(0);
    },
  });

  const ipcMain = Object.assign(new EventEmitter(), {
    handle: (channel: string, handler: Handler) => invokeHandlers.set(channel, handler),
  });

  class WebContents extends EventEmitter {
    loads: string[] = [];
    onWindowOpen = () => ({ action: 'allow' });
    #renderer = new EventEmitter();

    isDestroyed = () => false;
    setWindowOpenHandler = (handler: () => { action: string }) => (this.onWindowOpen = handler);
    forcefullyCrashRenderer = () => this.emit('render-process-gone', {}, { reason: 'killed' });

    loadURL(url: string) {
      insist(schemeHandlers.has(new URL(url).protocol), 'a scheme is handled before a page loads from it');
      this.loads.push(url);
      return Promise.resolve();
    }

    send(channel: string, ...args: unknown[]) {
      const [renderer, copies] = [this.#renderer, structuredClone(args)];
      setImmediate(() => renderer.emit(channel, { sender: 'all of IPC' }, ...copies));
    }

    /** A new document in this window, which says that it is at `url`. Null stands for a frame that has gone. */
    preload(path: string, url: string | null, sender: object = this) {
      const event = { sender, senderFrame: url === null ? null : { url } };
      this.#renderer = Object.assign(new EventEmitter(), {
        send(channel: string, ...args: unknown[]) {
          const copies = structuredClone(args);
          setImmediate(() => ipcMain.emit(channel, event, ...copies));
        },
        invoke: (channel: string, ...args: unknown[]) =>
          Promise.resolve(invokeHandlers.get(channel)?.(...([event, ...structuredClone(args)] as never[]))),
      });
      return runPreload(path, this.#renderer);
    }
  }

  class BrowserWindow {
    readonly webContents = new WebContents();
    readonly options: BrowserWindowConstructorOptions;
    background: string | undefined;
    minimised = false;
    focused = false;

    constructor(options: BrowserWindowConstructorOptions) {
      this.options = afterReady('a window', options);
      insist(!options.webPreferences?.partition, 'a window with its own partition gets no scheme handler');
      insist(isAbsolute(options.webPreferences?.preload ?? ''), 'a preload is given by absolute path');
      this.background = options.backgroundColor;
      seen.windows.push(this);
    }

    isDestroyed = () => false;
    isMinimized = () => this.minimised;
    restore = () => (this.minimised = false);
    focus = () => (this.focused = true);
    setBackgroundColor = (colour: string) => (this.background = colour);

    /** What the preload gives a page in this window. */
    page(url: string | null = this.webContents.loads.at(-1) ?? null, sender?: object) {
      return this.webContents.preload(this.options.webPreferences?.preload ?? '', url, sender);
    }
  }

  const defaultSession = {
    setSpellCheckerEnabled() {},
    setPermissionRequestHandler(
      handler: (page: null, permission: string, grant: (yes: boolean) => void) => void,
    ) {
      seen.permits = (permission) => {
        let granted = true;
        handler(null, permission, (yes) => (granted = yes));
        return granted;
      };
    },
    setPermissionCheckHandler(handler: (page: null, permission: string) => boolean) {
      seen.checks = (permission) => handler(null, permission);
    },
  };

  const powerMonitor = new EventEmitter();
  const api = {
    app,
    ipcMain,
    BrowserWindow,
    nativeTheme: { themeSource: 'system' },
    get powerMonitor() {
      return afterReady('powerMonitor', powerMonitor);
    },
    session: {
      get defaultSession() {
        return afterReady('the session', defaultSession);
      },
    },
    dialog: { showOpenDialog: () => Promise.resolve({ filePaths: seen.filesToChoose }) },
    Menu: {
      buildFromTemplate: (template: MenuItemConstructorOptions[]) => template,
      setApplicationMenu: (menu: MenuItemConstructorOptions[]) => (seen.menu = menu),
    },
    powerSaveBlocker: {
      start: (type: string) => (seen.blockers.set(blockersStarted, type), blockersStarted++),
      stop: (id: number) => insist(seen.blockers.delete(id), 'a blocker is stopped by its id'),
    },
    protocol: {
      registerSchemesAsPrivileged(schemes: CustomScheme[]) {
        insist(!seen.ready && !seen.schemes, 'schemes are registered once, before ready');
        seen.schemes = schemes;
      },
      handle(scheme: string, handler: (request: Request) => Response | Promise<Response>) {
        const privileges = seen.schemes?.find((each) => each.scheme === scheme)?.privileges;
        insist(
          privileges?.standard && privileges.secure && privileges.supportFetchAPI,
          'the scheme needs privileges',
        );
        insist(!privileges.bypassCSP, 'the scheme must not bypass the CSP');
        schemeHandlers.set(`${scheme}:`, afterReady('protocol.handle', handler));
      },
    },
  };

  return {
    api,
    electron: api as unknown as ElectronApi,
    seen,
    exited,
    /** As in Electron, ready waits for the entry module: one that waits for ready never ends. */
    async launch(entry: () => unknown) {
      await entry();
      seen.ready = true;
      lifetime.emit('ready');
      await new Promise(setImmediate);
    },
    window: () => {
      insist(seen.windows[0], 'no window has been opened');
      return seen.windows[0];
    },
    fetch: async (url: string, init?: RequestInit) => {
      const handler = schemeHandlers.get(new URL(url).protocol);
      insist(handler, 'nothing handles that scheme');
      return handler(new Request(url, init));
    },
  };
}
