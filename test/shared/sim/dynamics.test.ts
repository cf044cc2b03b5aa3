import { describe, expect, test } from 'vitest';
import { wrap180 } from '../../../shared/geo/angle';
import { MPS_PER_KNOT } from '../../../shared/geo/units';
import { advanced, lengthOf, velocityOf } from '../../../shared/geo/vector';
import { PRESET_NAMES } from '../../../shared/protocol/scenario';
import { answer, autopilotRudder } from '../../../shared/sim/dynamics';
import { PRESETS } from '../../../shared/sim/presets';

const STEP_S = 0.25;

// The limits are those of IMO resolution MSC.137(76), in ship's lengths and degrees.
describe.each(PRESET_NAMES)('%s', (name) => {
  const handling = { ...PRESETS[name], topSpeed: PRESETS[name].serviceSpeed };
  const { lengthM, serviceSpeed } = handling;

  function seaTrial() {
    const ship = {
      heading: 0,
      turnPerS: 0,
      rudder: 0,
      waterSpeed: serviceSpeed,
      place: { x: 0, y: 0 },
      turned: 0,
      runM: 0,
    };
    const step = (rudder: number, waterSpeed = serviceSpeed) => {
      const before = ship.heading;
      answer(ship, handling, { rudder, waterSpeed }, STEP_S);
      ship.turned += wrap180(ship.heading - before);
      ship.place = advanced(ship.place, velocityOf(ship.heading, ship.waterSpeed), STEP_S);
      ship.runM += ship.waterSpeed * MPS_PER_KNOT * STEP_S;
    };
    return { ship, step };
  }

  function overshoots(angle: number) {
    const { ship, step } = seaTrial();
    while (ship.turned < angle) step(angle);
    return [1, -1].map((side) => {
      let most = 0;
      for (; side * ship.turned > -angle; step(-side * angle)) most = Math.max(most, side * ship.turned);
      return most - angle;
    });
  }

  test('turning circle', () => {
    const { ship, step } = seaTrial();
    while (ship.turned < 90) step(45);
    expect(ship.place.y / lengthM).toBeGreaterThan(2);
    expect(ship.place.y / lengthM).toBeLessThan(4.5);
    while (ship.turned < 180) step(45);
    expect(ship.place.x / lengthM).toBeGreaterThan(2.5);
    expect(ship.place.x / lengthM).toBeLessThan(5);
    expect(ship.rudder).toBe(35);
  });

  test('initial turning', () => {
    const { ship, step } = seaTrial();
    while (ship.turned < 10) step(10);
    expect(ship.runM / lengthM).toBeLessThan(2.5);
  });

  test('zig-zags', () => {
    const lengthS = Math.min(30, Math.max(10, lengthM / (serviceSpeed * MPS_PER_KNOT)));
    const [first, second] = overshoots(10);
    expect(first).toBeGreaterThan(1);
    expect(first).toBeLessThan(5 + 0.5 * lengthS);
    expect(second).toBeLessThan(17.5 + 0.75 * lengthS);
    expect(overshoots(20)[0]).toBeLessThan(25);
  });

  test('stopping', () => {
    const { ship, step } = seaTrial();
    while (ship.waterSpeed > 0.05) step(0, 0);
    expect(lengthOf(ship.place) / lengthM).toBeGreaterThan(4);
    expect(lengthOf(ship.place) / lengthM).toBeLessThan(15);
  });

  test('the autopilot settles on a new heading with little overshoot', () => {
    const { ship, step } = seaTrial();
    let most = 0;
    for (let seconds = 0; seconds < 900; seconds += STEP_S) {
      step(autopilotRudder(ship, handling, 60));
      most = Math.max(most, ship.turned);
    }
    expect(ship.heading).toBeCloseTo(60, 1);
    expect(most).toBeLessThan(62);
  });
});
