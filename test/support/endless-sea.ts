// A sea that is as busy on its thirtieth day as on its first, and in which no ship is ever seen twice.

import { encodeAis } from '../../shared/ais/encode';
import { encodeTtm } from '../../shared/nmea/encode';
import { watchSettingsSchema } from '../../shared/protocol/settings';
import { CHANNEL, hull, off, ownSentences, positionReport, staticReport, steady, type Pose } from './sea';

/** Something is heard this often, and own ship's fix each time. */
export const BEAT_S = 4;
/** The same things happen again after this long, to other ships. */
export const CYCLE_S = 6 * 3600;
const ARRIVES_EVERY_S = 240;
const STAYS_S = 3600;
const REPORTS_EVERY_S = 24;
const FIRST_MMSI = 211_000_000;

export const ENDLESS_WATCH = watchSettingsSchema.parse({
  guardZones: [{ innerNm: 0, outerNm: 1, sector: null }],
});

/** Round a circle, once in each cycle. */
function ownAt(second: number): Pose {
  const bearing = (360 * (second % CYCLE_S)) / CYCLE_S;
  return { ...off(CHANNEL, bearing, 8), cog: (bearing + 90) % 360, sog: 8.4 };
}

export function arrivalsBy(second: number) {
  return Math.floor(second / ARRIVES_EVERY_S) + 1;
}

/** How long ago the ship with this MMSI sent her last report; negative while she is still about. */
export function goneForS(mmsi: number, second: number) {
  return second - ((mmsi % 100_000) * ARRIVES_EVERY_S + STAYS_S);
}

/** One ship in ten comes close enough for an alarm, and some fall silent before the pass. */
function reportsOf(ship: number, second: number, time: number): string[] {
  const ageS = second - ship * ARRIVES_EVERY_S;
  const passS = ship * ARRIVES_EVERY_S + (ship % 30 === 0 ? STAYS_S + 120 : STAYS_S / 2);
  const pose = steady(off(ownAt(passS), ship * 40, ship % 10), (ship * 100) % 360, 12, passS)(second);
  const mmsi = FIRST_MMSI + ship;
  const name = `SHIP ${ship}`;
  const particulars =
    ageS % 360 < REPORTS_EVERY_S ? staticReport({ mmsi, name, dimensions: hull(120, 20) }) : [];
  return ship % 5 === 4
    ? encodeAis({ type: 18, mmsi, ...pose })
    : [...particulars, ...positionReport({ mmsi }, pose, time)];
}

/** What else is remembered for a while: a radar track, a ship with no position, half a message, a notice, a beacon. */
function rarities(ship: number): string[] {
  const plot = { number: ship % 90, rangeNm: 5, bearing: (ship * 40) % 360, speed: 5, course: 0, name: null };
  return [
    encodeTtm({ ...plot, position: null, relativeBearing: false, relativeMotion: false, status: 'tracking' }),
    ...staticReport({ mmsi: 235_000_000 + ship, name: `UNSEEN ${ship}` }),
    encodeAis({ type: 5, mmsi: 236_000_000 + ship }, { channel: 'B', sequence: ship })[0]!,
    ...(ship % 2 === 0 ? encodeAis({ type: 14, mmsi: FIRST_MMSI + ship, text: `NOTICE ${ship}` }) : []),
    ...(ship % 90 === 0 ? encodeAis({ type: 1, mmsi: 970_000_000 + ship, status: 14, ...CHANNEL }) : []),
  ];
}

/** `second` is a multiple of BEAT_S. */
export function heardOnEndlessSea(second: number, start: number): string[] {
  const time = start + second * 1000;
  const newest = arrivalsBy(second) - 1;
  const heard = ownSentences(ownAt(second), time);
  if (second % ARRIVES_EVERY_S === 0) heard.push(...rarities(newest));
  for (let ship = Math.max(0, newest - STAYS_S / ARRIVES_EVERY_S + 1); ship <= newest; ship++)
    if ((second + ship * BEAT_S) % REPORTS_EVERY_S === 0) heard.push(...reportsOf(ship, second, time));
  return heard;
}
