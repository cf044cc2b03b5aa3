import { once } from 'node:events';
import { readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { OnlineTiles } from '../../../../electron/host/charts/online-tiles';
import { TileStore } from '../../../../electron/host/charts/tile-store';
import { plainPng } from '../../../support/charts/rasters';
import { scratchFolder } from '../../../support/live';

const KEY = 'owners-secret-key';
const [RED, BLUE] = [Buffer.from(plainPng([200, 0, 0], 2)), Buffer.from(plainPng([0, 0, 200], 2))];
const START = Date.UTC(2026, 0, 1);
const DAY_S = 86_400;
const dateAt = (seconds) => new Date(START + 1000 * seconds).toUTCString();
const setClock = (seconds) => vi.setSystemTime(START + 1000 * seconds);

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: START }));
afterEach(() => void vi.useRealTimers());

/** A tile server on loopback, and a cache in front of it. Change `server.answer` to change the server. */
async function rig(headers = {}, { budgetBytes = 2 ** 20, waitMs = 600_000 } = {}) {
  const server = { asked: [], answer: (response) => void response.writeHead(200, headers).end(RED) };
  const http = createServer((request, response) => {
    server.asked.push(request);
    response.sendDate = false;
    server.answer(response);
  }).listen(0, '127.0.0.1');
  await once(http, 'listening');
  const goOffline = () => http.close().closeAllConnections();
  onTestFinished(goOffline);
  const template = `http://127.0.0.1:${(http.address() as AddressInfo).port}/{z}/{x}/{y}.png?key=${KEY}`;
  const home = scratchFolder();
  let tiles: OnlineTiles;
  const restart = () => (tiles = new OnlineTiles(new TileStore(join(home, 'charts'), budgetBytes), waitMs));
  restart();
  const tile = (x = 0, address = template) => tiles.tile(address, { z: 5, x, y: 1 });
  const picture = async (x = 0) => (await tile(x)).picture;
  const folder = join(home, 'charts', 'tiles-1');
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  return { server, template, home, tile, picture, restart, goOffline, files };
}

test.each([
  [{ 'Cache-Control': 'private, max-age=600' }, 600],
  [{ 'Cache-Control': 'Max-Age=600, must-revalidate' }, 600],
  [{ 'Cache-Control': 'max-age=600', Age: '100' }, 500],
  [{ Date: dateAt(-DAY_S), Expires: dateAt(-DAY_S + 300) }, 300],
  [{}, 7 * DAY_S],
])('a tile sent with %j is kept for %i s, over a restart', async (headers, lifeS) => {
  const { server, tile, restart } = await rig(headers);
  expect(await tile()).toEqual({ picture: RED, freshForS: lifeS, fetched: true });
  restart();
  setClock(lifeS - 5);
  expect([await tile(), server.asked.length]).toEqual([{ picture: RED, freshForS: 5, fetched: false }, 1]);
  setClock(lifeS);
  await tile();
  expect(server.asked).toHaveLength(2);
});

test.each([
  ['ETag', '"a"', 'if-none-match'],
  ['Last-Modified', dateAt(-DAY_S), 'if-modified-since'],
])('an old tile is checked by its %s, and renewed or replaced', async (name, value, condition) => {
  const { server, tile, picture } = await rig({
    'Cache-Control': 'max-age=60, must-revalidate',
    [name]: value,
  });
  await tile();
  setClock(100);
  server.answer = (response) => response.writeHead(304).end();
  expect(await tile()).toEqual({ picture: RED, freshForS: 60, fetched: true });
  expect(server.asked[1].headers[condition]).toBe(value);
  setClock(200);
  server.answer = (response) => response.end(BLUE);
  expect([await picture(), await picture(), server.asked.length]).toEqual([BLUE, BLUE, 3]);
});

test.each([
  ['is gone', null],
  ['is overloaded', (response) => response.writeHead(503).end()],
  ["is hidden by a marina's sign-in page", (response) => response.end('<html>Sign in</html>')],
  ['redirects', (response) => response.writeHead(302, { Location: '/elsewhere' }).end()],
])('an old tile is shown when its server %s', async (_, answer) => {
  const { server, tile, goOffline } = await rig({ 'Cache-Control': 'max-age=60' });
  await tile();
  setClock(30 * DAY_S);
  if (answer) server.answer = answer;
  else goOffline();
  expect(await tile()).toEqual({ picture: RED, freshForS: 0, fetched: false });
  expect(server.asked.map(({ url }) => url)).not.toContain('/elsewhere');
});

test('an old tile is shown while its server stalls, and replaced when it answers', async () => {
  const { server, picture } = await rig({ 'Cache-Control': 'max-age=0' }, { waitMs: 1 });
  await picture();
  const stalled = new Promise((resolve) => (server.answer = resolve));
  expect(await picture()).toEqual(RED);
  (await stalled).end(BLUE);
  await expect.poll(() => picture()).toEqual(BLUE);
});

test.each(['no-store', 'no-cache', 'max-age=60, must-revalidate'])('%s forbids that', async (rule) => {
  const { tile, picture, goOffline } = await rig({ 'Cache-Control': rule });
  expect(await picture()).toEqual(RED);
  setClock(61);
  goOffline();
  await expect(tile()).rejects.toThrow('cannot be reached');
});

test('no-store removes what was kept, and a refused key is not hidden by it', async () => {
  const { server, tile, files } = await rig({ 'Cache-Control': 'max-age=0' });
  await tile();
  server.answer = (response) => response.writeHead(403).end();
  await expect(tile()).rejects.toThrow('key');
  server.answer = (response) => response.writeHead(200, { 'Cache-Control': 'no-store' }).end(BLUE);
  await tile();
  expect(files()).toEqual([]);
});

test('that there is no tile is kept too, and screens that ask together make one request', async () => {
  const { server, picture } = await rig();
  server.answer = (response) => response.writeHead(404, { 'Cache-Control': 'max-age=60' }).end('None');
  expect([...(await Promise.all([picture(), picture()])), await picture()]).toEqual([null, null, null]);
  expect(server.asked).toHaveLength(1);
});

test('the key is in no file and no error, and another address has tiles of its own', async () => {
  const { server, template, tile, files } = await rig({ 'Content-Location': KEY, 'Set-Cookie': KEY });
  await tile();
  expect(files().map((path) => path + readFileSync(path, 'latin1'))).toEqual([
    expect.not.stringContaining(KEY),
  ]);
  // Node's own errors for these quote the address.
  for (const address of [template.replace('//', `//me:${KEY}@`), template.replace('//', '//[')]) {
    await expect(tile(0, address)).rejects.toThrow(/^it cannot be reached$/);
  }
  server.answer = (response) => response.end(BLUE);
  expect((await tile(0, `${template}&style=blue`)).picture).toEqual(BLUE);
});

test('over its budget, the tile that was used longest ago goes, counting earlier runs', async () => {
  const { tile, restart, goOffline, files } = await rig({}, { budgetBytes: 3 * 4096 });
  await tile(0);
  utimesSync(files()[0]!, 1, 1);
  await tile(1);
  restart();
  for (const x of [2, 3, 1, 4]) await tile(x);
  goOffline();
  expect(files()).toHaveLength(3);
  const kept = await Promise.all([0, 1, 2, 3, 4].map((x) => tile(x).then(Boolean, () => false)));
  expect(kept).toEqual([false, true, false, true, true]);
});

test('a torn file is fetched again, and a folder that cannot be made costs only the keeping', async () => {
  const torn = await rig();
  await torn.tile();
  truncateSync(torn.files()[0]!, readFileSync(torn.files()[0]!).length - 1);
  expect([await torn.picture(), torn.server.asked.length]).toEqual([RED, 2]);

  const blocked = await rig();
  writeFileSync(join(blocked.home, 'charts'), '');
  expect(await blocked.picture()).toEqual(RED);
});

test('a store finishes its writing when it is closed, and does no more', async () => {
  const store = new TileStore(scratchFolder());
  const tile = { receivedAt: 0, headers: {}, picture: new Uint8Array([1]) };
  void store.put('before', tile);
  await store.close();
  await store.put('after', tile);
  expect([(await store.get('before'))?.picture.length, await store.get('after')]).toEqual([1, null]);
});
