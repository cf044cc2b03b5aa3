import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pxBetween, towards } from '../../../renderer/paint/projection';
import { orientationFor } from '../../../renderer/radar/orientation';
import { radarProjection, radarRadiusPx } from '../../../renderer/radar/radar-projection';
import { distanceM } from '../../../shared/geo/plane';
import { off } from '../../support/sea';
import { anOwnShip } from '../paint/frames';

test('range and bearing are true on the radar view, anywhere and any way up', () => {
  const size = { width: 900, height: 700 };
  const direction = fc.integer({ min: 0, max: 359 });
  const centres = fc.record({
    lat: fc.integer({ min: -85, max: 85 }),
    lon: fc.constantFrom(-180, 3, 179.99),
  });
  fc.assert(
    fc.property(
      centres,
      direction,
      direction,
      fc.constantFrom(0.25, 6, 48),
      (centre, up, bearing, rangeNm) => {
        const radar = radarProjection(centre, up, rangeNm, size);
        const ship = off(centre, bearing, rangeNm / 2);
        const expected = towards({ x: 450, y: 350 }, bearing - up, radarRadiusPx(size) / 2);
        expect(pxBetween(radar.toScreen(ship), expected)).toBeLessThan(0.01);
        expect(distanceM(radar.toPosition(expected), ship)).toBeLessThan(0.1);
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['head-up', {}, 'head-up'],
  ['head-up', { heading: null }, 'course-up'],
  ['head-up', { heading: null, cog: null }, 'north-up'],
  ['course-up', {}, 'course-up'],
  ['north-up', {}, 'north-up'],
] as const)('%s with %o gives %s', (wanted, own, expected) => {
  expect(orientationFor(wanted, anOwnShip(own))).toBe(expected);
});
