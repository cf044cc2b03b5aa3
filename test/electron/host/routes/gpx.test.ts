import { expect, test } from 'vitest';
import { readGpx } from '../../../../electron/host/routes/read-gpx';
import { writeGpx } from '../../../../electron/host/routes/write-gpx';

const waypoints = [
  { lat: 50.1234567, lon: -1.5, name: 'Île <Verte> & “Co”' },
  { lat: -0.0000001, lon: 179.9, name: '007' },
  { lat: 51, lon: 2, name: '' },
];
const route = { name: 'Outward', waypoints };
const track = {
  name: 'Sunday',
  segments: [[{ lat: 1, lon: 2, time: Date.UTC(2024, 5, 21) }], [{ lat: 3, lon: 4, time: null }]],
};
const written = writeGpx({
  routes: [{ ...route, id: 'a' }],
  tracks: [{ ...track, id: 'b' }],
  marks: waypoints,
});
const everything = { routes: [route], tracks: [track], marks: waypoints, problems: [] };
const read = (text: string) => readGpx(Buffer.from(text));

test('what is written is GPX 1.1, in the schema’s order', () => {
  expect(written).toMatch(
    /^<\?xml[^\n]*\n<gpx version="1.1" creator="Searoom" xmlns="http:\/\/www.topografix.com\/GPX\/1\/1">.*<wpt .*<rte>.*<trk>.*<\/gpx>\n$/s,
  );
});

test.each<[string, Buffer]>([
  ['as written', Buffer.from(written)],
  ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${written.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', Buffer.from(`\ufeff${written}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${written}`, 'utf16le').swap16()],
  [
    'in a Windows code page',
    Buffer.from(written.replaceAll('“', '&#8220;').replaceAll('”', '&#x201d;'), 'latin1'),
  ],
  ['with a prefix', Buffer.from(written.replace(/<(\/?)(?=\w)/g, '<$1g:'))],
  [
    'with single quotes and decimal commas',
    Buffer.from(written.replace(/(lat|lon)="(.*?)\.(.*?)"/g, "$1='$2,$3'")),
  ],
  [
    'with CDATA, extensions and times with no zone',
    Buffer.from(
      written
        .replace('Outward</name>', '<![CDATA[Outward]]></name><extensions><o:name>x</o:name></extensions>')
        .replace('.000Z', ''),
    ),
  ],
])('it is read back %s', (_, bytes) => {
  expect(readGpx(bytes)).toEqual(everything);
});

test('a day that never was is no time', () => {
  expect(read(written.replace('2024-06-21', '2024-02-30')).tracks[0]?.segments[0]?.[0]?.time).toBeNull();
});

test('a route with a bad waypoint is left out whole, and says so', () => {
  const { routes, marks, problems } = read(written.replaceAll('lat="51.0000000"', 'lat="95"'));
  expect([routes, marks.length]).toEqual([[], 2]);
  expect(problems).toEqual([
    expect.stringContaining('Outward was left out'),
    expect.stringContaining('left out: 1'),
  ]);
});

test.each([
  ['', 'It is empty'],
  ['<kml></kml>', 'not a GPX file'],
  ['<gpx/>', 'no routes, marks or tracks'],
  [written.slice(0, 500), 'cut short'],
  ['<!DOCTYPE gpx [<!ENTITY a "b">]><gpx>&a;</gpx>', 'entities'],
  [`<gpx><rte>${'<rtept lat="1" lon="1"/>'.repeat(501)}</rte></gpx>`, 'more than 500 waypoints'],
])('refusal %#', (text, words) => {
  expect(() => read(text)).toThrow(words);
});
