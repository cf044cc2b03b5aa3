// A made-up half hour in a strait, heard from the shore: four close passes, a late comer and a silence.

import { CHANNEL, hull, logOf, off, steady, steered, type Sea, type Ship } from './sea';

export const STRAIT_S = 1800;
export const SILENCE_S = { from: 1400, to: 1640 };

const eastward = off(CHANNEL, 90, 4);
const northward = off(CHANNEL, 0, 3);

/** Gives way to BRIGHT ISLE, too little and late. */
export const ALDER: Ship = {
  mmsi: 235000001,
  name: 'ALDER POINT',
  dimensions: hull(140, 22),
  at: steered(off(CHANNEL, 270, 3), (second) => [90 + Math.min(25, Math.max(0, second - 800) / 2), 12]),
};
export const BRIGHT: Ship = {
  mmsi: 235000002,
  name: 'BRIGHT ISLE',
  dimensions: hull(90, 15),
  at: steady(CHANNEL, 0, 10, 900),
};
export const LATE: Ship = {
  mmsi: 235000007,
  name: 'GANNET',
  at: steady(off(CHANNEL, 180, 4), 80, 7),
  heard: (second) => second >= 720,
};

const ships: Ship[] = [
  ALDER,
  BRIGHT,
  { mmsi: 235000003, name: 'CORMORANT', dimensions: hull(180, 28), at: steady(eastward, 45, 14, 600) },
  {
    mmsi: 235000004,
    name: 'DUNLIN',
    dimensions: hull(60, 11),
    at: steady(off(eastward, 315, 0.3), 225, 9, 600),
  },
  { mmsi: 235000005, name: 'EIDER', dimensions: hull(200, 32), at: steady(northward, 260, 18, 1200) },
  {
    mmsi: 235000006,
    name: 'FULMAR',
    dimensions: hull(80, 12),
    at: steady(off(northward, 350, 0.4), 260, 9, 1200),
  },
  LATE,
];

export const STRAIT: Sea = {
  own: null,
  ships: ships.map((ship) => ({
    ...ship,
    heard: (second) => (second <= SILENCE_S.from || second >= SILENCE_S.to) && (ship.heard?.(second) ?? true),
  })),
};

export function straitLog() {
  return `${logOf(STRAIT, STRAIT_S)}a line that is no sentence\r\n`;
}
