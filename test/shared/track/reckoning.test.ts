import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wrap180 } from '../../../shared/geo/angle';
import { clamp, MPS_PER_KNOT } from '../../../shared/geo/units';
import { polar, velocityOf } from '../../../shared/geo/vector';
import { missM, mostMissM, startReckoning } from '../../../shared/track/reckoning';

const within = (most: number) => fc.integer({ min: -1e6, max: 1e6 }).map((step) => (most * step) / 1e6);

test('the quick bound on a miss is never under the miss', () => {
  const place = fc.record({ lat: within(90), lon: within(180), time: fc.constant(0) });
  const motion = fc.record({ sog: within(50).map(Math.abs), cog: within(360).map(Math.abs) });
  const step = fc.tuple(within(0.1), within(0.1), within(600_000));
  fc.assert(
    fc.property(place, motion, step, (from, going, [north, east, time]) => {
      const reckoning = startReckoning(from, going);
      const fix = { lat: clamp(from.lat + north, -90, 90), lon: wrap180(from.lon + east), time };
      expect(mostMissM(reckoning, fix)).toBeGreaterThanOrEqual(missM(reckoning, fix) - 1e-6);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test('a velocity is the same whether or not its course is in tenths', () => {
  const courses = Array.from({ length: 8000 }, (_, step) => (step - 400) / 20);
  for (const course of [...courses, NaN, 1e12])
    expect(velocityOf(course, 12.3)).toEqual(polar(course, 12.3 * MPS_PER_KNOT));
});
