// The real window. It runs only where Electron's binary and a display exist.

import { _electron } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findElectron, hasDisplay } from '../../../electron/cli/electron-runtime';
import { installationIn } from '../../../electron/host/folders';
import { BUILT } from '../../support/built';
import { scratchFolder, THREAT, udpSource } from '../host/rig';

const { main } = installationIn(BUILT);
const binary = findElectron(main, process.env);

test('the window shows a threat, and shows it again after its renderer is killed', async ({ skip }) => {
  if (!binary) return skip("Electron's binary is not installed");
  if (!hasDisplay(process.platform, process.env)) return skip('there is no display');

  const source = await udpSource();
  const env = { ...process.env, SEAROOM_HOME: scratchFolder() } as Record<string, string>;
  const app = await _electron.launch({ executablePath: binary, args: [main, '--', ...source.args], env });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  await page.locator('.app[data-mode="live"]').waitFor();
  expect(page.url()).toBe('app://searoom/');
  expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);

  // Through the main process, because Playwright's handle on a page does not outlive a crash.
  const shown = () =>
    app.evaluate(({ BrowserWindow }) => {
      const contents = BrowserWindow.getAllWindows()[0]?.webContents;
      return contents?.isCrashed() ? '' : contents?.executeJavaScript('document.body.innerText');
    });
  await expect.poll(() => (source.sendThreat(), shown())).toContain(String(THREAT));
  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]?.webContents.forcefullyCrashRenderer(),
  );
  await expect.poll(shown).toContain('The display stopped');
  await expect.poll(shown).toContain(String(THREAT));
});
