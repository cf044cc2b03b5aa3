// A watch in the harbour that we drew, and ways of reading the screen there.

import type { Page } from 'playwright-core';
import type { Point } from '../../../renderer/paint/projection';
import type { Position } from '../../../shared/geo/position';
import { mercatorX, mercatorY } from '../../../shared/geo/web-mercator';
import { harbour, pen } from '../../support/charts/drawn';
import { s57 } from '../../support/charts/s57';
import { CHANNEL, heardAt, steady, type Ship } from '../../support/sea';
import { eventually } from '../eventually';
import { aPage, aPlotter, button, expectText, touch } from '../panels/bridge';

export const { at } = pen();
export type Files = Record<string, Uint8Array | string>;

export const HARBOUR: Files = {
  'XX5TEST1.000': s57(harbour(), { name: 'XX5TEST1', scale: 20_000, edition: 3, date: '20240105' }),
};

export function drop(page: Page, files: Files) {
  return page.evaluate(
    (listed) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of listed) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    },
    Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]] as const),
  );
}

export async function openDialog(page: Page, name: 'Charts' | 'Routes') {
  await button(page, 'Menu').click();
  await button(page, name).click();
  return page.getByRole('dialog', { name });
}

/** Own ship at the harbour's origin, lying still unless told otherwise, with the files dropped on the page. */
export async function inHarbour({
  own = steady(CHANNEL, 0, 0),
  ships = [] as Ship[],
  files = HARBOUR,
  program = false,
} = {}) {
  const plotter = await aPlotter({ live: true, program });
  const page = await aPage(plotter.url);
  await touch(page);
  if (Object.keys(files).length > 0) {
    await drop(page, files);
    await page.locator('.listed').first().waitFor();
  }
  const sea = { own, ships, start: Date.now() };
  plotter.transmit((second) => heardAt(sea, second));
  await expectText(page.locator('.app-top'), '50°2');
  return { plotter, page };
}

/** Shows the whole cell, and gives where a place then lies on the page. */
export async function goToHarbour(page: Page) {
  await button(page, 'Go to XX5TEST1').click();
  await expectText(page.locator('.chart-credit'), 'XX5TEST1');
  const { x, y, width, height } = (await page.locator('.chart').boundingBox())!;
  const cellHeight = mercatorY(at(0, -3000).lat) - mercatorY(at(0, 3000).lat);
  const worldPx = 2 ** (Math.floor(2 * Math.log2((height - 60) / cellHeight)) / 2);
  return ({ lat, lon }: Position): Point => ({
    x: x + width / 2 + (mercatorX(lon) - mercatorX(CHANNEL.lon)) * worldPx,
    y: y + height / 2 + (mercatorY(lat) - mercatorY(CHANNEL.lat)) * worldPx,
  });
}

/** Every colour that the ENC has within `radius` of a point on the page. */
export function encColours(page: Page, point: Point, radius = 1) {
  return page.locator('canvas.enc').evaluate(
    (canvas: HTMLCanvasElement, { x, y, radius }) => {
      const box = canvas.getBoundingClientRect();
      const { data } = canvas
        .getContext('2d')!
        .getImageData(x - box.x - radius, y - box.y - radius, 2 * radius, 2 * radius);
      const hex = (i: number) => [0, 1, 2].map((c) => data[i + c]!.toString(16).padStart(2, '0')).join('');
      return [...new Set(Array.from({ length: data.length / 4 }, (_, i) => `#${hex(4 * i)}`))];
    },
    { ...point, radius },
  );
}

export const expectColour = (page: Page, point: Point, colour: string, radius?: number) =>
  eventually(() => encColours(page, point, radius)).toContain(colour);
