import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, cellsFrom, digestAt, findPlainCells, splitCells } from '../../../shared/log/csv/cells';
import { asciiBytes } from '../../../shared/nmea/text';

const textsOf = (cells) => cells && Array.from({ length: cells.count }, (_, at) => cellAt(cells, at));

test('the quick way gives the same cells, and leaves quotes to the slow way', () => {
  const anyRow = fc.string({ unit: fc.constantFrom('a', '1', ',', ';', '\t', ' ', '"'), maxLength: 14 });
  for (const row of fc.sample(anyRow, { seed: 1, numRuns: 500 })) {
    for (const separator of [',', ';', '\t']) {
      const text = `x\n${row}\n"`;
      const quick = (wanted) => {
        const found = { ...cellsFrom([]), text };
        return findPlainCells(found, asciiBytes(text), 2, 2 + row.length, separator, wanted) ? found : null;
      };
      const cells = splitCells(row, separator) ?? [];
      const quoted = row.includes('"');
      expect(textsOf(cellsFrom(cells))).toEqual(cells);
      expect(textsOf(quick(Infinity))).toEqual(quoted ? null : cells);
      expect(textsOf(quick(1))).toEqual(
        row.split(separator)[0].includes('"') ? null : splitCells(row.split(separator)[0], separator),
      );
    }
  }
});

test('a digest tells a change in the cells, but not in the spaces round them', () => {
  const digestOf = (...cells) => digestAt(cellsFrom(cells), [0, 2]);
  expect(digestOf(' ELISE\u00a0', 'x', '70 ')).toBe(digestOf('ELISE', 'y', '70'));
  expect(digestOf('ELISE', 'x', '71')).not.toBe(digestOf('ELISE', 'x', '70'));
});
