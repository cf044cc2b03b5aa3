import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { encodeHostMessage } from '../../../shared/protocol/codec';
import { heardAt } from '../../support/sea';
import { eventually } from '../eventually';
import { closeTab } from '../tabs';
import {
  acknowledge,
  aPage,
  aPlotter,
  aWatch,
  button,
  crossing,
  expectAlarmSounding,
  expectAlertState,
  expectCount,
  expectText,
  expectToast,
  OWN,
  touch,
} from './bridge';

test('a page that is reloaded, or opened again after a crash, has the alarms as they stood', async () => {
  const { page, plotter } = await aWatch([crossing('NORDIC STAR', 110)], { program: true });
  await expectAlertState(page, 'active');
  await page.reload();
  await touch(page);
  await expectAlarmSounding(page, true);
  await acknowledge(page);
  await expectAlertState(page, 'acknowledged');

  const devTools = await page.context().newCDPSession(page);
  await Promise.race([page.waitForEvent('crash'), devTools.send('Page.crash').catch(() => {})]);
  await closeTab(page, { spoilt: true });
  const next = await aPage(plotter.url);
  await touch(next);
  await expectAlertState(next, 'acknowledged');
  await expectAlarmSounding(next, false);
});

test('a source added on first run starts a live watch, is remembered, and can be removed', async () => {
  const plotter = await aPlotter({ program: true });
  let page = await aPage(plotter.url);
  await expectText(page.locator('.mode'), 'EXERCISE');
  await button(page, 'Connect to my ship').click();
  await page.getByRole('radio', { name: 'UDP' }).check();
  await page.getByLabel('Address').fill('127.0.0.1');
  await page.getByLabel('Port', { exact: true }).fill('99999');
  await button(page, 'Connect').click();
  await expectText(page.locator('.add-source .problem'), '1 to 65535');
  await page.getByLabel('Port', { exact: true }).fill(String(plotter.udpPort));
  await button(page, 'Connect').click();
  await expectText(page.locator('.mode'), 'LIVE');

  const start = Date.now();
  plotter.transmit((second) => [...heardAt({ own: OWN, ships: [], start }, second), '$GPHDT,1.0,T*00']);
  await expectText(page.locator('.source'), /sentences a second.*[1-9]\d* read, [1-9]\d* error/);
  await expectText(page.locator('.readouts'), /HDG000°COG000°SOG12.0 kn.*50°24/);
  await page.getByRole('button', { name: /^Raw lines/ }).click();
  await expectText(page.locator('.raw-lines'), /GPRMC:\s\d+.*\$GPHDT,1\.0,T\*00/s);

  await closeTab(page);
  await plotter.restart();
  page = await aPage(plotter.url);
  await expectText(page.locator('.mode'), 'LIVE');
  await page.keyboard.press('j');
  await page.getByRole('button', { name: new RegExp(`^Remove .*${plotter.udpPort}`) }).click();
  await expectCount(page.locator('.source'), 0);
});

test('a repeater cannot acknowledge and keeps its own palette; when frames stop, each screen says so and sounds', async () => {
  const { page, plotter } = await aWatch([crossing('NORDIC STAR', 110)], { program: true });
  await button(page, 'Menu').click();
  await button(page, 'Repeaters').click();
  const allow = page.getByRole('switch', { name: 'Allow repeaters' });
  await allow.click();
  const address = (await page.locator('.repeater-address').textContent())!;
  await expectCount(page.getByRole('img', { name: 'QR code' }), 1);

  const repeater = await aPage(address, { viewport: { width: 390, height: 800 }, hasTouch: true });
  await touch(repeater);
  await expectAlertState(repeater, 'active');
  for (const name of ['Acknowledge', 'Silence']) expect(await button(repeater, name).isDisabled()).toBe(true);
  for (const key of ['a', 's', '3', 'd']) await repeater.keyboard.press(key);
  await expectToast(repeater, 'can only watch');
  expect(await repeater.locator('html').getAttribute('data-palette')).toBe('dusk');

  // By the time that the bridge's change has come round, anything that the repeater sent has too.
  await page.keyboard.press('x');
  await eventually(() => repeater.locator('.fog').getAttribute('aria-pressed')).toBe('true');
  await expectAlertState(page, 'active');
  await expectText(page.locator('.limits'), '0.5 NM · 12 min');
  expect(await page.locator('html').getAttribute('data-palette')).toBe('day');
  await acknowledge(page);
  await expectAlertState(repeater, 'acknowledged');
  await expectAlarmSounding(page, false);

  plotter.signal('SIGSTOP');
  await expectText(page.locator('.stale-banner'), /STALE PICTURE.*Frozen at \d\d:\d\d:\d\d/);
  await expectText(page.locator('.mode'), 'STALE');
  await expectAlarmSounding(page, true);
  await acknowledge(page);
  await expectAlarmSounding(page, false);
  await expectCount(page.locator('.stale-banner'), 1);
  await expectText(repeater.locator('.stale-banner'), 'link to the plotter is lost');
  await expectAlarmSounding(repeater, true);
  plotter.signal('SIGCONT');
  for (const screen of [page, repeater]) await expectCount(screen.locator('.stale-banner'), 0);
  await expectText(repeater.locator('.mode'), 'LIVE');
});

test("the desktop's bridge carries the same picture, and its menu is obeyed", async () => {
  const plotter = await aPlotter();
  // A stand-in for the preload, on a socket of its own; the page is left none to use.
  const bridge = `{
    const Socket = WebSocket;
    delete window.WebSocket;
    let socket;
    window.searoom = {
      connect(onMessage) {
        window.fromShell = onMessage;
        socket = Object.assign(new Socket('/link' + location.search), { binaryType: 'arraybuffer' });
        socket.onmessage = ({ data }) => onMessage(new Uint8Array(data));
      },
      send: (bytes) => socket.send(bytes),
      disconnect: () => socket.close(),
    };
  }`;
  const page = await aPage(plotter.url, { prepare: (opening) => opening.addInitScript(bridge) });
  const bytes = encodeHostMessage({ type: 'menu', item: 'connections' });
  await page.evaluate(`fromShell(new Uint8Array([${bytes.join()}]))`);
  await expectCount(page.getByRole('dialog', { name: 'Connections' }), 1);
  await button(page, 'Pause').click();
  await expectText(page.locator('.playback-bar'), 'Paused');
});

test('with the feed dead nothing looks live, and once it is back the alerts read as over', async () => {
  const { page, plotter, sea, sailedS, silenceFeed } = await aWatch([]);
  await expectText(page.locator('.way-out'), 'brings no ship too close');
  // Until its beat has been learned, a feed is allowed a minute's silence.
  await eventually(sailedS).toBeGreaterThan(3);
  silenceFeed();
  await expectText(page.locator('.readouts'), /COG–.*SOG–.*DR \d+ s.*50°24/);
  await expectText(page.getByRole('alert'), 'Position lost');
  await expectText(page.locator('.threat-list'), 'Threats not known: our position is lost');
  await expectText(page.locator('.way-out'), 'Cannot tell if 000° is safe');
  await expectCount(page.locator('.dial-doubt'), 1);
  await expectCount(page.locator('.app [data-tone=safe]'), 0);

  // She has sailed on meanwhile: a fix from where she started would be a jump.
  const backAtS = sailedS();
  plotter.transmit((second) => heardAt(sea, backAtS + second));
  await expectText(page.getByRole('alert'), 'Over: Position lost');
  await expectText(page.locator('.headline'), /OVER.*(The fix is back|Working again)/);
  await expectText(page.locator('.readouts'), 'COG000°SOG12.0 kn');
  await expectCount(page.locator('.feeds [data-tone=safe]'), 1);
});

test("sound and light are each screen's own, and the host saves only the bridge's", async () => {
  const { page, plotter } = await aWatch([]);
  const toggleSound = async (screen: Page) => {
    await screen.keyboard.press('q');
    await screen.getByRole('switch', { name: 'Sound' }).click();
    await button(screen, 'Close').click();
  };
  const expectScreen = async (screen: Page, palette: string, soundOff: boolean) => {
    await screen.locator(`[data-palette=${palette}] .app[data-mode]`).waitFor();
    await expectCount(screen.getByText('Sound off'), Number(soundOff));
  };
  await toggleSound(page);
  await button(page, 'Menu').click();
  await button(page, 'Repeaters').click();
  await page.getByRole('switch', { name: 'Allow repeaters' }).click();
  const viewer = new URL((await page.locator('.repeater-address').textContent())!);
  const stored = async (name: string) => JSON.parse(await readFile(join(plotter.home, name), 'utf8'));
  await eventually(() => stored('repeaters.json')).toMatchObject({ on: true });
  const repeater = await aPage(`${viewer.origin}/?key=${(await stored('repeaters.json')).keys.operator}`);
  await expectScreen(repeater, 'day', false);

  await page.keyboard.press('Escape');
  await page.keyboard.press('d');
  await toggleSound(page);
  await toggleSound(repeater);
  for (const key of ['d', 'd', '[', 'x']) await repeater.keyboard.press(key);
  // Fog is shared, so by the time that it shows on the bridge, all that went before it has arrived.
  await expectCount(page.locator('.fog[aria-pressed=true]'), 1);
  await expectScreen(page, 'dusk', false);
  await eventually(() => stored('settings.json')).toMatchObject({
    watch: { restrictedVisibility: true },
    display: { palette: 'dusk', brightness: 1, sound: true },
  });
  await repeater.reload();
  await expectScreen(repeater, 'night', true);
});
