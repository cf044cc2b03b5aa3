// Twelve trainees at once on the busy strait, each at the end of a real socket.
//   npm run bench -- class

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { parseLaunch } from '../../electron/cli/launch';
import { installationIn } from '../../electron/host/folders';
import { Host } from '../../electron/host/host';
import { decodeHostMessage, encodeCommand } from '../../shared/protocol/codec';
import type { Command } from '../../shared/protocol/command';
import type { Frame } from '../../shared/protocol/frame';
import { shipsOf } from '../../shared/protocol/scenario';
import type { SeaKind } from '../../shared/protocol/training';
import { FIRST_EXERCISE } from '../../shared/sim/library/index';
import { BUILT } from '../support/built';

const ORDERS = 8;
const ORDER_EVERY_MS = 1000;

const scenario = structuredClone(FIRST_EXERCISE.scenario);
for (const ship of shipsOf(scenario).slice(0, 12)) ship.searoom = { ...ship.searoom, trainee: true };

async function trainee(address: string, code: string, name: string) {
  const response = await fetch(address, { method: 'POST', body: JSON.stringify({ code, name }) });
  const { key } = (await response.json()) as { key: string };
  const socket = new WebSocket(new URL(`/link?key=${key}`, address));
  const send = (command: Command) => socket.send(encodeCommand(command));
  const seen = { frame: null as Frame | null, frames: 0, lagsMs: [] as number[] };
  let order: { course: number; at: number } | null = null;
  socket.on('message', (bytes: Buffer) => {
    const message = decodeHostMessage(bytes);
    if (message.type !== 'frame') return;
    send({ type: 'next-frame', slot: 'watch' });
    seen.frame = message.frame;
    seen.frames++;
    if (!order || message.frame.exercise?.conning.orderedCourse !== order.course) return;
    seen.lagsMs.push(performance.now() - order.at);
    order = null;
  });
  while (!seen.frame) await once(socket, 'message');
  const steer = () => {
    order = { course: (seen.frame!.exercise!.conning.heading + 1) % 360, at: performance.now() };
    send({ type: 'helm', order: { type: 'course', course: order.course } });
  };
  return { seen, steer };
}

async function measure(size: number, sea: SeaKind, rate: number) {
  const home = mkdtempSync(join(tmpdir(), 'searoom-'));
  const launch = parseLaunch(['--repeater-host', '127.0.0.1']);
  const host = new Host({ installation: installationIn(BUILT), home, launch, onNotice: console.error });
  await host.start();
  await host.classroom.start({ scenario, class: { name: 'Bench', sea } });
  const { addresses, code } = host.status('operator').training!.class!;
  const crew = await Promise.all(
    Array.from({ length: size }, (_, n) => trainee(addresses[0]!, code, `Trainee ${n}`)),
  );
  host.watch.command({ type: 'rate', slot: 'watch', rate });
  host.watch.command({ type: 'play', slot: 'watch', playing: true });

  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  for (const { seen } of crew) seen.frames = 0;
  for (let order = 0; order < ORDERS; order++) {
    for (const { steer } of crew) steer();
    await sleep(ORDER_EVERY_MS);
  }
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  const lags = crew.flatMap(({ seen }) => seen.lagsMs).toSorted((a, b) => a - b);
  const row = {
    trainees: size,
    sea,
    'rate asked': rate,
    'rate made': +(Math.max(...crew.map(({ seen }) => seen.frame!.exercise!.second)) / seconds).toFixed(1),
    'fewest frames/s': +(Math.min(...crew.map(({ seen }) => seen.frames)) / seconds).toFixed(1),
    'helm to frame ms': Math.round(lags[lags.length >> 1]!),
    'at worst': Math.round(lags.at(-1)!),
    cores: +((user + system) / 1e6 / seconds).toFixed(2),
  };
  await host.close();
  rmSync(home, { recursive: true });
  return row;
}

console.log('The baseline is one trainee. The cores include the trainees’ own decoding of their frames.');
console.table([
  await measure(1, 'copies', 1),
  await measure(12, 'copies', 1),
  await measure(12, 'shared', 1),
  await measure(12, 'copies', 30),
]);
