import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tokensOf } from '../../../renderer/theme/tokens';
import { eventually } from '../eventually';
import { closeTab } from '../tabs';
import { aPage, aWatch, button, expectCount, expectText, expectToast, type } from './bridge';

test('own ship, units, limits and profiles are checked, saved and there on the next start', async () => {
  const { page, plotter } = await aWatch([], { program: true });
  await page.getByRole('radio', { name: 'Harbour' }).check();
  await expectText(page.locator('.limits'), 'Harbour limits0.1 NM · 6 min');
  await page.keyboard.press('0');
  await type(page, 'Harbour TCPA limit', '8');
  await expectText(page.locator('.limits'), 'Harbour limits0.1 NM · 8 min');
  await type(page, 'CPA limit', '50');
  await expectToast(page, 'CPA limit was not changed. From 0.001 to 20 NM.');
  await type(page, 'CPA limit', '0,25');

  await page.keyboard.press('q');
  await page.getByRole('radio', { name: 'Sail' }).check();
  await page.getByRole('switch', { name: 'Set our size here' }).click();
  await type(page, 'Antenna to bow', '40');
  await expectCount(page.getByRole('img', { name: /42 m × 4 m/ }), 1);
  // From the 5 m that is assumed, and not from nothing.
  await page.getByRole('button', { name: 'Safety depth: more' }).click();
  await type(page, 'Draught', '2.1');
  await page.getByLabel('MMSI').fill('235000777');
  await page.getByRole('radio', { name: 'km', exact: true }).check();

  const saved = async () =>
    JSON.parse(await readFile(join(plotter.home, 'settings.json'), 'utf8')) as unknown;
  await eventually(saved).toMatchObject({
    watch: {
      profile: null,
      limits: { cpaNm: 0.25, tcpaMin: 8 },
      ownShip: {
        type: 'sail',
        draughtM: 2.1,
        safetyDepthM: 5.5,
        mmsi: 235_000_777,
        dimensions: { toBowM: 40 },
      },
    },
    profiles: { harbour: { tcpaMin: 8 } },
    display: { units: { distance: 'km' } },
  });
  await closeTab(page);
  await plotter.restart();
  await expectText((await aPage(plotter.url)).locator('.limits'), '0.46 km · 8 min');
});

test('the palette and dimmer change every panel, and at night nothing in them is bright', async () => {
  const { page } = await aWatch([], { coastline: true });
  await page.getByText('Coastline only: not a chart').waitFor();
  const panelColour = () => page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--panel'));
  await page.keyboard.press('d');
  await eventually(panelColour).toBe(tokensOf('dusk').panel);
  await page.keyboard.press('[');
  await eventually(panelColour).toBe(tokensOf('dusk', 0.9).panel);
  await page.keyboard.press('q');
  await button(page, 'Palette and dimmer').click();
  await page.getByRole('radio', { name: 'Night' }).check();
  await page.getByRole('slider', { name: 'Brightness' }).fill('1');
  await eventually(panelColour).toBe(tokensOf('night').panel);

  const picture = (await page.screenshot()).toString('base64');
  const brightest = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    let most = 0;
    for (let i = 0; i < data.length; i += 4)
      most = Math.max(most, 0.21 * data[i]! + 0.72 * data[i + 1]! + 0.07 * data[i + 2]!);
    return most;
  }, picture);
  expect(brightest).toBeGreaterThan(60);
  expect(brightest).toBeLessThan(150);
});
