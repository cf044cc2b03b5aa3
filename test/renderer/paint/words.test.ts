import { expect, test } from 'vitest';
import { formatScale, roundDistanceNm } from '../../../renderer/paint/measures';
import { NAUTICAL } from '../../../shared/geo/format';

test.each([
  [1852, 'nm', '1 NM'],
  [9000, 'nm', '2 NM'],
  [100, 'nm', '0.05 NM'],
  [9000, 'km', '5 km'],
  [250, 'km', '0.2 km'],
] as const)('a scale of at most %d m in %s is %s', (mostM, distance, words) => {
  const units = { ...NAUTICAL, distance };
  expect(formatScale(roundDistanceNm(mostM, units), units)).toBe(words);
});
