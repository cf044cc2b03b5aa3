// The exercise that a first run opens on, all of it fictitious. Own ship runs down the south-west lane
// off Dover. Left alone she is never struck, so it can be watched as well as sailed.

import type { Position } from '../../geo/position';
import type { PresetName, Scenario, ScenarioStation } from '../../protocol/scenario';
import { addMeeting, addShip, newScenario, type ShipDraft } from '../edit';

const MINUTES = 47;

interface Cast extends Pick<ShipDraft, 'course' | 'speed' | 'turns' | 'navStatus'> {
  readonly name: string;
  readonly mmsi: number;
  readonly callSign: string;
  readonly shipType: number;
  /** Length, beam, and how far the antenna is from the bow, in metres. */
  readonly size: readonly [lengthM: number, beamM: number, toBowM: number];
  /** Class A only: a class B transponder sends neither. */
  readonly bound?: readonly [destination: string, draughtM: number];
  readonly preset?: PresetName;
  readonly trainee?: boolean;
  /** When she begins to take her way off. */
  readonly stopsMinute?: number;
  /** Where she starts, or when and how closely she passes own ship. */
  readonly place: Position | { readonly minute: number; readonly passNm: number };
}

// prettier-ignore
const OWN_SHIP = {
  name: 'SEAROOM', mmsi: 235999001, callSign: 'MZXA1', shipType: 70, size: [120, 20, 95], preset: 'cargo',
  bound: ['SOUTHAMPTON', 6.8], course: 230, speed: 14, place: { lat: 51.095, lon: 1.49 },
} as const satisfies Cast;

/** The threats, one at a time. */
// prettier-ignore
const THREATS: readonly Cast[] = [
  // Crosses from starboard: we are to give way.
  { name: 'NORDIC STAR', trainee: true, mmsi: 257999002, callSign: 'LZXB2', shipType: 80, size: [183, 32, 150],
    bound: ['DUNKERQUE', 10.9], course: 140, speed: 13, place: { minute: 7, passNm: 0.1 } },
  // A ferry turns for Dover and crosses from port: we are to stand on.
  { name: 'CHALK COAST', mmsi: 228999003, callSign: 'FZXC', shipType: 60, size: [186, 28, 30],
    bound: ['DOVER', 6.4], course: 285, speed: 19, place: { minute: 16, passNm: -0.3 },
    turns: [{ minute: 8, course: 325 }], stopsMinute: 25 },
  // A trawler comes round to meet us head on.
  { name: 'GIRL MAISIE', mmsi: 232999004, callSign: 'MZXD4', shipType: 30, size: [24, 7, 9],
    bound: ['FISHING GROUNDS', 3.4], navStatus: 'Engaged in fishing', course: 140, speed: 5, place: { minute: 24, passNm: 0.12 },
    turns: [{ minute: 16, course: 50 }] },
  // Overtakes us to starboard.
  { name: 'PACIFIC MERIDIAN', trainee: true, mmsi: 636999005, callSign: 'D5ZX5', shipType: 71, size: [334, 46, 120],
    bound: ['LE HAVRE', 13.2], course: 230, speed: 21, place: { minute: 37, passNm: 0.35 } },
  // A yacht tacks across our bow.
  { name: 'WHIMBREL', mmsi: 244999006, callSign: 'PZ9906', shipType: 36, size: [12, 4, 10],
    course: 220, speed: 6.5, place: { minute: 44, passNm: -0.15 }, turns: [{ minute: 37, course: 310 }] },
];

// prettier-ignore
const TRAFFIC: readonly Cast[] = [
  // In our lane. ELISE passes just outside the usual limit.
  { name: 'ELISE', trainee: true, mmsi: 245999007, callSign: 'PZXG', shipType: 70, size: [89, 13, 76],
    bound: ['ROUEN', 5.1], course: 230, speed: 9, place: { minute: 11, passNm: 0.6 } },
  { name: 'AEGEAN HARVEST', mmsi: 241999008, callSign: 'SVZX8', shipType: 70, size: [229, 32, 196],
    bound: ['SANTOS', 8.1], course: 230, speed: 13.2, place: { lat: 51.066, lon: 1.397 } },
  { name: 'BALTIC TERN', trainee: true, mmsi: 219999009, callSign: 'OZXJ2', shipType: 70, size: [152, 24, 138],
    bound: ['BILBAO', 8.4], course: 230, speed: 14.5, place: { lat: 51.107, lon: 1.562 } },
  // In the north-east lane, on the French side.
  { name: 'CORAL SPIRIT', mmsi: 538999010, callSign: 'V7ZX3', shipType: 84, size: [290, 46, 238],
    bound: ['ZEEBRUGGE', 11.4], course: 45, speed: 17, place: { lat: 50.985, lon: 1.59 } },
  { name: 'HANSE TRADER', mmsi: 211999011, callSign: 'DZXL', shipType: 70, size: [134, 22, 121],
    bound: ['HAMBURG', 7.6], course: 42, speed: 15, place: { lat: 50.935, lon: 1.5 } },
  { name: 'SILVER HIGHWAY', mmsi: 353999012, callSign: '3EZX6', shipType: 70, size: [200, 32, 42],
    bound: ['BREMERHAVEN', 9.0], course: 20, speed: 16, place: { lat: 50.83, lon: 1.45 },
    turns: [{ minute: 20, course: 42 }] },
  // Inshore.
  { name: 'STOUR', mmsi: 235999013, callSign: 'MZXN3', shipType: 52, size: [32, 11, 12],
    bound: ['RAMSGATE', 4.8], course: 42, speed: 8, place: { lat: 51.1, lon: 1.385 } },
  { name: 'KITTIWAKE', mmsi: 232999014, callSign: 'MZXP4', shipType: 37, size: [14, 4, 6],
    course: 238, speed: 7, place: { lat: 51.098, lon: 1.35 } },
  { name: 'IBERIAN SUN', mmsi: 255999015, callSign: 'CQZX5', shipType: 80, size: [110, 18, 88],
    bound: ['FOR ORDERS', 5.9], navStatus: 'At anchor', course: 215, speed: 0, place: { lat: 51.082, lon: 1.265 } },
];

// prettier-ignore
const STATIONS: ScenarioStation[] = [
  { mmsi: 992359901, name: 'NORTH BANK', aidType: 20, position: { lat: 51.022, lon: 1.41 } },
  { mmsi: 992356902, name: 'WRECK', aidType: 28, position: { lat: 51.112, lon: 1.44 }, virtual: true },
  { mmsi: 2329901, position: { lat: 51.134, lon: 1.343 } },
];

function draftOf(cast: Cast): Omit<ShipDraft, 'position'> {
  const {
    name,
    mmsi,
    callSign,
    shipType,
    size,
    bound,
    course,
    speed,
    turns,
    navStatus,
    preset,
    trainee,
    stopsMinute,
  } = cast;
  const [length, width, a] = size;
  return {
    course,
    speed,
    turns,
    navStatus,
    minutes: MINUTES,
    static: {
      name,
      mmsi,
      shipType,
      dimensions: { length, width, a, b: length - a, ...(bound && { draught: bound[1] }) },
      stationType: bound ? 'Class A mobile' : 'Class B CS shipborne',
    },
    searoom: {
      callSign,
      ...(bound && { destination: bound[0] }),
      ...(preset && { preset }),
      ...(trainee && { trainee }),
      ...(stopsMinute && { orders: [{ atS: stopsMinute * 60, order: { type: 'speed', speed: 0 } }] }),
    },
  };
}

export function busyStrait(): Scenario {
  const opening = newScenario(
    'A busy strait',
    { ...draftOf(OWN_SHIP), position: OWN_SHIP.place },
    {
      grade: 'advanced',
      briefing:
        'You are in the south-west lane off Dover, and NORDIC STAR is already a threat. Four more will follow, none of whom will alter for you. Keep clear of each without closing on the ships in your own lane.',
      stations: STATIONS,
    },
  );
  return [...THREATS, ...TRAFFIC].reduce((scenario, cast) => {
    const { place } = cast;
    return 'minute' in place
      ? addMeeting(scenario, draftOf(cast), { afterS: place.minute * 60, passNm: place.passNm })
      : addShip(scenario, { ...draftOf(cast), position: place });
  }, opening);
}
