// `npm run fuzz [-- SEED [SECONDS [FILE]]]`: each fuzzer for that long, on other input than `npm test` gives it.

import { randomInt } from 'node:crypto';
import { attempt, installAndBuild } from '../../.ci/setup.mjs';

const [seed = String(randomInt(2 ** 31)), seconds = '20', file = ''] = process.argv.slice(2);
if (!/^\d+$/.test(seed) || !(Number(seconds) > 0)) {
  console.error('Usage: npm run fuzz -- [SEED [SECONDS [FILE]]], as in npm run fuzz -- 7 60 charts');
  process.exit(2);
}

installAndBuild();
console.log(`Seed ${seed}, ${seconds} s for each fuzzer.`);
Object.assign(process.env, { FUZZ_SEED: seed, FUZZ_SECONDS: seconds });
const passed = attempt('npx', 'vitest', 'run', `test/fuzz/${file}`, '--reporter=verbose', '--maxWorkers=1');
process.exit(passed ? 0 : 1);
