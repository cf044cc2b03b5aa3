import { test } from 'vitest';
import { encodeRmc, withChecksum } from '../../../shared/nmea/encode';
import { displaced } from '../../support/instruments';
import { heardAt } from '../../support/sea';
import { eventually } from '../eventually';
import { closeTab } from '../tabs';
import { aPage, aPlotter, button, expectCount, expectText, OWN } from './bridge';

test('receivers that disagree mark the figures, until the officer chooses; the choice outlives a restart', async () => {
  const plotter = await aPlotter({ live: true, program: true });
  const sea = { own: OWN, ships: [], start: Date.now() };
  plotter.transmit((second) => {
    const wrong = encodeRmc({ ...displaced(OWN(second), 300, 1852), time: sea.start + second * 1000 });
    return [withChecksum(wrong.slice(0, -3).replace('GP', 'GN')), ...heardAt(sea, second)];
  });
  let page = await aPage(plotter.url);
  await page.locator('.app[data-doubted=position]').waitFor();
  await expectText(page.locator('.readouts .position dt'), 'Fix?');
  await page.locator('.headline', { hasText: 'Instrument in doubt' }).click();
  await expectText(page.locator('.instrument-doubt'), /1.00 NM from GNRMC.*Unresolved/);
  await button(page, 'Use GPRMC for position').dblclick();
  await expectCount(page.locator('.app[data-doubted]'), 0);

  await closeTab(page);
  await plotter.restart();
  page = await aPage(plotter.url);
  await button(page, 'Menu').click();
  await button(page, 'Instruments').click();
  const standings = () =>
    page.getByRole('region', { name: 'Position' }).locator('.standing').allTextContents();
  await eventually(standings).toEqual(['Set aside', 'In use, by choice']);
  await button(page, 'Choose position automatically').click();
  await eventually(standings).toContain('In use');
});
