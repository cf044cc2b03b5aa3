import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sweepScratch } from '../../../../electron/host/files/scratch';
import { Tickets, UNCLAIMED_FOR_MS } from '../../../../electron/host/files/tickets';
import { Uploads } from '../../../../electron/host/files/uploads';
import { fileOf, scratchFolder } from '../rig';

function setUp() {
  const root = scratchFolder();
  const tickets = new Tickets(root);
  const uploads = new Uploads(tickets, 100);
  const upload = (bytes: number, name = 'log') => uploads.receive(name, [Buffer.alloc(bytes, 'x')], 0);
  return { root, tickets, uploads, upload };
}

test.each([
  ['Øresund 2024.nmea', 'Øresund 2024.nmea'],
  ['../../settings.json', 'settings.json'],
  ['C:\\logs\\day:1\u001b.csv', 'day_1_.csv'],
  ['..', 'upload'],
  ['', 'upload'],
  ['NUL.txt', '_NUL.txt'],
  [`${'船'.repeat(300)}.gz`, `${'船'.repeat(57)}.gz`],
])('an upload keeps a harmless name, in a scratch folder of its own: %#', async (name, kept) => {
  const { root, tickets, upload } = setUp();
  const path = tickets.pathOf(await upload(3, name));
  expect([dirname(dirname(path)), basename(path), readFileSync(path, 'utf8')]).toEqual([root, kept, 'xxx']);
});

test('the cap is on all uploads together, declared or not, and what is refused leaves nothing', async () => {
  const { root, uploads, upload } = setUp();
  await upload(60);
  await expect(uploads.receive('log', [], 41)).rejects.toThrow('at most 100 bytes');
  await expect(upload(41)).rejects.toThrow('at most 100 bytes');
  await upload(40);
  expect(readdirSync(root)).toHaveLength(2);
});

test('an upload that is broken off leaves nothing, and frees its room', async () => {
  const { root, uploads, upload } = setUp();
  async function* broken() {
    yield Buffer.alloc(90);
    throw new Error('aborted');
  }
  await expect(uploads.receive('log', broken(), 0)).rejects.toThrow('aborted');
  expect(readdirSync(root)).toEqual([]);
  await expect(upload(100)).resolves.toBeTypeOf('string');
});

test("a copy goes with its last holder, or when nobody claims it; the user's own file never does", async () => {
  const { root, tickets, upload } = setUp();
  const own = fileOf('own.nmea', '');
  const held = [await upload(1), tickets.forFile(own)];
  const unclaimed = await upload(1);
  tickets.hold(held);
  tickets.hold(held);
  await tickets.release(held);
  await tickets.expire(Date.now() + UNCLAIMED_FOR_MS);
  expect(() => tickets.pathOf(unclaimed)).toThrow('Choose it again');
  expect(readdirSync(root)).toHaveLength(1);
  await tickets.release(held);
  expect([readdirSync(root), existsSync(own)]).toEqual([[], true]);
});

test("what a killed run left is swept up, and a running one's is not", async () => {
  const root = scratchFolder();
  const ended = spawnSync(process.execPath, ['--version']).pid;
  for (const pid of [ended, process.pid]) mkdirSync(join(root, `${pid}-abc`));
  await sweepScratch(root);
  expect(readdirSync(root)).toEqual([`${process.pid}-abc`]);
});
