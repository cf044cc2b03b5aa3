// A table of ships' names, types and sizes by MMSI, for an archive that lacks them.

import { numberIn } from '../../input/json-ais';
import type { SuppliedParticulars } from '../../protocol/journal';
import { eachLine } from '../lines';
import { identifierAt, SEPARATORS, splitCells, type Cells } from './cells';
import { tableOf, type Table } from './columns';
import { readParticulars } from './particulars';
import { MAX_TITLE_LINES } from './table-dialect';
import type { PlacedTable } from './table-types';

/** The table that begins in these lines, or why there is none, in words that follow the file's name. */
export function findParticularsTable(head: Uint8Array): PlacedTable | string {
  let lacking = 'MMSI';
  for (const [start, end] of [...eachLine(head)].slice(0, MAX_TITLE_LINES)) {
    const line = new TextDecoder().decode(head.subarray(start, end)).replace(/^\s*#\s*/, '');
    for (const separator of /mmsi/i.test(line) ? SEPARATORS : []) {
      const table = tableOf(splitCells(line, separator) ?? [], separator);
      const { mmsi, length, toBow } = table.columns;
      if (mmsi === undefined) continue;
      if ((length ?? toBow) !== undefined) return { ...table, body: end };
      lacking = 'length';
    }
  }
  return `has no ${lacking} column that Searoom recognises. Head its columns like MMSI,Length,Beam`;
}

/** Null if the row names no ship, or says nothing of her. */
export function suppliedInRow(cells: Cells, table: Table): SuppliedParticulars | null {
  const mmsi = numberIn(identifierAt(cells, table.columns.mmsi), 1, 999_999_999);
  const said = readParticulars(cells, table, 'class-b');
  if (mmsi === null || !said) return null;
  return { mmsi, name: said.name, shipType: said.shipType, dimensions: said.dimensions };
}
