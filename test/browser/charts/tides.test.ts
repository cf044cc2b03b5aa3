import { test } from 'vitest';
import { heardAt, steady } from '../../support/sea';
import { words } from '../canvas';
import { eventually } from '../eventually';
import { aPage, aPlotter, button, expectCount, expectText, touch } from '../panels/bridge';

test('shows the tide and its curve, counts on it when asked, and opens from a station on the chart', async () => {
  const plotter = await aPlotter({ live: true, program: true });
  const page = await aPage(plotter.url);
  await touch(page);
  const sea = { own: steady({ lat: 47.275, lon: -122.42 }, 0, 0), ships: [], start: Date.now() };
  plotter.transmit((second) => heardAt(sea, second));
  await button(page, 'Menu').click();
  await button(page, 'Tides').click();
  const dialog = page.getByRole('dialog', { name: 'Tides' });
  await expectText(dialog, /\d\.\d m (rising|falling)At Tacoma, 0\.57 NM off/);
  await expectText(dialog, /Low water\d\d:\d\d UTC.*mean lower low water.*weather and tidal streams are not/);
  await expectCount(dialog.getByRole('img', { name: /height of tide/ }), 1);
  await eventually(() => words(page)).toContain('Tacoma');

  await dialog.getByRole('switch').click();
  await page.reload();
  await button(page, 'Menu').click();
  await button(page, 'Tides').click();
  await eventually(() => dialog.getByRole('switch').isChecked()).toBe(true);

  await dialog.getByRole('button', { name: 'Show it on the chart' }).click();
  await button(page, 'Close').click();
  await page.locator('.chart').click();
  await expectText(dialog, 'High water');
});
