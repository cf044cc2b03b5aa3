import { describe, expect, it } from 'vitest';
import { CHANNEL, hull, off, steady, steered, type Ship } from '../../support/sea';
import { ALBA, at, BRIG, found, journal, reciprocals } from './passes';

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
