// How often the pass that really happened fell inside the margin given with each DCPA before it.
//   npm run bench -- margin LOG...

import { basename } from 'node:path';
import { formatDistance } from '../../shared/geo/format';
import { METRES_PER_NM } from '../../shared/geo/units';
import { DEFAULT_LIMITS } from '../../shared/protocol/settings';
import { realPasses, sailVoyage } from './voyage';

const WITHIN_M = 2 * METRES_PER_NM;
const AHEAD_MS = DEFAULT_LIMITS.tcpaMin * 60_000;

function summary(trials: { inside: boolean; marginM: number }[]) {
  const share = (100 * trials.filter(({ inside }) => inside).length) / trials.length;
  const median = trials.map(({ marginM }) => marginM).sort((a, b) => a - b)[trials.length >> 1] ?? 0;
  return `${share.toFixed(0)}% of ${trials.length} predictions; median margin ${formatDistance(median / METRES_PER_NM)}`;
}

const all = [];
for (const file of process.argv.slice(2)) {
  const voyage = await sailVoyage(file, DEFAULT_LIMITS);
  const passes = realPasses(voyage, WITHIN_M);
  const trials = passes.flatMap((pass) =>
    voyage.ships
      .get(pass.id)!
      .predictions.filter(({ time }) => time < pass.time && time >= pass.time - AHEAD_MS)
      .map(({ dcpaM, marginM }) => ({ inside: Math.abs(dcpaM - pass.distanceM) <= marginM, marginM })),
  );
  all.push(...trials);
  console.log(`${basename(file)}, ${passes.length} passes: ${summary(trials)}`);
}
console.log(`In all: ${summary(all)}`);
