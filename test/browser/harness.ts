// The built program, a real browser and real datagrams, all on loopback.

import { spawn, type ChildProcess } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  type LaunchOptions,
  type Page,
  type ViewportSize,
} from 'playwright-core';
import { packCoastline } from '../../shared/geo/coastline';
import { SEAROOM } from '../support/built';
import { NODE_FLAGS } from '../support/node-flags';
import { claimPort } from './ports';

/** The headless shell is first: it has no toolbar to build, and so opens a page in half the time. */
const BROWSER_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const BROWSER_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('The browser tests need Chromium: put it on the PATH, or name it in $CHROMIUM.');
  return path;
}

export function launchBrowser({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...BROWSER_FLAGS, ...args], ...options });
}

/** The last one is used again, since a browser keeps a page's compiled code only for the same address. */
const sparePorts: number[] = [];

export interface Server {
  readonly url: string;
  /** It has none if it runs in the test's own process. */
  readonly child?: ChildProcess;
  halt(signal: NodeJS.Signals): Promise<unknown>;
}

export async function serveAsProgram(args: readonly string[], home: string, port: number): Promise<Server> {
  const child = spawn(process.execPath, [...NODE_FLAGS, SEAROOM, 'serve', '--port', `${port}`, ...args], {
    env: { ...process.env, SEAROOM_HOME: home },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  let printed = '';
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      printed += chunk.toString();
      const address = /(http:\/\/\S+)\s/.exec(printed)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`searoom serve ended early:\n${printed}`)));
  });
  return { child, url, halt: (signal) => (child.kill(signal), exited) };
}

export type Plotter = Awaited<ReturnType<typeof startPlotter>>;

/** Runs `searoom serve` with a home of its own. With `live` it listens on `udpPort`; else on nothing. */
export async function startPlotter({
  live = false,
  args = [] as readonly string[],
  serve = serveAsProgram,
} = {}) {
  const home = await mkdtemp(join(tmpdir(), 'searoom-'));
  const port = sparePorts.pop() ?? (await claimPort());
  const allArgs = live ? ['--udp', `127.0.0.1:${port}`, ...args] : args;
  const socket = createSocket('udp4');
  const timers = new Set<NodeJS.Timeout>();
  let server = await serve(allArgs, home, port);

  const send = (sentences: readonly string[]) => {
    for (const sentence of sentences) socket.send(`${sentence}\r\n`, port, '127.0.0.1');
  };

  return {
    home,
    udpPort: port,
    /** The operator's address, with its key. */
    get url() {
      return server.url;
    },
    get pid() {
      return server.child!.pid!;
    },
    /** One datagram for each sentence. */
    send,
    /** Sends what is heard in each second from now on, until the function returned is called. */
    transmit(sentencesAt: (second: number) => readonly string[]) {
      const began = Date.now();
      send(sentencesAt(0));
      const timer = setInterval(() => send(sentencesAt(Math.round((Date.now() - began) / 1000))), 1000);
      timers.add(timer);
      return () => clearInterval(timer);
    },
    /** SIGSTOP makes it hang with its sockets open, until SIGCONT. */
    signal: (signal: NodeJS.Signals) => server.child!.kill(signal),
    /** Starts it again on the same port, with the same home. */
    async restart() {
      await server.halt('SIGTERM');
      server = await serve(allArgs, home, port);
    },
    async stop() {
      for (const timer of timers) clearInterval(timer);
      socket.close();
      // Asked politely, a program would first finish work that nobody will read, such as marking a run.
      await server.halt('SIGKILL');
      sparePorts.push(port);
      await rm(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** Unpacking the world's coastline is much of what a page costs, and few tests look at it. */
const OPEN_SEA_EVERYWHERE = `{
  const fetchAnything = fetch;
  const noLand = new Uint8Array([${packCoastline({ land: [], lakes: [] }).join()}]);
  window.fetch = async (url, options) =>
    /coastline-.*\\.bin$/.test(url) ? new Response(noLand) : fetchAnything(url, options);
}`;

/** Nothing is judged by its speed here: this only ends a wait that would never end. */
export const PATIENCE_MS = 90_000;

export const VIEWPORT = { width: 1280, height: 800 };

const sessions = new WeakMap<Page, Promise<CDPSession>>();

export function devToolsOf(page: Page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page)!;
}

/**
 * Shrinks the window that nobody sees, and so saves putting each picture together in software.
 * The page keeps its size: it is laid out, painted, clicked and photographed as before.
 */
export async function keepOffScreen(page: Page) {
  const devTools = await devToolsOf(page);
  await devTools.send('Emulation.setVisibleSize', { width: 1, height: 1 });
}

export async function resize(page: Page, size: ViewportSize) {
  await page.setViewportSize(size);
  await keepOffScreen(page);
}

export interface PageOptions extends BrowserContextOptions {
  /** Runs before the page loads. */
  prepare?: (page: Page) => Promise<unknown>;
  coastline?: boolean;
  /** For a benchmark, which must pay for every pixel. */
  onScreen?: boolean;
}

export async function blankPage(
  browser: Browser,
  { prepare, coastline = false, onScreen = false, ...options }: PageOptions = {},
) {
  const page = await browser.newPage({ viewport: VIEWPORT, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  if (!onScreen) await keepOffScreen(page);
  if (!coastline) await page.addInitScript(OPEN_SEA_EVERYWHERE);
  await prepare?.(page);
  return page;
}

export async function showPicture(page: Page, url: string) {
  await page.goto(url);
  await page.locator('.app[data-mode]').waitFor();
  return page;
}

/** A page in a context of its own, once it shows a picture. */
export async function openPage(browser: Browser, url: string, options?: PageOptions): Promise<Page> {
  return showPicture(await blankPage(browser, options), url);
}
