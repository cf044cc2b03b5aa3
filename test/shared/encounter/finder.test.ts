import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encodeAis } from '../../../shared/ais/encode';
import { EncounterFinder } from '../../../shared/encounter/finder';
import { Plot } from '../../../shared/encounter/plot';
import { distanceM } from '../../../shared/geo/plane';
import { DEFAULT_LIMITS } from '../../../shared/protocol/settings';
import { between } from '../../../shared/track/past-positions';
import {
  CHANNEL,
  hull,
  off,
  positionReport,
  staticReport,
  steady,
  steered,
  type Ship,
} from '../../support/sea';
import { ALBA, at, BRIG, CORA, entry, found, journal, reciprocals, sight } from './passes';

const PLACES = [CHANNEL, { lat: -16.8, lon: 179.999 }, { lat: 78.2, lon: 14 }, { lat: 0, lon: 0 }];

const mmsis = (entries: Parameters<typeof found>[0], search = {}) =>
  found(entries, search).map(({ ships }) => ships.map(({ mmsi }) => mmsi));

describe('a pass', () => {
  it.each(PLACES)('is found between two reports at $lat, $lon', (place) => {
    const ships = reciprocals(0.05, 990, place).map((ship) => ({ ...ship, everyS: 180 }));
    const [pass, ...others] = found(journal(ships, 1800));
    expect(others).toEqual([]);
    expect(pass!.distanceNm).toBeCloseTo(0.05, 3);
    expect(Math.abs(pass!.time - at(990))).toBeLessThan(500);
    expect(distanceM(pass!, off(place, 0, 0.025))).toBeLessThan(3);
    expect(pass).toMatchObject({ situation: 'head-on', cutShort: false, hullGapM: null, alteredFirst: null });
    // They close at 24 knots, so half a mile is 75 seconds; the limit of 12 minutes starts the risk.
    expect((pass!.end - pass!.start) / 1000).toBeCloseTo(149, 0);
    expect(Math.abs(pass!.riskAt! - at(990 - 720))).toBeLessThan(2000);
  });

  it.each([
    [60, []],
    [600, [expect.stringMatching(/^100% .* are not found/)]],
    [3600, [expect.stringMatching(/^100% .* are not found/)]],
  ])('cannot be lost without a word among fixes %d s apart', (everyS, notes) => {
    const finder = new EncounterFinder({ limits: DEFAULT_LIMITS, minSpeed: 2 });
    const ships = reciprocals(0.05, 990).map((ship) => ({ ...ship, everyS }));
    sight(journal(ships, 3600), finder);
    expect(finder.notes).toEqual(notes);
  });

  it('is as near as brute force finds it, for any ships anywhere', () => {
    const ship = fc.record({
      bearing: fc.integer({ min: 0, max: 359 }),
      rangeNm: fc.integer({ min: 0, max: 150 }).map((n) => n / 100),
      cog: fc.integer({ min: 0, max: 359 }),
      sog: fc.integer({ min: 3, max: 30 }),
      turn: fc.integer({ min: -20, max: 20 }),
      everyS: fc.constantFrom(3, 10, 30, 60),
    });
    let passes = 0;
    const property = fc.property(
      fc.constantFrom(...PLACES),
      fc.array(ship, { minLength: 2, maxLength: 5 }),
      (place, plans) => {
        const ships = plans.map(({ bearing, rangeNm, cog, sog, turn, everyS }, n) => ({
          mmsi: ALBA + n,
          everyS,
          at: steered(off(place, bearing, rangeNm), (s) => [cog + (turn * s) / 60, sog]),
        }));
        const sailed = ships.map(({ at: pose, everyS }) =>
          Array.from({ length: 2401 }, (_, quarter) => {
            const last = Math.floor(quarter / 4 / everyS) * everyS;
            const fix = (time: number) => ({ ...pose(time), time });
            return between(fix(last), fix(last + everyS), quarter / 4);
          }),
        );
        const all = found(journal(ships, 600));
        for (const [i, a] of sailed.entries()) {
          for (const [j, b] of sailed.slice(0, i).entries()) {
            const leastM = Math.min(...a.map((here, quarter) => distanceM(here, b[quarter]!)));
            const theirs = all.filter(({ ships: [x, y] }) => x.mmsi === ALBA + j && y.mmsi === ALBA + i);
            const foundM = 1852 * Math.min(0.5, ...theirs.map(({ distanceNm }) => distanceNm));
            // In an eighth of a second two fast ships close by 4 m.
            expect(Math.abs(foundM - Math.min(leastM, 926))).toBeLessThan(leastM < 20 ? 4.5 : 1);
            passes += theirs.length;
          }
        }
      },
    );
    fc.assert(property, { seed: 6, numRuns: 25 });
    expect(passes).toBeGreaterThan(25);
  }, 60_000);

  it('must be under the limit, and between ships that make way', () => {
    expect(found(journal(reciprocals(0.51, 300), 600))).toEqual([]);
    const slow = journal(
      [reciprocals(0.1, 300)[0], { mmsi: BRIG, at: steady(off(CHANNEL, 0, 0.1), 0, 0) }],
      600,
    );
    expect(found(slow)).toEqual([]);
    expect(found(slow, { minSpeed: 0 })).toMatchObject([
      { situation: 'none', ships: [{ role: 'give-way' }, { role: 'none' }] },
    ]);
  });

  it('takes course and speed from the track where none is sent', () => {
    const bare = reciprocals(0.1, 300).map((ship) => ({
      ...ship,
      at: (second: number) => ({ ...ship.at(second), sog: NaN, cog: NaN }),
    }));
    const [{ ships, situation }] = found(journal(bare, 600)) as [ReturnType<typeof found>[number]];
    expect(ships.map(({ sog, cog }) => [Math.round(sog), Math.round(cog!)])).toEqual([
      [12, 90],
      [12, 270],
    ]);
    expect(situation).toBe('head-on');
  });

  it('is marked where a track ends while they still close', () => {
    const [alba, brig] = reciprocals(0.1, 300);
    const entries = journal([alba, { ...brig, heard: (second) => second <= 280 }], 600);
    expect(found(entries)).toMatchObject([{ time: at(280), cutShort: true }]);
  });
});

describe('one pass is listed once', () => {
  it('for ships in company for an hour, in and out of the limit', () => {
    const weaving = steered(off(CHANNEL, 0, 0.45), (s) => [90 + 10 * Math.sin(s / 100), 10]);
    const [pass, ...others] = found(
      journal(
        [
          { mmsi: ALBA, at: steady(CHANNEL, 90, 9.92) },
          { mmsi: BRIG, at: weaving },
        ],
        3600,
      ),
      {
        limits: { cpaNm: 0.42, tcpaMin: 12 },
      },
    );
    expect(others).toEqual([]);
    expect(pass!.end - pass!.start).toBeGreaterThan(45 * 60_000);
  });

  it('and a later meeting of the same pair is another', () => {
    const shuttle =
      (cog: number): Parameters<typeof steered>[1] =>
      (s) => [cog + (Math.floor(s / 600) % 2) * 180, 12];
    const ships = [
      { mmsi: ALBA, at: steered(off(CHANNEL, 270, 1), shuttle(90)) },
      { mmsi: BRIG, at: steered(off(off(CHANNEL, 0, 0.1), 90, 1), shuttle(270)) },
    ];
    expect(found(journal(ships, 1800)).map(({ time }) => Math.round((time - at(0)) / 1000))).toEqual([
      300, 900, 1500,
    ]);
  });

  it('across a night with nothing in the log', () => {
    const day = journal(reciprocals(0.1, 300), 600);
    const later = day.map((each) => ({
      ...each,
      time: each.time + 864e5 * 365,
      stamp: each.time + 864e5 * 365,
    }));
    expect(found([...day, ...later])).toMatchObject([{ situation: 'head-on' }, { situation: 'head-on' }]);
  });
});

describe('no pass is invented', () => {
  const [alba, brig] = reciprocals(1, 600);
  const misplaced = (ship: Ship, wrong: (second: number) => boolean, where: Ship['at']): Ship => ({
    ...ship,
    at: (second) => (wrong(second) ? { ...where(second), cog: 270, sog: 12 } : ship.at(second)),
  });

  it.each([
    ['one wild fix', [alba, misplaced(brig, (s) => s === 600, alba.at)]],
    ['two that agree', [alba, misplaced(brig, (s) => s === 600 || s === 610, steady(CHANNEL, 270, 12, 600))]],
    [
      'a stray that manoeuvring could explain',
      [
        alba,
        {
          ...misplaced(
            reciprocals(0.7, 600)[1],
            (s) => s === 600,
            () => ({ ...off(CHANNEL, 0, 0.35), cog: 0, sog: 0 }),
          ),
          everyS: 60,
        },
      ],
    ],
    [
      'two ships far apart with one MMSI',
      [alba, brig, { mmsi: BRIG, at: steady(off(CHANNEL, 180, 1), 270, 12, 600) }],
    ],
    ['two tracks near each other with one MMSI', [alba, { ...reciprocals(0.3, 600)[1], mmsi: ALBA }]],
    [
      'receivers frozen on one place',
      [alba, brig].map((ship) => ({ ...ship, at: () => ({ lat: 0, lon: 0, cog: 0, sog: 9 }) })),
    ],
    ['a long silence', [alba, { ...reciprocals(0.1, 600)[1], heard: (s: number) => s < 300 || s > 900 }]],
    [
      'a shorter silence in which she turned',
      [
        { mmsi: ALBA, at: steady(CHANNEL, 90, 0.1) },
        {
          mmsi: BRIG,
          at: steered(off(off(CHANNEL, 0, 0.6), 270, 2), (s) => [s < 600 ? 90 : 180, 18]),
          everyS: 300,
        },
      ],
    ],
  ] satisfies [string, Ship[]][])('by %s', (_, ships) => {
    expect(found(journal(ships, 1200), { minSpeed: 0 })).toEqual([]);
  });

  it('by reports heard twice, or late', () => {
    const ahead = { mmsi: BRIG, at: steady(off(CHANNEL, 90, 0.6), 90, 12, 600) };
    const copies = [100, 300, 500, 510].flatMap((second) => {
      const [report] = positionReport(ahead, ahead.at(second), at(second)) as [string];
      return [
        entry(second, report, 'log/other'),
        entry(second + 125, report, 'log/slow', second),
        entry(second + 153, report),
      ];
    });
    expect(found(journal([alba, ahead], 1200, copies))).toEqual([]);
    const slowFeed = {
      ...ahead,
      at: (second: number) => ahead.at(second - 153),
      heard: (second: number) => second > 160,
    };
    expect(found(journal([alba, ahead, slowFeed], 1200))).toEqual([]);
  });

  it('with a station, an aid, an aircraft or a beacon', () => {
    const others = Array.from({ length: 120 }, (_, step) => {
      const pose = reciprocals(0.1, 600)[1].at(step * 10);
      const messages = [
        encodeAis({ type: 4, mmsi: 2320001, ...CHANNEL }),
        encodeAis({ type: 21, mmsi: 992350001, ...CHANNEL }),
        encodeAis({ type: 9, mmsi: 111232001, ...pose }),
        encodeAis({ type: 1, mmsi: 970010001, status: 14, ...pose }),
      ];
      return messages.flat().map((sentence) => entry(step * 10, sentence));
    });
    expect(found(journal([alba], 1200, others.flat()), { minSpeed: 0 })).toEqual([]);
  });
});

it('a ship is not taken for the echo of one with her MMSI that has left the lane', () => {
  const [alba, brig] = reciprocals(0.1, 2400);
  const ahead = { mmsi: ALBA, at: steady(CHANNEL, 90, 12, 1140), heard: (s: number) => s <= 1500 };
  expect(mmsis(journal([ahead, { ...alba, heard: (s) => s >= 1560 }, brig], 3000))).toEqual([[ALBA, BRIG]]);
});

it('either of two ships with one MMSI may have a pass of her own', () => {
  const twin = { mmsi: BRIG, at: steady(off(CHANNEL, 180, 5), 270, 12) };
  expect(
    mmsis(
      journal(
        [twin, ...reciprocals(0.1, 300).map((ship) => ({ ...ship, heard: (s: number) => s > 30 }))],
        600,
      ),
    ),
  ).toEqual([[ALBA, BRIG]]);
});

describe('own ship', () => {
  const [alba, brig] = reciprocals(0.1, 300);

  it('is a ship, known by her GNSS alone', () => {
    expect(found(journal({ own: alba.at, ships: [brig] }, 600))).toMatchObject([
      {
        ships: [
          { mmsi: null, own: true, heading: 90 },
          { mmsi: BRIG, own: false },
        ],
      },
    ]);
  });

  it('does not pass her own echo, even one that was heard first', () => {
    const entries = journal({ own: alba.at, ships: [alba, brig] }, 600);
    expect(mmsis(entries)).toEqual([[null, BRIG]]);
    const isGnss = (each: (typeof entries)[number]) => each.kind === 'sentence' && each.bytes[0] === 36;
    expect(mmsis(entries.filter((each) => !isGnss(each) || each.time > at(35)))).toEqual([[null, BRIG]]);
  });
});

describe('the hull gap', () => {
  it('is between the sides of ships that pass abeam', () => {
    const ships = reciprocals(0.1, 300).map((ship) => ({ ...ship, dimensions: hull(200, 30) }));
    expect(found(journal(ships, 600))[0]!.hullGapM).toBeCloseTo(185.2 - 30, 0);
  });

  it('is nothing where a long bow strikes well before the antennas are nearest', () => {
    const ships = [
      { mmsi: ALBA, dimensions: hull(300, 40, 280), at: steady(off(CHANNEL, 270, 0.14), 90, 3, 300) },
      { mmsi: BRIG, dimensions: hull(20, 6), at: steady(CHANNEL, 0, 3, 300) },
    ];
    const [pass] = found(journal(ships, 900));
    expect(pass!.hullGapM).toBe(0);
    expect(pass!.time).toBeGreaterThan(at(360));
  });
});

describe('roles and alterations', () => {
  const east = { mmsi: ALBA, at: steady(CHANNEL, 90, 12, 1000) };
  const north = { mmsi: BRIG, at: steady(CHANNEL, 0, 12, 1030) };

  it.each([
    ['crossing', [east, north], ['give-way', 'stand-on']],
    ['crossing', [{ ...east, status: 7 }, north], ['stand-on', 'give-way']],
    [
      'crossing',
      [
        { ...east, status: 4 },
        { ...north, status: 4 },
      ],
      ['give-way', 'stand-on'],
    ],
    ['head-on', reciprocals(0.05, 1000), ['give-way', 'give-way']],
    [
      'overtaking',
      [east, { mmsi: BRIG, at: steady(off(CHANNEL, 0, 0.3), 90, 14, 1000) }],
      ['stand-on', 'give-way'],
    ],
  ] satisfies [string, Ship[], string[]][])('%s: %#', (situation, ships, roles) => {
    const [pass] = found(journal(ships, 1500));
    expect([pass!.situation, ...pass!.ships.map(({ role }) => role)]).toEqual([situation, ...roles]);
  });

  it('stay as they were when the risk began, and the first to alter is named', () => {
    const ships = [
      { mmsi: ALBA, at: steered(east.at(0), (s) => [90 + Math.min(40, Math.max(0, s - 800)), 12]) },
      { mmsi: BRIG, at: steered(north.at(0), (s) => [0, 12 - Math.min(5, Math.max(0, s - 860) / 10)]) },
    ];
    const [pass] = found(journal(ships, 1500));
    expect(pass).toMatchObject({
      situation: 'crossing',
      alteredFirst: 0,
      ships: [
        { role: 'give-way', altered: { time: at(800), how: 'starboard', by: 40 } },
        { role: 'stand-on', altered: { time: at(860), how: 'slower' } },
      ],
    });
  });

  it('do not take a yaw for an alteration', () => {
    const yawing = {
      mmsi: BRIG,
      at: steered(north.at(0), (s) => [8 * Math.sin(s / 7), 12 + Math.sin(s / 5)]),
    };
    expect(found(journal([east, yawing], 1500))).toMatchObject([
      { ships: [{ altered: null }, { altered: null }] },
    ]);
  });
});

describe('the filter', () => {
  const far = { lat: -16.8, lon: 179.999 };
  const [c, d] = reciprocals(0.3, 500, far) as [Ship, Ship];
  const entries = journal(
    [...reciprocals(0.1, 200), { ...c, mmsi: CORA, name: 'CORA' }, { ...d, mmsi: CORA + 1, name: 'DORA' }],
    700,
  );

  it.each([
    [{}, [ALBA, CORA]],
    [{ area: { south: -20, north: 0, west: 179, east: -179 } }, [CORA]],
    [{ area: { south: -20, north: 60, west: -179, east: 179 } }, [ALBA]],
    [{ from: at(300) }, [CORA]],
    [{ to: at(300) }, [ALBA]],
    [{ withinNm: 0.2 }, [ALBA]],
    [{ ships: ['dor'] }, [CORA]],
    [{ ships: [BRIG, 'alba'] }, [ALBA]],
    [{ ships: [BRIG, BRIG] }, []],
  ])('%j', (filter, firsts) => {
    expect(mmsis(entries, { filter }).map(([first]) => first)).toEqual(firsts);
  });
});

it('keeps only the recent part of each wake, and none of a ship that has left', () => {
  const [alba, brig] = reciprocals(1, 0);
  const plot = new Plot();
  sight(journal([alba, { ...brig, heard: (s) => s < 600 }], 3600), plot);
  plot.forgetBefore(at(3000));
  expect(plot.wakesSince(0).map(({ mmsi, count }) => [mmsi, count])).toEqual([[ALBA, 61]]);
});

it('names a ship whose name comes only after her last fix', () => {
  const [alba, brig] = reciprocals(0.2, 200);
  const nameless = { mmsi: BRIG, at: brig.at, heard: (second: number) => second < 260 };
  const named = staticReport(brig).map((sentence) => entry(390, sentence));
  expect(found(journal([alba, nameless], 400, named))[0]?.ships[1].name).toBe('BRIG');
});

it('loses no fix from a minute too crowded for one report', () => {
  const ships = Array.from({ length: 600 }, (_, n) => ({
    mmsi: ALBA + n,
    at: steady(off(CHANNEL, 0, n / 10), 90, 12),
    everyS: 1,
  }));
  const plot = new Plot();
  sight(journal(ships, 59), plot);
  expect(plot.wakesSince(0).map(({ count }) => count)).toEqual(ships.map(() => 60));
});
