import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bareReportEnd, lineEnd, quickLineEnd } from '../../../shared/log/lines';
import { bareLine, readLogLine } from '../../../shared/log/log-line';
import { asciiBytes } from '../../../shared/nmea/text';

const dialect = { dateOrder: 'day-first', rawAis: false, rawFixes: false } as const;
const piece = fc.constantFrom(
  '!AIVDM,',
  '1,1,,A,',
  '12vg2',
  '*2E',
  '*',
  '\r',
  '\n',
  ' ',
  '\\c:1*00\\',
  '\xff',
);
const anyText = fc
  .tuple(fc.array(piece, { maxLength: 3 }), fc.array(piece, { maxLength: 2 }), fc.array(piece))
  .map(([body, trail, rest]) => ['!AIVDM,', ...body, '*2E', ...trail, '\n', ...rest].join(''));

test('the quick ways through a line agree with the careful ones', () => {
  const read = fc.sample(anyText, { seed: 3, numRuns: 2000 }).map((text) => {
    const bytes = asciiBytes(text);
    const words = new DataView(bytes.buffer);
    const end = lineEnd(bytes, 0);
    expect(quickLineEnd(bytes, words, 0)).toBe(end);
    return { bytes, end, bareEnd: bareReportEnd(bytes, words, 0) };
  });
  const bare = read.filter(({ bareEnd }) => bareEnd >= 0);
  expect(bare.length).toBeGreaterThan(100);
  for (const { bytes, end, bareEnd } of bare) {
    expect(bareLine(bytes.subarray(0, bareEnd))).toEqual(readLogLine(bytes, 0, end, dialect));
  }
});
