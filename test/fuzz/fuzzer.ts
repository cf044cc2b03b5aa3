// The one way in which a parser is fuzzed: a fixed few cases in `npm test`, and as many as fit in `npm run fuzz`.

import { createContext, Script } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../electron/host/input-error';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const LENGTH_MS = 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
/** Each case takes milliseconds. */
const HUNG_AFTER_MS = 20_000;
const SHRINKING_MS = 60_000;

const [CALL, CALLER] = [new Script('work()'), createContext()];

/** No timer can end a loop that never yields, but a script's time-out can. */
function unlessHung<Result>(work: () => Result) {
  return CALL.runInContext(Object.assign(CALLER, { work }), { timeout: HUNG_AFTER_MS }) as Result;
}

/** The only failure that a reader is allowed. */
export function isRefusal(error: unknown) {
  return error instanceof InputError && !error.message.includes('\n');
}

/** `read` asserts what must hold of an input, and gives false or throws an InputError if it was refused. */
export function fuzz<Input>(
  name: string,
  cases: number,
  inputs: fc.Arbitrary<Input>,
  read: (input: Input) => Promise<boolean | void> | boolean | void,
) {
  test(`${name}`, { timeout: LENGTH_MS + 2 * SHRINKING_MS }, async ({ annotate }) => {
    const count = { tried: 0, read: 0 };
    const property = fc.asyncProperty(fc.noBias(inputs), async (input) => {
      count.tried++;
      try {
        if ((await unlessHung(() => read(input))) !== false) count.read++;
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    });
    const length = LENGTH_MS
      ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: LENGTH_MS }
      : { numRuns: cases };
    await fc.assert(property, { seed: SEED, timeout: HUNG_AFTER_MS, ...length });
    // Input that is always turned away at the door tests nothing behind it.
    expect(count.read).toBeGreaterThan(0);
    if (LENGTH_MS) await annotate(`${count.tried} cases, of which ${count.read} were read`);
  });
}

/** No number anywhere in it is NaN or infinite, and no position is off the globe. */
export function expectSound(value: unknown) {
  const faults: string[] = [];
  JSON.stringify(value, (key, item: unknown) => {
    const most = { lat: 90, lon: 180 }[key] ?? Number.MAX_VALUE;
    if (typeof item === 'number' && !(Math.abs(item) <= most)) faults.push(`${key}: ${item}`);
    return item;
  });
  expect(faults).toEqual([]);
}
