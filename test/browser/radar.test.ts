import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { towards } from '../../renderer/paint/projection';
import { radarRadiusPx } from '../../renderer/radar/radar-projection';
import { abroad, aFrame, anOwnShip, aTarget } from '../renderer/paint/frames';
import { inked, middleOfElement, words } from './canvas';
import { press, stagedPages } from './stage/fixture';
import { show } from './stage/stage';

const open = stagedPages();

/** A point by its angle from straight up, and its share of the range. */
async function onRadar(page: Page, angle: number, share: number) {
  const radius = radarRadiusPx((await page.locator('.radar').boundingBox())!);
  return towards(await middleOfElement(page, '.radar'), angle, share * radius);
}

async function redAt(page: Page, angle: number, share: number) {
  return (await inked(page, 'danger', { view: 'radar', at: await onRadar(page, angle, share) })) > 10;
}

test('the picture, and its ring of unsafe courses, turn for head-up and course-up', async () => {
  const page = await open(
    aFrame({
      own: anOwnShip({ heading: 40, cog: 70 }),
      targets: [aTarget({ ...abroad(90, 1.5), dangerous: true })],
      wayOut: {
        safeCourses: [
          [0, 195],
          [205, 360],
        ],
        leastBad: null,
        barredByShips: [[195, 205]],
        barredByChart: [],
        clearM: [],
        cones: [],
        topSpeed: 20,
      },
    }),
  );
  await press(page, 'r');
  for (const [name, up] of [
    ['North up', 0],
    ['Head up', 40],
    ['Course up', 70],
  ] as const) {
    expect(await page.locator('.radar-orientation').textContent()).toBe(name);
    expect([await redAt(page, 90 - up, 0.5), await redAt(page, 200 - up, 0.99)], name).toEqual([true, true]);
    await press(page, 'o');
  }
  expect(await words(page, 'radar')).toMatch(/N\n.*030\n.*330/s);
});

test('it says so when it has no heading to put up, or no own ship', async () => {
  const page = await open(aFrame({ own: anOwnShip({ heading: null }) }));
  await press(page, 'r', 'o');
  expect(await page.locator('.radar-orientation').textContent()).toBe('Course up: no heading');
  await show(page, aFrame({ own: null, wayOut: null }));
  expect(await page.locator('.radar').textContent()).toContain('needs own ship');
});

test('ranges run from a quarter of a mile to 48', async () => {
  const page = await open();
  await press(page, 'r', '+', '+', '+', '+', '+');
  const ranges = [];
  for (let step = 0; step < 10; step++) {
    ranges.push(parseFloat((await page.locator('.radar-range').textContent())!));
    await page.getByRole('button', { name: 'Longer range' }).click();
  }
  expect(ranges).toEqual([0.25, 0.5, 0.75, 1.5, 3, 6, 12, 24, 48, 48]);
});

test('trails are relative: a ship at rest trails ahead of us as we come up to her', async () => {
  const moored = aTarget({ ...abroad(90, 1.5), sog: 0, stationary: true });
  const trails = { own: [abroad(180, 1.5)], targets: [{ id: moored.id, positions: [moored] }] };
  const page = await open(aFrame({ targets: [moored], trails }));
  await press(page, 'r');
  const at = await onRadar(page, 63.4, 0.559);
  const withTrail = await inked(page, 'sea', { view: 'radar', at });
  await press(page, 'p');
  expect(withTrail).toBeLessThan(await inked(page, 'sea', { view: 'radar', at }));
});

test('beside the chart, a ship is selected in either view', async () => {
  const page = await open(aFrame({ targets: [aTarget({ ...abroad(90, 1.5), id: 7 })] }));
  await press(page, 'r');
  expect(await page.locator('.chart').isVisible()).toBe(false);
  await press(page, 'r');
  expect((await middleOfElement(page, '.chart')).x).toBeLessThan(
    (await middleOfElement(page, '.radar')).x - 500,
  );
  const { x, y } = await onRadar(page, 90, 0.5);
  await page.mouse.click(x, y);
  expect(await page.evaluate(() => window.stage.useSelection.getState().id)).toBe(7);
});
