import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonLines } from '../../../electron/cli/json-lines';

test('its lines read back as JSON.stringify’s do', () => {
  const decimal = fc.tuple(fc.integer(), fc.constantFrom(1, 10, 1e7)).map(([whole, scale]) => whole / scale);
  const text = fc.oneof(fc.constant('same'), fc.string({ unit: 'binary' }));
  const value = fc.oneof(
    decimal,
    fc.constantFrom(NaN, Infinity, 1e21, -3e9 - 0.5),
    fc.maxSafeInteger(),
    text,
    fc.boolean(),
    fc.constant(null),
    fc.record({ day: decimal }),
  );
  const often = fc.constantFrom(null, true, 7, 12.5, 'same');
  const alike = fc.record({ a: often, bb: often, ccc: often, d: often }, { requiredKeys: ['d'] });
  const property = fc.property(
    fc.array(fc.oneof(fc.dictionary(fc.stringMatching(/^[a-z]{1,20}$/), value, { minKeys: 1 }), alike), {
      size: 'medium',
    }),
    (objects) => {
      const lines = new JsonLines();
      for (const object of objects) {
        for (const [key, field] of Object.entries(object)) lines.field(key, field);
        lines.endLine();
      }
      const written = Buffer.from(lines.take()).toString().split('\n').slice(0, -1);
      expect(written.map((line) => JSON.parse(line))).toEqual(JSON.parse(JSON.stringify(objects)));
    },
  );
  fc.assert(property, { seed: 13, numRuns: 60 });
});

test.each([
  [8.829168333333334, '8.8291683'],
  [-0.00000166666, '-0.0000017'],
  [179.99999996, '180'],
  [13.8, '13.8'],
])('%d is rounded to seven decimals', (lon, written) => {
  const lines = new JsonLines();
  lines.field('lon', lon);
  lines.endLine();
  expect(Buffer.from(lines.take()).toString()).toBe(`{"lon":${written}}\n`);
});

test('it grows for more than its first buffer holds', () => {
  const lines = new JsonLines();
  for (let n = 0; n < 100_000; n++) {
    lines.field('mmsi', 200_000_000 + n);
    lines.endLine();
  }
  expect(Buffer.from(lines.take()).toString().split('\n').at(-2)).toBe('{"mmsi":200099999}');
});
