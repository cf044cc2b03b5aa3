import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceM } from '../../../shared/geo/plane';
import { scenarioSchema } from '../../../shared/protocol/scenario';
import * as edit from '../../../shared/sim/edit';
import { passageOf } from '../../../shared/sim/passage';
import { createWorld, stepWorld } from '../../../shared/sim/world';
import { alone, exercise, HER, meeting, OWN } from '../../support/exercise';
import { CHANNEL, off } from '../../support/sea';

test('"meet us here in 12 minutes at 0.1 NM" is what then happens', () => {
  const here = off(CHANNEL, 45, 7);
  const ways = fc.record({
    course: fc.integer({ min: 20, max: 340 }),
    speed: fc.integer({ min: 4, max: 22 }),
  });
  const property = fc.property(ways, (way) => {
    const placed = edit.addShip(alone(), { ...way, position: off(CHANNEL, 200, 9) });
    const world = createWorld(edit.makeMeet(placed, HER, { afterS: 720, passNm: 0.1, here }), { crewed: [] });
    const [own, her] = world.ships;
    const ranges = Array.from({ length: 740 }, () => {
      stepWorld(world);
      return distanceM(own!, her!);
    });
    expect(Math.min(...ranges)).toBeCloseTo(185, -1);
    expect(ranges.indexOf(Math.min(...ranges))).toBeCloseTo(719, -1);
    expect(distanceM(own!, here)).toBeCloseTo(20 * 6.17, -1);
  });
  fc.assert(property, { numRuns: 10, seed: 1 });
});

test('edits leave the old scenario as it was, and a sound new one', () => {
  const before = meeting({});
  const kept = structuredClone(before);
  let scenario = edit.moveWaypoint(before, OWN, 1, off(CHANNEL, 90, 3));
  scenario = edit.insertWaypoint(scenario, OWN, 2, off(CHANNEL, 135, 5));
  scenario = edit.setSpeed(scenario, OWN, 8);
  expect(before).toEqual(kept);
  expect(passageOf(scenarioSchema.parse(scenario).ownShip)).toMatchObject({
    course: expect.closeTo(90, 0),
    speed: 8,
    legs: [{ speed: 8 }, { speed: 8 }],
  });
  for (let times = 0; times < 4; times++) scenario = edit.removeWaypoint(scenario, OWN, 0);
  expect(scenario.ownShip.waypoints).toHaveLength(1);
});

test('a ship’s faults are removed with her, and own ship stays', () => {
  const scenario = edit.removeShip(edit.removeShip(exercise('goes-dark'), HER), OWN);
  expect(scenarioSchema.parse(scenario).searoom?.faults).toHaveLength(1);
  expect(scenario.targetShips).toHaveLength(1);
});
