// Sound input, made unsound.

import fc from 'fast-check';
import { withChecksum } from '../../shared/nmea/encode';
import { asciiText } from '../../shared/nmea/text';

const MARKS = '\n\r\0\x1a\x1e"\\*,.-$!{<>&0189e';

const insertion = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom('', ...MARKS.split(''), '9'.repeat(400), '1e999', '&#0;') },
  fc.uint8Array({ maxLength: 4 }).map((bytes) => asciiText(bytes)),
);

/** With pieces cut out and others put in. Each character is a byte. */
export function edited(sound: string, ...words: string[]) {
  const put = words.length > 0 ? fc.oneof(insertion, fc.constantFrom(...words)) : insertion;
  const edit = fc.tuple(fc.nat(sound.length), fc.oneof(fc.nat(1), fc.nat(12)), put);
  return fc
    .array(edit, { minLength: 1, maxLength: 6 })
    .map((edits) =>
      edits.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), sound),
    );
}

/** With bytes changed where they lie, which leaves a binary file's offsets good; and perhaps cut short. */
export function scratched(sound: Uint8Array, firstBytes = sound.length) {
  const change = fc.tuple(
    fc.nat(firstBytes - 1),
    fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from(MARKS))),
  );
  const cut = fc.oneof({ weight: 3, arbitrary: fc.constant(sound.length) }, fc.nat(sound.length));
  return fc.tuple(fc.array(change, { minLength: 1, maxLength: 6 }), cut).map(([changes, length]) => {
    const bytes = Buffer.from(sound);
    for (const [at, byte] of changes) bytes[at] = byte;
    return bytes.subarray(0, length);
  });
}

const EDGES = [0, 1, -1, 1e-9, 0.001, 20, 89, -89, 90, -90, 100, 180, -180, 240, 360, 1000, 2 ** 53, 1e308];
const oddValue = fc.oneof(
  fc.constantFrom(...EDGES, undefined, null, true, '', '__proto__', [], {}),
  fc.jsonValue({ maxDepth: 1 }),
);

/** Still JSON, with some values replaced. Most are numbers put at an edge, which may well pass validation. */
function altered(sound: object) {
  const values: unknown[] = [];
  JSON.stringify(sound, (_, value: unknown) => (values.push(value), value));
  const numbers = values.flatMap((value, place) => (typeof value === 'number' ? [place] : []));
  const anyChange = fc.tuple(fc.integer({ min: 1, max: values.length - 1 }), oddValue);
  const edgeChange = () => fc.tuple(fc.constantFrom(...numbers), fc.constantFrom(...EDGES));
  const change =
    numbers.length > 0
      ? fc.oneof({ weight: 4, arbitrary: edgeChange() }, { weight: 1, arbitrary: anyChange })
      : anyChange;
  return fc.array(change, { minLength: 1, maxLength: 2 }).map((changes) => {
    const replacements = new Map<number, unknown>(changes);
    let place = -1;
    return JSON.stringify(sound, (_, value: unknown) =>
      replacements.has(++place) ? replacements.get(place) : value,
    );
  });
}

/** JSON that is damaged in its values or, less often, in its syntax. */
export function damagedJson(sound: object) {
  return fc.oneof({ weight: 4, arbitrary: altered(sound) }, edited(JSON.stringify(sound)));
}

/** One damaged sentence in 256 has a good checksum all the same, and no reader could tell. */
export function slipsPastChecksum(bytes: Uint8Array, sent: readonly string[]) {
  const text = /^[^*]*\*../s.exec(asciiText(bytes))?.[0] ?? '';
  return !sent.includes(text) && withChecksum(text.slice(0, -3)).toUpperCase() === text.toUpperCase();
}
