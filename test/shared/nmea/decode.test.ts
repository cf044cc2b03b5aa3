import { expect, test } from 'vitest';
import { decodeNmea } from '../../../shared/nmea/decode';
import { encodeRmc, encodeTtm, withChecksum } from '../../../shared/nmea/encode';
import { asciiBytes } from '../../../shared/nmea/text';

const read = (text: string) => decodeNmea(asciiBytes(withChecksum(text)));
const PLACE = '5130.00,S,00115.00,W';
const position = { lat: -51.5, lon: -1.25 };
const noFix = { position: null, sog: null, cog: null };

test.each([
  [`$GNRMC,010203.5,A,${PLACE},7.5,360.0,290224,2.0,W,D,V`, { position, sog: 7.5, cog: 0, variation: -2 }],
  [`$GPRMC,010203.5,A,${PLACE},,,311299`, { timeOfDay: 3723500, date: Date.UTC(1999, 11, 31), sog: null }],
  [`$GPRMC,250000,A,${PLACE},1,2,290223`, { timeOfDay: null, date: null }],
  [`$GPRMC,010203,V,${PLACE},1,2,010124`, { ...noFix, date: Date.UTC(2024, 0, 1) }],
  [`$GPRMC,010203,A,${PLACE},1,2,010124,,,E`, noFix],
  ['$GPRMC,010203,A,9100.00,N,00115.00,W,1,2,010124', { position: null }],
  ['$GPRMC,010203,A,5130.00,,00115.00,W,1,2,010124', { position: null }],
  [`$GPGGA,010203,${PLACE},2,08`, { position }],
  [`$GPGGA,010203,${PLACE},6,08`, noFix],
  [`$LCGLL,${PLACE}`, { position }],
  [`$GPGLL,${PLACE},010203,V`, noFix],
  [`$GNGNS,010203,${PLACE},NA,08`, { position }],
  [`$GNGNS,010203,${PLACE},NN,08`, noFix],
  ['$GPVTG,10,T,12,M,,N,18.52,K,A', { cog: 10, sog: expect.closeTo(10) }],
  ['$GPVTG,10,12,5,9.3', { cog: 10, sog: 5 }],
  ['$GPVTG,10,T,12,M,5,N,9.3,K,N', { cog: null, sog: null }],
  ['$HEHDT,12.5,T', { heading: 12.5 }],
  ['$HETHS,12.5,A', { heading: 12.5 }],
  ['$HETHS,12.5,V', { heading: null }],
  ['$HCHDG,359,2,E,4,W', { heading: 357, magnetic: 1 }],
  ['$HCHDG,359,,,,', { heading: null, magnetic: 359 }],
  ['$IIVHW,,T,80,M,6.1,N,,K', { heading: null, magnetic: 80, waterSpeed: 6.1 }],
  ['$TIROT,-12.5,A', { turn: -12.5 }],
  ['$TIROT,-12.5,V', { turn: null }],
  ['$GPZDA,000001,02,03,2025,-2,00', { timeOfDay: 1000, date: Date.UTC(2025, 2, 2) }],
  [
    '$RATTM,7,3.704,10,R,18.52,20,R,,,K,,Q',
    { plots: [{ rangeNm: expect.closeTo(2), speed: expect.closeTo(10) }] },
  ],
  ['$RATTM,7,1,10,T,1,20,T,,,S,,L', { plots: [{ rangeNm: expect.closeTo(0.869, 3), status: 'lost' }] }],
  [`$RATLL,7,${PLACE},TUG,010203,T,`, { plots: [{ number: 7, position, name: 'TUG', status: 'tracking' }] }],
])('%s', (text, meaning) => {
  expect(read(text)).toMatchObject(meaning);
});

test("a maker's own sentence is not mistaken for a standard one", () => {
  expect(read(`$PGRMC,010203,A,${PLACE},1,2,010124`)).toBeNull();
});

test('a fix that rounds up to the next degree, and to north, reads back', () => {
  const rmc = encodeRmc({ time: Date.UTC(2025, 0, 2), lat: 50.99999999, lon: -0.5, sog: 3, cog: 359.99 });
  expect(decodeNmea(asciiBytes(rmc))).toMatchObject({ position: { lat: 51, lon: -0.5 }, sog: 3, cog: 0 });
});

test('a relative radar plot reads back', () => {
  const motion = { speed: 9, course: 200, relativeMotion: true };
  const place = { position: null, rangeNm: 2.5, bearing: 15, relativeBearing: true };
  const plot = { number: 3, name: 'TUG', status: 'acquiring', ...place, ...motion } as const;
  expect(decodeNmea(asciiBytes(encodeTtm(plot)))).toMatchObject({ plots: [plot] });
});
