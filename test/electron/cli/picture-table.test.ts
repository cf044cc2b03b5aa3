import { expect, test } from 'vitest';
import { arcsInWords } from '../../../electron/cli/picture-table';
import type { Arc } from '../../../shared/geo/angle';

// prettier-ignore
test.each<[Arc[], string]>([
  [[], 'none'],
  [[[0, 360]], 'all'],
  [[[0, 20.7], [90.2, 120.9], [300.1, 360]], '091° to 120°, 301° to 020°'],
  [[[10.2, 10.8]], 'none'],
  [[[10.2, 10.8], [40, 50]], '040° to 050°'],
  [[[179.6, 180.4]], '180°'],
])('the safe courses %j read as %s', (arcs, words) => {
  expect(arcsInWords(arcs)).toBe(words);
});
