import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeHdt, tagBlock } from '../../../shared/nmea/encode';
import { Framer } from '../../../shared/nmea/framer';
import { LONGEST_LINE_BYTES, splitLine } from '../../../shared/nmea/line';
import { asciiBytes, asciiText } from '../../../shared/nmea/text';

const HDT = encodeHdt(10);
const TAGGED = tagBlock({ s: 'GP0001', c: 1700000000 }) + encodeHdt(20);

function frame(...datagrams: string[]) {
  const heard = { lines: [] as string[], noise: 0 };
  const framer = new Framer(
    (line) => heard.lines.push(asciiText(line)),
    () => heard.noise++,
  );
  for (const datagram of datagrams) {
    framer.push(asciiBytes(datagram));
    framer.flush();
  }
  return heard;
}

test('lines survive any line end, or none, and a cut anywhere', () => {
  const gap = fc.constantFrom('\r\n', '\n', '\r', '');
  const stream = fc.array(fc.tuple(gap, fc.constantFrom(HDT, TAGGED)));
  fc.assert(
    fc.property(stream, fc.nat(), (parts, at) => {
      const text = parts.flat().join('');
      const cut = at % (text.length + 1);
      expect(frame(text.slice(0, cut), text.slice(cut))).toEqual({
        lines: parts.map(([, line]) => line),
        noise: 0,
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('IEC 61162-450 headers are removed, wherever they come', () => {
  const header = 'UdPbC\0';
  const heard = frame(header + TAGGED, `${header}${TAGGED}\r\n${header}${HDT}${header}${HDT}`);
  expect(heard).toEqual({ lines: [TAGGED, TAGGED, HDT, HDT], noise: 0 });
});

test('a binary datagram is noise, whatever is in it', () => {
  expect(frame(`RaUdP\0${HDT}\r\n`, HDT)).toEqual({ lines: [HDT], noise: 1 });
});

test.each([LONGEST_LINE_BYTES - 5, LONGEST_LINE_BYTES * 10])(
  'a sentence after %i bytes of noise is kept',
  (length) => {
    const { lines, noise } = frame('x'.repeat(length) + HDT);
    expect(lines).toEqual([HDT]);
    expect(noise).toBeGreaterThan(0);
  },
);

test('a line gives up its doubled tags, whatever their checksums, and the text round them', () => {
  const text = `noon \\g:1-2-77,s:pier*00\\\\c:1700000000123*00\\${HDT},later`;
  const line = splitLine(asciiBytes(text));
  expect(line.tags).toEqual({ time: 1700000000123, source: 'pier', group: { part: 1, parts: 2, id: 77 } });
  expect([text.slice(0, line.before), asciiText(line.sentence!), text.slice(line.after)]).toEqual([
    'noon ',
    HDT,
    ',later',
  ]);
  expect(splitLine(asciiBytes(TAGGED)).tags?.time).toBe(1700000000000);
});

test('a cut sentence does not take the next with it', () => {
  expect(asciiText(splitLine(asciiBytes(`$GPRMC,12${HDT}`)).sentence!)).toBe(HDT);
});
