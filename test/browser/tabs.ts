// One browser for all the test files of a process, and tabs that are wiped and used again. A used tab keeps
// its process and its compiled code, and so shows the page for half the cost of a new one.

import type { Browser, Page } from 'playwright-core';
import { inject, onTestFinished, vi } from 'vitest';
import { keepCanvasText } from './canvas';
import { blankPage, launchBrowser, resize, VIEWPORT, type PageOptions } from './harness';
import { keepSoundsAndToasts } from './passing';

let launched: Promise<Browser> | undefined;
const spare: Page[] = [];
const reusable = new WeakSet<Page>();
const lent = new Set<Page>();

/** It ends with this process. Nothing tidies up after it then, so its profile goes in the run's folder. */
async function launchForTheRun() {
  vi.stubEnv('TMPDIR', inject('runFolder'));
  try {
    // A test's page is gone before it gains from optimised code, which is costly to make.
    return await launchBrowser({ handleSIGTERM: false, args: ['--js-flags=--disable-optimizing-compilers'] });
  } finally {
    vi.unstubAllEnvs();
  }
}

export const theBrowser = () => (launched ??= launchForTheRun());

async function newTab({ prepare, ...options }: PageOptions = {}) {
  const page = await blankPage(await theBrowser(), options);
  await Promise.all([keepCanvasText(page), keepSoundsAndToasts(page)]);
  await prepare?.(page);
  return page;
}

async function wipe(page: Page) {
  // A blank page that the old one opens has its origin, and so can clear what that one stored as it left.
  await Promise.all([page.waitForURL('about:blank'), page.evaluate(`void location.replace('about:blank')`)]);
  await page.evaluate('localStorage.clear(), sessionStorage.clear()');
  await Promise.all([page.mouse.move(0, 0), page.context().clearPermissions(), page.unrouteAll()]);
}

/** Leaves the page and forgets all that it stored. */
export async function closeTab(page: Page, { spoilt = false } = {}) {
  if (!lent.delete(page)) return;
  if (spoilt || !reusable.has(page)) return page.context().close();
  await wipe(page);
  spare.push(page);
}

/** A blank tab until the test ends. Any option but `viewport` needs a new one. */
export async function aTab({ viewport, ...options }: PageOptions = {}) {
  const ordinary = Object.keys(options).length === 0;
  const page = (ordinary && spare.pop()) || (await newTab(options));
  if (ordinary) reusable.add(page);
  lent.add(page);
  onTestFinished(({ task }) => closeTab(page, { spoilt: task.result?.state !== 'pass' }));
  await resize(page, viewport ?? VIEWPORT);
  return page;
}
