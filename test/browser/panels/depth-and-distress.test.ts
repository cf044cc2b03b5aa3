import { expect, test } from 'vitest';
import { withChecksum } from '../../../shared/nmea/encode';
import { aWatch, button, expectCount, expectText, type } from './bridge';

test('depth and wind are shown, the shallow-water alarm is set, and a distress call is ended', async () => {
  const { page, plotter } = await aWatch([], { viewport: { width: 1024, height: 700 }, program: true });
  const barHeight = async () => (await page.locator('.top-bar').boundingBox())!.height;
  const withoutThem = await barHeight();
  plotter.transmit(() => ['$SDDPT,4.0,-1.5', '$WIMWV,300,R,24,N,A'].map(withChecksum));
  await expectText(
    page.locator('.readouts'),
    /Below keel2\.5 m.*True wind 20\.8 kn 270°.*Apparent 24\.0 kn 60° port/,
  );

  await page.locator('.tab[title=Guard]').click();
  await page.getByRole('switch', { name: /Shallow-water alarm/ }).click();
  await type(page, 'Alarm at less than', '3,5');
  await expectText(
    page.locator('.strip'),
    /Shallow water.*2\.5 m below the keel; the alarm is set at 3\.5 m/,
  );

  plotter.send([withChecksum('$CDDSC,12,2359901300,12,05,00,1502602110,1159,,,S,')]);
  await expectText(page.locator('.strip'), /Mayday, 235990130.*Sinking, about 2\.\d+ NM/);
  await button(page, 'End this alarm').click();
  await button(page, 'End it?').click();
  await expectCount(button(page, 'End this alarm'), 0);
  expect(await barHeight()).toBe(withoutThem);

  const depthNow = page.locator('.figure', { hasText: 'Depth now' });
  await expectText(depthNow, /2\.5 m/);
  plotter.signal('SIGKILL');
  await expectText(depthNow, /^\D+$/);
});
