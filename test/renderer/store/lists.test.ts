import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SETTLE_MS, steadyOrder } from '../../../renderer/store/steady-order';
import { sortTargets, targetSearch } from '../../../renderer/store/target-order';
import { aTarget } from '../paint/frames';

/** Capitals are dangerous. */
const ranked = (letters: string) =>
  letters.split('').map((c) => ({ id: c.toLowerCase(), tier: c < 'a' ? 0 : 1 }));
const shown = (letters: string) => ({ ids: letters.split(''), differsSince: null });

describe('a steady order', () => {
  test.each([
    ['keeps two rows that have just changed rank', 'ab', 'BA', false, 'ab'],
    ['puts a newcomer in her place at once', 'ab', 'CAB', false, 'cab'],
    ['lifts a ship that becomes dangerous at once', 'ab', 'Ba', false, 'ba'],
    ['drops a row at once', 'abc', 'AC', false, 'ac'],
    ['moves and drops nothing under the pointer', 'ab', 'CB', true, 'abc'],
  ])('%s', (_, before, wanted, held, after) => {
    expect(steadyOrder(shown(before), ranked(wanted), 0, held).ids.join('')).toBe(after);
  });

  test('does not follow a ranking that flickers', () => {
    let order = steadyOrder(shown(''), ranked('AB'), 0, false);
    for (let second = 1; second < 60; second++) {
      order = steadyOrder(order, ranked(second % 3 ? 'BA' : 'AB'), second * 1000, false);
      expect(order.ids).toEqual(['a', 'b']);
    }
  });

  test('never leaves a ship out, and comes to any ranking that lasts', () => {
    const letters = fc.shuffledSubarray('abcdefg'.split('')).map((some) => some.join(''));
    const property = fc.property(letters, letters, (before, wanted) => {
      const first = steadyOrder(shown(before), ranked(wanted), 0, false);
      expect(first.ids.toSorted()).toEqual(wanted.split('').sort());
      expect(steadyOrder(first, ranked(wanted), SETTLE_MS, false).ids.join('')).toBe(wanted);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('all targets', () => {
  const targets = [
    aTarget({ id: 1, name: null, mmsi: 2_320_001, tcpaS: null }),
    aTarget({ id: 2, name: 'ELISE', callSign: 'PD1234', tcpaS: 600 }),
    aTarget({ id: 3, name: 'ALBA', tcpaS: -5 }),
    aTarget({ id: 4, name: 'STOUR', tcpaS: 60 }),
  ];

  test.each([
    ['name', false, [3, 2, 4, 1]],
    ['name', true, [4, 2, 3, 1]],
    ['tcpaS', false, [4, 2, 1, 3]],
  ] as const)(
    'sort by %s (descending: %s), with the unknown and the past last',
    (column, descending, ids) => {
      expect(sortTargets(targets, { column, descending }).map(({ id }) => id)).toEqual(ids);
    },
  );

  test.each([
    [' lis', [2]],
    ['pd12', [2]],
    ['00232', [1]],
    ['.*', []],
  ])('are searched for "%s"', (query, ids) => {
    expect(targets.filter(targetSearch(query)).map(({ id }) => id)).toEqual(ids);
  });
});
