import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { build, loadConfigFromFile, preview, type InlineConfig } from 'vite';

import type { Frame } from '../../../shared/protocol/frame';
import { keepCanvasText } from '../canvas';

export type StageOptions = BrowserContextOptions & { coastline?: boolean };

/** Builds the stage's page as the product is built, and serves it on loopback. */
export async function startStage() {
  const outDir = await mkdtemp(join(tmpdir(), 'searoom-stage-'));
  const product = await loadConfigFromFile(
    { command: 'build', mode: 'production' },
    'vite.config.ts',
    '.',
    'error',
  );
  const config: InlineConfig = {
    configFile: false,
    root: resolve('test/browser/stage'),
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    plugins: product!.config.plugins,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  const url = server.resolvedUrls!.local[0]!;
  return {
    url,
    /** Without the coastline, which then fails to load, a page opens much sooner. */
    async open(browser: Browser, { coastline = false, ...options }: StageOptions = {}) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
      await keepCanvasText(page);
      if (!coastline) await page.route('**/*.bin', (route) => route.abort());
      await page.goto(url);
      await page
        .getByText(coastline ? 'Coastline only: not a chart' : 'No coastline: land is not shown')
        .waitFor();
      await page.evaluate(() => document.fonts.ready.then(() => undefined));
      return page;
    },
    async stop() {
      await server.close();
      await rm(outDir, { recursive: true, force: true });
    },
  };
}

export function painted(page: Page) {
  return page.evaluate(() => window.stage.painted());
}

export async function show(page: Page, frame: Frame) {
  await page.evaluate((json) => window.stage.show(JSON.parse(json)), JSON.stringify(frame));
  await painted(page);
}
