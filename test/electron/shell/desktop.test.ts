import { createSocket } from 'node:dgram';
import { EventEmitter, once } from 'node:events';
import { resolve } from 'node:path';
import type { MenuItemConstructorOptions } from 'electron';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { installationIn } from '../../../electron/host/folders';
import { LiveFeed } from '../../../electron/host/live/live-feed';
import { startDesktop } from '../../../electron/shell/desktop';
import { menuTemplate } from '../../../electron/shell/menu';
import { BACKGROUNDS } from '../../../electron/shell/window';
import { tokensOf } from '../../../renderer/theme/tokens';
import { PALETTES } from '../../../shared/protocol/settings';
import { BUILT } from '../../support/built';
import { fileOf, greeted, launchOf, LOGGED, logText, scratchFolder, screenOn, udpSource } from '../host/rig';
import { linkOver, standIn } from './stand-in';

async function launch(args: string[] = [], options: Parameters<typeof standIn>[0] & { early?: string } = {}) {
  const fake = standIn(options);
  const process = Object.assign(new EventEmitter(), { platform: 'linux' as const });
  const home = scratchFolder();
  const printed: string[] = [];
  const onNotice = (text: string) => void printed.push(text);
  await fake.launch(() => {
    startDesktop(fake.electron, {
      process,
      installation: installationIn(BUILT),
      home,
      onNotice,
      launch: launchOf(args),
    });
    if (options.early) fake.api.app.emit('open-file', { preventDefault() {} }, options.early);
  });
  onTestFinished(async () => {
    fake.api.app.quit();
    await fake.exited;
  });
  return {
    ...fake,
    process,
    printed,
    connect: () => greeted(screenOn(linkOver(fake.window().page().searoom))),
  };
}

function entriesOf(menu: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] {
  return menu.flatMap((entry) => [entry, ...entriesOf(Array.isArray(entry.submenu) ? entry.submenu : [])]);
}

describe('the window', () => {
  test('is locked down, and never throttled or muted', async () => {
    const { window, seen } = await launch();
    expect(window().options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      webSecurity: true,
      nodeIntegration: false,
      webviewTag: false,
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
    });
    const preventDefault = vi.fn<() => void>();
    window().webContents.emit('will-navigate', { preventDefault });
    expect(preventDefault).toHaveBeenCalled();
    expect(window().webContents.onWindowOpen()).toEqual({ action: 'deny' });
    const asked = ['media', 'geolocation', 'serial', 'openExternal', 'clipboard-read', 'fullscreen'];
    expect([asked.filter(seen.permits), asked.filter(seen.checks)]).toEqual([['fullscreen'], ['fullscreen']]);
  });

  test('loads from our scheme, whose routes need no key and never leave the bundle', async () => {
    const { window, fetch } = await launch(['--palette', 'dusk']);
    expect(window().webContents.loads).toEqual(['app://searoom/']);
    const page = await fetch('app://searoom/');
    expect(await page.text()).toContain('data-palette="dusk"');
    expect(page.headers.get('Content-Security-Policy')).toContain("connect-src 'self';");
    expect(await (await fetch('app://searoom/api/picture')).json()).toHaveProperty('targets');
    const upload = await fetch('app://searoom/api/upload?name=a', { method: 'POST', body: logText() });
    expect(await upload.json()).toHaveProperty('ticket');
    for (const url of ['app://searoom/..%2fworker/worker.cjs', 'app://elsewhere/']) {
      expect((await fetch(url)).status).toBe(404);
    }
  });

  test("starts in the palette's background, and follows it", async () => {
    const { window, api, connect } = await launch(['--palette', 'night']);
    expect([window().options.backgroundColor, api.nativeTheme.themeSource]).toEqual([
      BACKGROUNDS.night,
      'dark',
    ]);
    const screen = await connect();
    screen.send({ type: 'set-display', display: { ...screen.status.settings.display, palette: 'day' } });
    await expect
      .poll(() => [window().background, api.nativeTheme.themeSource])
      .toEqual([BACKGROUNDS.day, 'light']);
    for (const palette of PALETTES) expect(BACKGROUNDS[palette]).toBe(tokensOf(palette).bg);
  });

  test('is loaded again after a crash, and is sent the whole picture', async () => {
    const { window, connect } = await launch();
    const before = await connect();
    await expect.poll(() => before.frames.watch).toBeDefined();
    window().webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await expect.poll(() => window().webContents.loads).toHaveLength(2);
    const after = await connect();
    await expect.poll(() => after.frames.watch?.epoch).toBe(before.frames.watch?.epoch);
    expect(after.notices()).toContain('The display stopped (oom)');
  });
});

describe('the bridge', () => {
  test('is one pipe and one file call', async () => {
    const { window } = await launch();
    const exposed = window().page();
    expect(Object.keys(exposed)).toEqual(['searoom']);
    expect(Object.keys(exposed.searoom).sort()).toEqual(['connect', 'disconnect', 'send', 'ticketFor']);
    const received = await new Promise((done) =>
      exposed.searoom.connect(
        (...args) => done(args),
        () => {},
      ),
    );
    expect(received).toEqual([expect.any(Uint8Array)]);
  });

  test('gives a ticket for a file on disk, and none for any other', async () => {
    const bridge = (await launch()).window().page().searoom;
    const screen = screenOn(linkOver(bridge));
    expect(await bridge.ticketFor({})).toBeNull();
    const ticket = await bridge.ticketFor({ onDiskAt: fileOf('day.nmea') });
    screen.send({ type: 'open-log', files: [ticket ?? ''], dateOrder: null });
    await expect.poll(() => screen.ships('replay')).toEqual([LOGGED]);
  });

  test.each([
    ['another site', 'https://searoom/', undefined],
    ['another host of our scheme', 'app://elsewhere/', undefined],
    ['a frame that has gone', null, undefined],
    ['another window', 'app://searoom/', {}],
  ])('does not answer %s', async (_, url, sender) => {
    const bridge = (await launch()).window().page(url, sender).searoom;
    const screen = screenOn(linkOver(bridge));
    expect(await bridge.ticketFor({ onDiskAt: resolve('day.nmea') })).toBeNull();
    for (let hop = 0; hop < 4; hop++) await new Promise(setImmediate);
    expect(screen.status).toBeNull();
  });
});

describe('the menu', () => {
  test.each(['linux', 'win32', 'darwin'] as const)(
    'on %s swallows no typing, and cannot reload',
    (platform) => {
      const entries = entriesOf(menuTemplate(platform, { openLog() {}, tellPage() {} }));
      for (const accelerator of entries.flatMap((entry) => entry.accelerator ?? [])) {
        expect(accelerator).toMatch(/^(CmdOrCtrl\+.|F\d+)$/);
      }
      const roles = entries.flatMap((entry) => entry.role ?? []);
      expect(roles).toEqual(
        expect.arrayContaining(['togglefullscreen', platform === 'darwin' ? 'appMenu' : 'quit']),
      );
      expect(roles.join()).not.toMatch(/reload|devtools|viewmenu/i);
    },
  );

  test('tells the page, and opens the log that is chosen', async () => {
    const { seen, connect } = await launch();
    const screen = await connect();
    seen.filesToChoose = [fileOf('chosen.nmea')];
    for (const { click } of entriesOf(seen.menu)) (click as (() => void) | undefined)?.();
    await expect.poll(() => screen.status.log).toEqual({ state: 'open', name: 'chosen.nmea' });
    expect(screen.menu).toEqual(expect.arrayContaining(['acknowledge', 'silence', 'palette-night', 'help']));
  });
});

describe('files', () => {
  test('a second instance hands them over and quits, with no window and no port', async () => {
    const source = await udpSource();
    const { seen, exited } = await launch(['day.nmea', ...source.args], { firstInstance: false });
    expect([await exited, seen.handedOver, seen.windows]).toEqual([0, { files: [resolve('day.nmea')] }, []]);
    const socket = createSocket('udp4').bind(source.config.port, '127.0.0.1');
    await once(socket, 'listening');
    socket.close();
  });

  test('the first instance comes forward and opens them', async () => {
    const { api, window, connect } = await launch();
    const screen = await connect();
    window().minimised = true;
    api.app.emit('second-instance', {}, [], '/', { files: [fileOf('handed.nmea')] });
    await expect.poll(() => screen.status.log).toEqual({ state: 'open', name: 'handed.nmea' });
    expect(window()).toMatchObject({ minimised: false, focused: true });
  });

  test('one that macOS announces before ready is opened', async () => {
    const screen = await (await launch([], { early: fileOf('early.nmea') })).connect();
    await expect.poll(() => screen.status.log).toEqual({ state: 'open', name: 'early.nmea' });
  });

  test('one that cannot be used is exit 1 from a terminal, and a message on screen from a package', async () => {
    const letter = fileOf('letter.txt', 'Dear Sir,\n');
    const { exited, printed } = await launch([letter]);
    expect(await exited).toBe(1);
    expect(printed).toEqual([expect.stringContaining('letter.txt')]);
    const screen = await (await launch([letter], { isPackaged: true })).connect();
    await expect.poll(() => screen.status).toMatchObject({ watch: 'exercise', log: { state: 'refused' } });
  });
});

describe('staying on watch', () => {
  test('the display is kept awake for a live watch, and waking is a gap', async () => {
    const { seen, api, connect } = await launch((await udpSource()).args);
    const screen = await connect();
    expect([...seen.blockers.values()]).toEqual(['prevent-display-sleep']);
    const resumed = vi.spyOn(LiveFeed.prototype, 'resumed');
    api.powerMonitor.emit('resume');
    expect(resumed).toHaveBeenCalledOnce();
    screen.send({ type: 'remove-source', feed: screen.status.sources[0]?.feed ?? '' });
    await expect.poll(() => seen.blockers.size).toBe(0);
  });

  test('a stray error or a failed preload is a notice', async () => {
    const { process, window, connect } = await launch();
    const screen = await connect();
    process.emit('uncaughtException', new Error('stray'));
    window().webContents.emit('preload-error', {}, 'preload.cjs', new Error('unloadable'));
    await expect.poll(screen.notices).toMatch(/stray\n.*unloadable/);
  });

  test('closing the window closes the host, then exits', async () => {
    const { api, exited, connect } = await launch();
    const screen = await connect();
    api.app.emit('window-all-closed');
    expect(await exited).toBe(0);
    await expect.poll(() => screen.closed).toBe(true);
  });
});
