import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AmbiguousDateError } from '../../../../electron/host/input-error';
import { at, iso, messagesIn, largeTable, NOON, open, range } from './logs';

const messagesOf = async (lines: string[]) => messagesIn((await open(lines)).sentences);

test.each([
  ['mmsi,time,lat,lon,sog,cog', '211000001,2024-06-21T12:00:00Z,55.5,-14.25,12.3,221'],
  [
    'Export\n\n# MMSI;Timestamp;Latitude;Longitude;SOG;COG',
    '211000001;21.06.2024 12:00;55,5;-14,25;12,3;221',
  ],
  ['"MMSI"\t"ts"\t"Y"\t"X"\t"Speed"\t"Course"', `211000001.0\t${NOON / 1000}\t55.5\t-14.25\t12.3\t221.0`],
  ['mmsi|Time (UTC)|Lat (deg)|Lng|Speed (km/h)|cog', `211 000 001|${NOON}|55°30'N|014 15.0 W|22.78|221`],
  ['Date,Time,MMSI,Lat,Long,SOG,COG', '6/21/24,2:00:00 PM +02:00,211000001,"55,5","-14,25","12,3",-188.6'],
  ['mmsi,time,lat,lon,sog,cog', '211000001,45464.500000,55.5,-14.25,12.3,221'],
  ['mmsi time lat lon sog cog', '211000001  2024-06-21T07:00:00-05  55.5  -14.25  12.3  221'],
  [
    'note,mmsi,time,lat,lon,sog,cog',
    '"two\nlines, ""quoted""",211000001,21 Jun 2024 12:00,55.5,-14.25,12.3,221',
  ],
  ['ais.mmsi,observed,pos_lat,pos_lon,vessel_speed,course_true', `211000001,${NOON},55.5,-14.25,12.3,221`],
  [
    'MMSI,Time (UTC+2),Latitude [N],Longitude (deg W),Speed (knots x10),Course over ground (COG)',
    '211000001,2024-06-21 14:00,55.5,14.25,123,221',
  ],
  ['mmsi,time,time_utc,lat,lon,sog,cog', '211000001,2024-06-21 14:00,2024-06-21 12:00,55.5,345.75,12.3,221'],
  ['mmsi,timestamp,time,lat,ns,lon,ew,sog,cog', `211000001,37,${NOON},5530.00,N,01415.00,W,12.3,221`],
  [
    'mmsi,date,time,geometry,sog (m/s),cog (rad)',
    '="211000001",20240621,120000,POINT (-14.25 55.5),6.33,3.857',
  ],
  ['mmsi,year,month,day,hour,minute,lat,lon,sog,cog', '211000001,2024,6,21,12,0,55.5,-14.25,12.3,221'],
  ['Export: time, lat, lon\nmmsi,time,lat,lon,sog,cog', `211000001,${NOON},55.5,-14.25,12.3,221`],
])('reads %j', async (header, row) => {
  const { sentences, seconds, skipped } = await open(Buffer.from(`${header}\r\n${row}\r\n`));
  expect(messagesIn(sentences)).toMatchObject([
    { mmsi: 211_000_001, lat: 55.5, lon: -14.25, sog: 12.3, cog: 221 },
  ]);
  expect([seconds, skipped]).toEqual([[0], {}]);
});

test.each([',,,', '102.3,360,511,-128', 'n/a,-49.6,NaN,'])('invents nothing from %s', async (cells) => {
  const messages = await messagesOf([
    'mmsi,time,lat,lon,sog,cog,heading,rot',
    `211000001,${NOON},55,14,${cells}`,
  ]);
  expect(messages).toMatchObject([{ sog: null, cog: null, heading: null, turn: null, status: null }]);
});

test('reads particulars as words or codes, and a size with or without the antenna', async () => {
  const messages = await messagesOf([
    'mmsi,time,lat,lon,status,ship type,name,imo,length,width,A,B,C,D',
    `211000001,${NOON},55,14,Constrained by her draught,Tanker,THE "OAK",IMO9000001,100,16,80,20,6,10`,
    `211000002,${NOON},55,14,5.0,52.0,Unknown,Unknown,30,9,,,,`,
  ]);
  expect(messages).toMatchObject([
    { status: 4 },
    { name: 'THE "OAK"', imo: 9_000_001, shipType: 80, dimensions: { toBowM: 80, toSternM: 20, toPortM: 6 } },
    { status: 5 },
    { name: null, shipType: 52, dimensions: { toBowM: 0, toSternM: 30, toPortM: 0, toStarboardM: 9 } },
  ]);
});

test('each kind of station sends her own messages, and Danish dates are day first', async () => {
  const rows = ['Class B,211000001', 'Base Station,2190001', 'AtoN,992190001', 'SAR Airborne,111219001'];
  const { log, sentences } = await open([
    '# Timestamp,Type of mobile,MMSI,Latitude,Longitude,Name',
    ...rows.map((row) => `01/06/2018 00:00:00,${row},55,14,NAME`),
  ]);
  expect(messagesIn(sentences).map(({ type }) => type)).toEqual([18, 24, 4, 21, 9]);
  expect(log.start).toBe(Date.UTC(2018, 5, 1));
});

test('particulars are sent when they change and every six minutes', async () => {
  const rows = range(10).map(
    (minute) => `211000001,${at(minute * 60)},55,14,${['OLD', ''][minute] ?? 'NEW'}`,
  );
  const { sentences } = await open(['mmsi,time,lat,lon,name', ...rows]);
  const sent = sentences.filter(({ bytes }) => bytes[7] === 0x32).map(({ time }) => (time - NOON) / 60_000);
  expect([...new Set(sent)]).toEqual([0, 2, 6]);
});

test('an ambiguous date names the value, both readings and the option', async () => {
  const lines = ['mmsi,time,lat,lon', '211000001,03/04/2024 12:00:00,55,14'];
  await expect(open(lines)).rejects.toThrow(AmbiguousDateError);
  await expect(open(lines)).rejects.toThrow(
    /03\/04\/2024.*2024-04-03.*2024-03-04.*--date-order day-first\|month-first/,
  );
  expect((await open(lines, { dateOrder: 'day-first' })).log.start).toBe(Date.UTC(2024, 3, 3, 12));
  const settled = [...lines, ...range(3000).map(() => lines[1]!), '211000001,03/13/2024 12:00:00,55,14'];
  expect((await open(settled)).log.start).toBe(Date.UTC(2024, 2, 4, 12));
});

test('rows that give nothing are counted', async () => {
  const header = 'mmsi,time,lat,lon,sog';
  const rows = [
    `1,${NOON},55,14,1`,
    header,
    `1,soon,55,14,1`,
    `2.11E+08,${NOON},55,14,1`,
    `1,${NOON},91,181,1`,
  ];
  const { entries, skipped } = await open(
    [header, ...rows, `1,${NOON},55,5,14,5,1`, ',,,,', `1,${NOON},55,1`].join('\n'),
  );
  expect(entries).toHaveLength(1);
  expect(Object.values(skipped)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('times that cannot be read are named', async () => {
  await expect(open(['mmsi,time,lat,lon', '1,12:00 CET,55,14'])).rejects.toThrow('12:00 CET');
});

test('rows in any order, over several sorted runs, come out in time order', async () => {
  const seconds = fc.sample(fc.nat(5000), { seed: 6, numRuns: 60_000, unbiased: true });
  const rows = seconds.map((second, row) => `${211_000_000 + row},${iso(at(second))},55,14`);
  const messages = await messagesOf(['mmsi,time,lat,lon', ...rows]);
  const expected = range(rows.length).sort((a, b) => seconds[a]! - seconds[b]!);
  expect(messages.map(({ mmsi }) => mmsi - 211_000_000)).toEqual(expected);
});

test('a large table in time order is read where it lies', async () => {
  const { log, seconds, skipped } = await open(largeTable(range(9000)), { timeOrder: 'likely' });
  expect(log).toMatchObject({ spool: null, start: at(0), end: at(8999) });
  expect([seconds, skipped]).toEqual([range(9000), {}]);
});

test('a row out of order that samples miss is sorted in, or else counted and noted', async () => {
  const table = largeTable(range(9000).with(150, 0));
  expect((await open(table)).seconds.slice(0, 3)).toEqual([0, 0, 1]);
  expect(await open(table, { timeOrder: 'likely' })).toMatchObject({
    skipped: { 'time steps back': 1 },
    notes: [expect.stringMatching(/out of time order/)],
  });
});

test('a large table that is sorted by ship is not taken for one in time order', async () => {
  const { seconds } = await open(largeTable([...range(4500), ...range(4500)]), { timeOrder: 'likely' });
  expect(seconds).toEqual(range(9000).map((row) => row >> 1));
});

test('a negative course that might be signed is not guessed at', async () => {
  const { sentences, notes } = await open(['mmsi,time,lat,lon,sog,cog', `211000001,${NOON},55,14,9,-139`]);
  expect(messagesIn(sentences)).toMatchObject([{ sog: 9, cog: null }]);
  expect(notes).toEqual([expect.stringMatching(/Negative courses.*track/)]);
});

test.each([
  ['mmsi,time,north,east', 'latitude'],
  ['mmsi,ETA,lat,lon', 'time'],
  ['id,time,lat,lon', 'MMSI'],
])('%s has no %s column', async (header, column) => {
  await expect(open([header, `211000001,${NOON},55,14`])).rejects.toThrow(`has no ${column} column`);
});

test.each(['observed', 'local time'])('times under "%s" are taken as UTC, with a note', async (heading) => {
  const { notes } = await open([`mmsi,${heading},lat,lon,sog,cog`, `211000001,${iso(NOON)},55,14,9,9`]);
  expect(notes).toEqual([expect.stringContaining(`"${heading}", taken as UTC`)]);
});

/** Ten minutes of a ship that makes 12 knots due east along 60°N. */
const passage = (header: string, row: (time: number, lat: number, lon: number) => unknown[]) => [
  header,
  ...range(61).map((step) => [211_000_001, ...row(at(step * 10), 60, -14 + step / 900)].join()),
];
const COLUMNS = 'mmsi,time,lat,lon,sog,cog';
const fine = (degrees: number) => Math.round(degrees * 600_000);

test.each<[string, (time: number, lat: number, lon: number) => unknown[], RegExp]>([
  ['knots and degrees', (...fix) => [...fix, 12, 90], /^$/],
  ['tenths', (...fix) => [...fix, 120, 900], /tenths of a degree.*tenths of a knot/],
  ['SI units', (...fix) => [...fix, 6.17, 1.571], /radians.*metres a second/],
  ['km/h', (...fix) => [...fix, 22.2, 90], /kilometres an hour/],
  ["AIS's integers", (time, lat, lon) => [time, fine(lat), fine(lon), 120, 900], /of a minute.*in tenths/],
  ['integers for position alone', (time, lat, lon) => [time, fine(lat), fine(lon), 12, 90], /of a minute/],
])('the tracks show that a table is in %s', async (_, row, note) => {
  const { sentences, notes } = await open(passage(COLUMNS, row));
  expect(messagesIn(sentences)[0]).toMatchObject({ lat: 60, lon: -14, sog: 12, cog: 90 });
  expect(notes.join(' ')).toMatch(note);
});

test("AISHub's integers are known by its headings", async () => {
  const messages = await messagesOf([
    'MMSI,TSTAMP,LATITUDE,LONGITUDE,COG,SOG,NAVSTAT,DRAUGHT,DEST',
    `211000001,${NOON / 1000},${fine(-33.5)},${fine(18.25)},2210,63,0,55,CAPE TOWN`,
  ]);
  expect(messages).toMatchObject([{ lat: -33.5, lon: 18.25, sog: 6.3, cog: 221 }, { draughtM: 5.5 }]);
});

test('positions in another unit are refused, though the rows name ships', async () => {
  const millionths = passage(`${COLUMNS},name`, (time, lat, lon) => [
    time,
    (lat - 10) * 1e6,
    Math.round(lon * 1e6),
    15.4,
    90,
    'ALBA',
  ]);
  await expect(open(millionths)).rejects.toThrow(
    /not degrees, such as latitude 50000000, longitude -14000000/,
  );
});

test.each<[string, (time: number, lat: number, lon: number) => unknown[], RegExp]>([
  ['swapped columns', (time, lat, lon) => [time, lon, lat, 12, 90], /Courses .* do not agree/],
  ['lost seconds', (time, lat, lon) => [iso(time).slice(0, 16), lat, lon, 12, 90], /lost their seconds/],
])('%s are noted', async (_, row, note) => {
  expect((await open(passage(COLUMNS, row))).notes.join(' ')).toMatch(note);
});
