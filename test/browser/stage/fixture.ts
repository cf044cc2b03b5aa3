import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll } from 'vitest';
import type { View } from '../../../renderer/store/view';
import type { Frame } from '../../../shared/protocol/frame';
import { aFrame } from '../../renderer/paint/frames';
import { launchBrowser } from '../harness';
import { painted, show, startStage, type StageOptions } from './stage';

export async function setView(page: Page, change: Partial<View>) {
  await page.evaluate((view) => window.stage.useView.setState(view), change);
  await painted(page);
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await painted(page);
  }
}

/** Sets up a test file. What it returns opens a page on a frame, with own ship in the middle of the chart. */
export function stagedPages() {
  let stage: Awaited<ReturnType<typeof startStage>>;
  let browser: Browser;
  beforeAll(async () => {
    [stage, browser] = await Promise.all([startStage(), launchBrowser()]);
  }, 180_000);
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser.close(), stage.stop()]));

  return async (frame: Frame = aFrame(), options?: StageOptions) => {
    const page = await stage.open(browser, options);
    await setView(page, { offCentre: false });
    await show(page, frame);
    return page;
  };
}
