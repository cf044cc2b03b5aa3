// A real host with its real worker, and screens that stand where pages would.

import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { parseLaunch } from '../../../electron/cli/launch';
import { installationIn } from '../../../electron/host/folders';
import { Host } from '../../../electron/host/host';
import { socketLink } from '../../../electron/host/web/socket-link';
import { encodeAis } from '../../../shared/ais/encode';
import { encodeRmc, tagBlock } from '../../../shared/nmea/encode';
import { decodeHostMessage, encodeCommand } from '../../../shared/protocol/codec';
import type { Command, Slot } from '../../../shared/protocol/command';
import type { Frame } from '../../../shared/protocol/frame';
import type { Link, MenuItem } from '../../../shared/protocol/link';
import type { Settings } from '../../../shared/protocol/settings';
import type { Access, HostStatus } from '../../../shared/protocol/status';
import { BUILT } from '../../support/built';
import { memoryLinks } from '../../support/memory-link';

export const THREAT = 244000001;
export const LOGGED = 244000002;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'searoom-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function homeWith(settings: object) {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, ...settings }));
  return home;
}

export function savedIn(home: string) {
  return JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')) as Settings;
}

export function launchOf(args: readonly string[]) {
  return parseLaunch(['--repeater-host', '127.0.0.1', ...args]);
}

/** Loading the tide stations is a third of a worker's start. The built program's tests have them. */
class HostWithoutTides extends Host {
  override environment() {
    return { ...super.environment(), tides: undefined };
  }
}

export function hostOf(args: readonly string[], home: string) {
  return new HostWithoutTides({
    installation: installationIn(BUILT),
    home,
    launch: launchOf(args),
    onNotice() {},
  });
}

export function newHost(args: string[] = [], home = scratchFolder()) {
  const host = hostOf(args, home);
  onTestFinished(() => host.close());
  return host;
}

export function screenOn(link: Link) {
  const replies: ((problem: string | null) => void)[] = [];
  const screen = {
    status: null as unknown as HostStatus,
    frames: {} as Partial<Record<Slot, Frame>>,
    refusals: [] as string[],
    menu: [] as MenuItem[],
    closed: false,
    send: (command: Command) => link.send(encodeCommand(command)),
    /** Resolves when the reply comes: to null if it was done, else to the problem. */
    request: (command: Command) =>
      new Promise<string | null>((resolve) => link.send(encodeCommand(command, replies.push(resolve) - 1))),
    close: () => link.close(),
    notices: () => screen.status.notices.map((notice) => notice.text).join('\n'),
    ships: (slot: Slot) => screen.frames[slot]?.targets.map((target) => target.mmsi),
  };
  link.onClose(() => (screen.closed = true));
  link.onMessage((bytes) => {
    const message = decodeHostMessage(bytes);
    if (message.type === 'status') screen.status = message.status;
    else if (message.type === 'done') replies[message.commandId]!(null);
    else if (message.type === 'refused' && message.commandId !== undefined)
      replies[message.commandId]!(message.problem);
    else if (message.type === 'refused') screen.refusals.push(message.problem);
    else if (message.type === 'menu') screen.menu.push(message.item);
    else {
      screen.frames[message.slot] = message.frame;
      screen.send({ type: 'next-frame', slot: message.slot });
    }
  });
  return screen;
}

export async function greeted(screen: ReturnType<typeof screenOn>) {
  await expect.poll(() => screen.status).not.toBeNull();
  return screen;
}

export function connect(host: Host, access: Access = 'operator') {
  const [ours, theirs] = memoryLinks();
  host.connect(theirs, access);
  return greeted(screenOn(ours));
}

export async function startHost(args: string[] = [], home = scratchFolder()) {
  const host = newHost(args, home);
  await host.start();
  return { host, home, screen: await connect(host) };
}

/** One of the routes behind a page's address, with that address's key. */
export function routeAt(page: string, path: string) {
  const url = new URL(path, page);
  url.searchParams.set('key', new URL(page).searchParams.get('key') ?? '');
  return url;
}

export async function connectAt(page: string, options: WebSocket.ClientOptions = {}) {
  const socket = new WebSocket(routeAt(page, '/link'), options);
  const screen = screenOn(socketLink(socket));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return Object.assign(await greeted(screen), { socket });
}

export async function occupyPort(port = 0) {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** A free UDP port on loopback, and a transmitter for it. */
export async function udpSource() {
  const probe = createSocket('udp4').bind(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  const socket = createSocket('udp4');
  onTestFinished(() => void socket.close());
  const send = (...sentences: string[]) => socket.send(`${sentences.join('\r\n')}\r\n`, port, '127.0.0.1');
  return {
    send,
    config: { kind: 'udp', host: '127.0.0.1', port } as const,
    args: ['--udp', `127.0.0.1:${port}`],
    /** Own ship stopped, and a ship half a mile off coming straight at her. */
    sendThreat() {
      const own = encodeRmc({ time: Date.now(), lat: 55, lon: 4, sog: 0, cog: 0 });
      const threat = encodeAis({ type: 1, mmsi: THREAT, lat: 55.008, lon: 4, sog: 30, cog: 180 });
      send(own, ...threat);
    },
  };
}

/** An hour of own ship and one other, both stopped. */
export function logText(mmsi = LOGGED) {
  return Array.from({ length: 360 }, (_, step) => {
    const time = Date.UTC(2024, 4, 20, 9) + step * 10_000;
    const own = encodeRmc({ time, lat: 55, lon: 4, sog: 0, cog: 0 });
    const other = encodeAis({ type: 1, mmsi, lat: 55.1, lon: 4, sog: 0, cog: 0 });
    return [own, ...other].map((sentence) => `${tagBlock({ c: time / 1000 })}${sentence}\r\n`).join('');
  }).join('');
}

export function fileOf(name: string, text = logText()) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}
