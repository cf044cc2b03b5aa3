// The analyst's work, in a real browser against the built program.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileChooser, Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { scratchFolder } from '../electron/host/rig';
import { writeArchive } from '../support/archive';
import { straitLog } from '../support/strait';
import { violationsOn } from './axe';
import { eventually } from './eventually';
import { expectFitsSmallScreens } from './layout-faults';
import { aPage, aPlotter } from './panels/bridge';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const textOf = (page: Page, selector: string) =>
  eventually(async () => (await page.locator(selector).allInnerTexts()).join('\n'));
const rows = (page: Page) => page.locator('.encounter-list .target-row');

async function choose(page: Page, control: Locator, files: Parameters<FileChooser['setFiles']>[0]) {
  const choosing = page.waitForEvent('filechooser');
  await control.click();
  await (await choosing).setFiles(files);
}

async function anAnalyst() {
  const page = await aPage((await aPlotter()).url, { viewport: { width: 1024, height: 700 } });
  const log = { name: 'strait.nmea', mimeType: 'text/plain', buffer: Buffer.from(straitLog()) };
  await choose(page, button(page, 'Open a log'), log);
  await page.getByRole('radio', { name: 'Encounters (4)' }).waitFor();
  await button(page, 'Pause').click();
  await button(page, /^Play$/).waitFor();
  return page;
}

/** By its key: a second click on the clock, so soon after the first, could be taken for a double click. */
const goTo = (page: Page, time: string) => page.keyboard.type(`@${time}\n`);

async function saved(page: Page, name: string | RegExp) {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

async function faults(page: Page) {
  const violations = await violationsOn(page);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join()}`));
}

test('a file is opened, sought in, seen from each bridge and exported', async () => {
  const page = await anAnalyst();
  await page.keyboard.press('8');
  await textOf(page, '.log-summary').toMatch(/Time comes from.*30 min.*7 ships.*4 min at 12:23.*1 line/s);

  await button(page, /go to a time/).click();
  await page.keyboard.type('12:06:30\n');
  await textOf(page, '.app-top').toContain('12:06:30');
  await page.keyboard.press("'");
  await textOf(page, '.app-top').toContain('12:06:40');
  await page.keyboard.press('}');
  await textOf(page, '.app-top').toMatch(/12:(09:59|10:00)/);
  const track = (await page.getByRole('slider', { name: 'Time in the log' }).boundingBox())!;
  await page.mouse.move(track.x + track.width * 0.1, track.y + 5);
  await page.mouse.down();
  await page.mouse.move(track.x + track.width * 0.95, track.y + 5, { steps: 6 });
  await page.mouse.up();
  await textOf(page, '.app-top').toContain('12:28:');

  await page.keyboard.press('9');
  await rows(page).first().click();
  await textOf(page, '.encounter-card').toMatch(
    /Crossing.*Hull gap\s+7\d m.*ALDER POINT\s+Give way\s+25° to starboard.*first.*BRIGHT ISLE\s+Stand on/s,
  );
  await textOf(page, '.app-top').toMatch(/12:1[1-9]:/);
  for (const [ours, hers] of [
    ['ALDER POINT', 'BRIGHT ISLE'],
    ['BRIGHT ISLE', 'ALDER POINT'],
  ] as const) {
    await button(page, `Replay from the bridge of ${ours}`).click();
    await textOf(page, '.foot-words').toContain(`Bridge of ${ours}`);
    await goTo(page, '12:10');
    await textOf(page, '.app-strip').toContain(hers);
    await eventually(() => page.locator('.alarm-marks').getAttribute('d')).toMatch(/^M/);
  }
  await button(page, 'Leave her bridge').click();
  await textOf(page, '.foot-words').not.toContain('Bridge of');

  await page.keyboard.press('Shift+C');
  await button(page, /^Confirmed$/).waitFor();
  await page.keyboard.press('Shift+W');
  await page.locator('textarea:focus').waitFor();
  await page.keyboard.type('Met, as agreed');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+N');
  await button(page, /^Confirm$/).waitFor();
  await page.keyboard.press('Shift+P');
  await eventually(() => page.locator('textarea').inputValue()).toBe('Met, as agreed');
  await page.getByRole('spinbutton', { name: 'In the report, before' }).fill('4');
  await page.keyboard.press('Enter');
  const report = await saved(page, 'Save the report');
  expect(report.name).toMatch(/^alder-point-bright-isle-2024-06-21-1214\d\d\.html$/);
  expect(report.text).toMatch(/BRIGHT ISLE.*Met, as agreed.*12:10 to 12:20 UTC/s);

  await button(page, /^Export$/).waitFor();
  await button(page, 'Close the encounter').click();
  await page.getByRole('searchbox').fill('dunlin');
  await eventually(() => rows(page).count()).toBe(2);
  await button(page, /^Export$/).click();
  const csv = await saved(page, 'Export encounters as CSV');
  expect([csv.name, csv.text.trim().split('\n').length]).toEqual(['strait-encounters.csv', 3]);

  await button(page, /^Filter by/).click();
  await page.getByRole('textbox', { name: 'To, in UTC' }).fill('12:20');
  await page.keyboard.press('Enter');
  await eventually(() => rows(page).count()).toBe(1);
  expect(JSON.parse((await saved(page, 'Export encounters as GeoJSON')).text)).toHaveProperty(
    'features.length',
    1,
  );
  expect((await saved(page, 'Export tracks as GPX')).text.match(/<trk>/g)).toHaveLength(1);
  await page.getByRole('radio', { name: 'Summary' }).click();
  expect((await saved(page, 'Save 20 min as a log')).text).toContain('!AIVDM');
});

test('a bridge says when she has no position; encounters are filtered by area and distance, and mapped', async () => {
  const page = await anAnalyst();
  await goTo(page, '12:15');
  await page.getByRole('navigation').getByRole('button', { name: 'Targets' }).click();
  await button(page, /GANNET/).waitFor();
  // The exact picture may list the ships in another order.
  await textOf(page, '.foot-words').not.toMatch(/Provisional|Working out/);
  await button(page, /GANNET/).click();
  await button(page, 'Take her bridge').click();
  await textOf(page, '.foot-words').toContain('Bridge of GANNET');

  await goTo(page, '12:02');
  await textOf(page, '.bridge-notice').toMatch(/No position of GANNET yet.*first heard at about 12:12:0/s);
  await page.keyboard.press('8');
  expect(await faults(page)).toEqual([]);
  await button(page, 'Go there').click();
  await page.locator('.bridge-notice').waitFor({ state: 'detached' });
  await button(page, 'Leave her bridge').click();
  await textOf(page, '.foot-words').not.toContain('Bridge of');

  await page.keyboard.press('9');
  await button(page, 'Density map').click();
  await eventually(() => page.locator('.density-map canvas:not([width="1"])').count()).toBeGreaterThan(0);
  await button(page, /^Filter by/).click();
  await page.getByRole('spinbutton', { name: 'No further apart than' }).fill('0.35');
  await page.keyboard.press('Enter');
  await eventually(() => rows(page).count()).toBe(2);
  expect(await faults(page)).toEqual([]);

  await rows(page).first().click();
  await button(page, 'Closest moment').click();
  await textOf(page, '.app-top').toContain('12:14:4');
  await textOf(page, '.scale-bar').toMatch(/^0\.[012]/);
  await button(page, /^Filter by/).click();
  await button(page, 'In the chart’s view').click();
  await eventually(() => rows(page).count()).toBe(1);
  await page.keyboard.press('d');
  await page.locator('[data-palette=dusk]').waitFor();
  expect(await faults(page)).toEqual([]);
  await expectFitsSmallScreens(page);

  await page.getByRole('radio', { name: 'Port', exact: true }).click();
  await button(page, 'Show all').click();
  await button(page, /^Serious$/).click();
  await button(page, 'Two periods').click();
  await textOf(page, '.port-rates').toMatch(/In all\s+2\s+1\.5\s+1\d\d\s+2\s+1\.7\s/);
  await page.locator('.traffic-map canvas').first().waitFor();
  expect(await faults(page)).toEqual([]);
  expect((await saved(page, 'Save the report')).text).toContain('Two periods compared');
  await page
    .locator('.port-rates')
    .getByRole('button', { name: /DUNLIN/ })
    .click();
  await eventually(() => rows(page).count()).toBe(2);

  const folder = writeArchive(scratchFolder());
  await writeFile(join(folder, 'notes.txt'), 'Three days.');
  await button(page, 'Menu').click();
  await choose(page, button(page, 'Open a folder of logs'), folder);
  await page.getByRole('radio', { name: 'Encounters (6)' }).click();
  await textOf(page, '.log-line.problem').toContain('Left out: notes.txt');
  await button(page, /^Notes$/).click();
  const table = { name: 'ships.csv', mimeType: 'text/csv', buffer: Buffer.from('mmsi,loa\n235000010,90') };
  await choose(page, button(page, 'Choose a table'), table);
  await textOf(page, '.log-summary').toContain('ships.csv gives the size of 1 ship');
});
