import { test } from 'vitest';
import { steady } from '../../support/sea';
import { inked, words } from '../canvas';
import { eventually } from '../eventually';
import { expectCount, expectText, type } from '../panels/bridge';
import { at, drop, HARBOUR, inHarbour } from './harbour';

test('says whether there is a chart, marks the shoal, and bars its courses', async () => {
  const { page } = await inHarbour({ own: steady(at(0, 1100), 0, 4), files: {}, program: true });
  const [chip, advice] = [page.locator('.look-ahead'), page.locator('.way-out')];
  await page.keyboard.press('3');
  await expectText(chip, /^Look-ahead: no chart$/);
  await expectCount(page.locator('.dial-shoals'), 0);

  await drop(page, HARBOUR);
  await expectText(chip, /on chart.*Safety depth 5 m, assumedTide .*depths/);
  await type(page, 'Draught', '3');
  await expectText(chip, /Safety depth 3\.5 mTide/);
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await eventually(() => words(page)).toMatch(/Shoal water, 2 m\nin \d:\d\d/);
  await expectText(advice, '000° is clear of ships, but barred by the chart');
  await expectCount(page.locator('.dial-shoals'), 1);
  await eventually(() => inked(page, 'barred')).toBeGreaterThan(30);

  await page.keyboard.press('e');
  await expectText(advice, /Clear of ships, but not of the chart: Shoal water, 2 m in \d:\d\d/);
  await type(page, 'Trial course', '200');
  await expectText(advice, 'This trial clears all ships and charted dangers');
});

test('marks the place of a grounding alarm in red, in the radar view too', async () => {
  const { page } = await inHarbour({ own: steady(at(0, 1100), 0, 10) });
  await expectText(page.locator('.strip'), /Grounding.*Shoal water/i);
  await page.keyboard.press('r');
  await eventually(() => words(page, 'radar')).toMatch(/Shoal water, 2 m\nin \d:\d\d/);
  await eventually(() => inked(page, 'danger', { view: 'radar' })).toBeGreaterThan(60);
});
