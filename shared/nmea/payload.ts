// Takes the packed bits out of the sentences that carry them: VDM, VDO and TTD.

import { fieldEnd, fieldStart, integerField, textField, type Fields } from './fields';
import { expireFragments, joinFragment, type Fragments } from './fragments';
import { unpack, type Bits } from './six-bit';
import { asciiBytes, asciiText, hexValue, ZERO } from './text';

/** Each starts with the number of parts, this part's number and a sequence id. The fill follows the payload. */
export interface Carrier {
  readonly payloadField: number;
  readonly radix: number;
}

/** The radio channel comes ahead of the payload. */
export const VDM: Carrier = { payloadField: 5, radix: 10 };
export const TTD: Carrier = { payloadField: 4, radix: 16 };

/** One or two digits; otherwise 0, which no part has. */
function partField(fields: Fields, field: number, radix: number): number {
  const start = fieldStart(fields, field);
  const end = fieldEnd(fields, field);
  if (end - start > 2) return 0;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = hexValue(fields.bytes[at]!);
    if (digit < 0 || digit >= radix) return 0;
    value = value * radix + digit;
  }
  return value;
}

function fillOf(fields: Fields, field: number): number | null {
  const start = fieldStart(fields, field);
  const length = fieldEnd(fields, field) - start;
  // Nearly every message ends on a whole character.
  if (length === 0 || (length === 1 && fields.bytes[start] === ZERO)) return 0;
  return integerField(fields, field, 0, 7);
}

/** Fills `bits` and answers null, or says why there is no whole payload yet. */
export function readPayload(
  bits: Bits,
  fields: Fields,
  { payloadField, radix }: Carrier,
  fragments: Fragments,
  origin: string,
  time: number,
): 'malformed' | 'fragment' | 'pending' | null {
  const parts = partField(fields, 1, radix);
  const part = partField(fields, 2, radix);
  const fill = fillOf(fields, payloadField + 1);
  if (part < 1 || part > parts || fill === null || fields.count <= payloadField) return 'malformed';
  const start = fieldStart(fields, payloadField);
  const end = fieldEnd(fields, payloadField);
  if (!unpack(bits, fields.bytes, start, end)) return 'malformed';

  if (parts > 1) {
    const sequenceAndChannel = asciiText(fields.bytes, fieldStart(fields, 3), start);
    const key = `${textField(fields, 0)},${parts},${sequenceAndChannel}${origin}`;
    const joined = joinFragment(
      fragments,
      { key, part, parts, payload: textField(fields, payloadField) },
      time,
    );
    if (joined === 'pending') return joined;
    if (joined === 'orphan') return 'fragment';
    unpack(bits, asciiBytes(joined.whole), 0, joined.whole.length);
  } else if (fragments.open.size > 0) expireFragments(fragments, time);
  bits.length -= fill;
  return null;
}
