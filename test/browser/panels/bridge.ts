// What the browser tests of the whole program share: plotters and pages that end with each test.

import type { Locator, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { LOOPBACK, pageAddress } from '../../../electron/host/web/addresses';
import { startServer } from '../../../electron/host/web/server';
import { decodeHostMessage, encodeHostMessage } from '../../../shared/protocol/codec';
import type { Frame } from '../../../shared/protocol/frame';
import { hostOf } from '../../electron/host/rig';
import { heardAt, hull, off, staticReport, steady, type Sea, type Ship } from '../../support/sea';
import { eventually } from '../eventually';
import { serveAsProgram, showPicture, startPlotter, type PageOptions, type Server } from '../harness';
import { sounds, toasts } from '../passing';
import { aTab } from '../tabs';

/** What `searoom serve` starts, with the built workers and page, for much less than a new process costs. */
async function serveHere(args: readonly string[], home: string, port: number): Promise<Server> {
  const host = hostOf(args, home);
  const { keys } = host.repeaters;
  await host.repeaters.saveKeys();
  const server = await startServer(host, { address: LOOPBACK, port, keys });
  await host.start();
  const url = pageAddress(LOOPBACK, port, keys.current.operator);
  return { url, halt: () => Promise.all([host.close(), server.close()]) };
}

/** A test that restarts it, signals it or needs the tide stations must ask for the built `program`. */
export async function aPlotter({ live = false, args = [] as string[], program = false } = {}) {
  const serve = program ? serveAsProgram : serveHere;
  const plotter = await startPlotter({ live, args: ['--repeater-host', '127.0.0.1', ...args], serve });
  onTestFinished(() => plotter.stop());
  return plotter;
}

export const aPage = async (url: string, options?: PageOptions) => showPicture(await aTab(options), url);

export const expectToast = (page: Page, text: string | RegExp) =>
  eventually(() => toasts(page)).toMatch(text);
export const expectAlarmSounding = (page: Page, sounding: boolean) =>
  eventually(async () => (await sounds(page)).looping).toBe(Number(sounding));

/** A browser lets a page sound once it has been touched. */
export const touch = (page: Page) => page.locator('.mode').click();

/** Alters frames on their way to the page, for pictures that no short run of the engine would give. */
export function altering(alter: (frame: Frame) => Frame) {
  return (page: Page) =>
    page.routeWebSocket(/\/link/, (socket) => {
      socket.connectToServer().onMessage((bytes) => {
        const message = decodeHostMessage(bytes as Buffer);
        const altered = message.type === 'frame' ? { ...message, frame: alter(message.frame) } : message;
        socket.send(Buffer.from(encodeHostMessage(altered)));
      });
    });
}

export const expectText = (locator: Locator, text: string | RegExp) =>
  eventually(async () => (await locator.allTextContents()).join('\n')).toMatch(text);
export const expectCount = (locator: Locator, count: number) => eventually(() => locator.count()).toBe(count);
export const expectAlertState = (page: Page, state: string | null) =>
  eventually(() => page.locator('.strip').getAttribute('data-state')).toBe(state);

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const card = (page: Page) => page.getByRole('region', { name: 'Target card' });

/** By its key, once it is offered: after another alert has left the strip, that takes a moment. */
export async function acknowledge(page: Page) {
  await expectCount(page.locator('.strip [aria-label=Acknowledge]:enabled'), 1);
  await page.keyboard.press('a');
}

export async function type(page: Page, label: string, text: string) {
  const field = page.getByRole('spinbutton', { name: label, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

/** Far from any tide station, to which the engine would first have to find the way by water. */
export const OFFSHORE = { lat: 50.4, lon: -21.2 };
export const OWN = steady(OFFSHORE, 0, 12);

/** Crossing from starboard, to meet us after `inS` seconds. */
export function crossing(name: string, inS = 400, mmsi = 257_000_001): Ship {
  return { mmsi, name, dimensions: hull(180, 30), everyS: 1, at: steady(OWN(inS), 270, 12, inS) };
}

export function moored(name: string, mmsi: number, bearing: number, rangeNm: number): Ship {
  return { mmsi, name, status: 5, everyS: 1, at: steady(off(OFFSHORE, bearing, rangeNm), 0, 0) };
}

/** A live watch fed by datagrams, and the operator's page, already touched. */
export async function aWatch(
  ships: Ship[],
  { program, ...options }: PageOptions & { program?: boolean } = {},
) {
  const plotter = await aPlotter({ live: true, program });
  const sea: Sea = { own: OWN, ships, start: Date.now() };
  const silenceFeed = plotter.transmit((second) => [
    ...ships.flatMap((ship) => staticReport(ship)),
    ...heardAt(sea, second),
  ]);
  const page = await aPage(plotter.url, options);
  await touch(page);
  const sailedS = () => Math.round((Date.now() - sea.start!) / 1000);
  return { plotter, page, sea, sailedS, silenceFeed };
}
