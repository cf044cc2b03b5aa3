// What a row says of the ship herself. Whatever is not there stays null.

import type { Dimensions } from '../../ais/message';
import { cleanText } from '../../input/clean-text';
import { numberIn } from '../../input/json-ais';
import type { Particulars } from '../../protocol/observation';
import { cellAt, identifierAt, measureAt, type Cells } from './cells';
import { shipTypeOf } from './codes';
import type { Field, Table } from './columns';
import type { Sender } from './row';

const SIZES = ['length', 'width', 'toBow', 'toStern', 'toPort', 'toStarboard'] as const;
const FIELDS: readonly Field[] = ['name', 'callSign', 'imo', 'shipType', 'draught', 'destination', ...SIZES];

const NOTHING = /^(?:unknown|undefined|null|none|nan|n\/?a|#n\/a|\\n|-+)$/i;

/** Null if the row says nothing of her. Only class A ships send an IMO number and a voyage. */
export function readParticulars(
  cells: Cells,
  { columns, factors }: Table,
  sender: Sender,
): Particulars | null {
  const classA = sender === 'class-a';
  const name = textOf(cellAt(cells, columns.name));
  const callSign = textOf(cellAt(cells, columns.callSign));
  const imo = classA ? numberIn(identifierAt(cells, columns.imo), 1, 2 ** 30 - 1) : null;
  const shipType = shipTypeOf(cellAt(cells, columns.shipType));
  const dimensions = dimensionsOf((field) =>
    Math.round(numberIn(measureAt(cells, columns[field], factors[field]), 0, 1022) ?? 0),
  );
  const voyage = classA
    ? {
        draughtM: numberIn(measureAt(cells, columns.draught, factors.draught), 0.1, 25.5),
        destination: textOf(cellAt(cells, columns.destination)),
        eta: null,
      }
    : null;
  const anything =
    name ?? callSign ?? imo ?? shipType ?? dimensions ?? voyage?.draughtM ?? voyage?.destination ?? null;
  return anything === null
    ? null
    : { name, callSign, imo, shipType, dimensions, motherMmsi: null, voyage, aid: null };
}

/** The columns that they come from. */
export function particularsColumns({ columns }: Table): number[] {
  return FIELDS.flatMap((field) => columns[field] ?? []);
}

function textOf(cell: string): string | null {
  const text = cleanText(cell);
  return text === null || NOTHING.test(text) ? null : text;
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
