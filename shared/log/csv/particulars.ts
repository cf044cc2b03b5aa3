// What a row says of the ship herself. Whatever is not there stays null.

import type { Dimensions } from '../../ais/message';
import { numberIn } from '../json-ais';
import { cellAt, identifierOf, measureAt } from './cells';
import { shipTypeOf } from './codes';
import type { Field, Table } from './columns';

export interface RowParticulars {
  readonly name: string | null;
  readonly callSign: string | null;
  readonly imo: number | null;
  readonly shipType: number | null;
  readonly dimensions: Dimensions | null;
  readonly draughtM: number | null;
  readonly destination: string | null;
}

const SIZES = ['length', 'width', 'toBow', 'toStern', 'toPort', 'toStarboard'] as const;
const FIELDS: readonly Field[] = ['name', 'callSign', 'imo', 'shipType', 'draught', 'destination', ...SIZES];

const NOTHING = /^(?:unknown|undefined|null|none|nan|n\/?a|#n\/a|\\n|-+)$/i;

export function readParticulars(cells: readonly string[], { columns, factors }: Table): RowParticulars {
  return {
    name: textOf(cellAt(cells, columns.name)),
    callSign: textOf(cellAt(cells, columns.callSign)),
    imo: numberIn(identifierOf(cellAt(cells, columns.imo)), 1, 2 ** 30 - 1),
    shipType: shipTypeOf(cellAt(cells, columns.shipType)),
    dimensions: dimensionsOf((field) =>
      Math.round(numberIn(measureAt(cells, columns[field], factors[field]), 0, 1022) ?? 0),
    ),
    draughtM: numberIn(measureAt(cells, columns.draught, factors.draught), 0.1, 25.5),
    destination: textOf(cellAt(cells, columns.destination)),
  };
}

/** Tells whether they have changed without reading them: FNV-1a, cut to a small integer. */
export function particularsDigest(cells: readonly string[], { columns }: Table): number {
  let digest = 0;
  for (const field of FIELDS) {
    const cell = cellAt(cells, columns[field]);
    for (let at = 0; at < cell.length; at++) digest = Math.imul(digest ^ cell.charCodeAt(at), 0x01000193);
    digest = Math.imul(digest, 0x01000193);
  }
  return digest >>> 2;
}

/** Plain spaces, and plain forms of wide letters and the like. */
function textOf(cell: string): string | null {
  const text = /[^ -~]/.test(cell)
    ? cell
        .normalize('NFKC')
        .replace(/[\s\p{C}]+/gu, ' ')
        .trim()
    : cell;
  return text === '' || NOTHING.test(text) ? null : text;
}

/** With only a length and a width, the antenna's place is unknown, which AIS says with two zeros. */
function dimensionsOf(metres: (field: Field) => number): Dimensions | null {
  const [toBowM, toSternM] = [metres('toBow'), metres('toStern')];
  if (toBowM + toSternM > 0) {
    return { toBowM, toSternM, toPortM: metres('toPort'), toStarboardM: metres('toStarboard') };
  }
  const [lengthM, widthM] = [metres('length'), metres('width')];
  return lengthM + widthM > 0 ? { toBowM: 0, toSternM: lengthM, toPortM: 0, toStarboardM: widthM } : null;
}
