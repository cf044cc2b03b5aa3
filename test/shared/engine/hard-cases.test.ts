// Ways in which a threat could be missed, or a ghost made, when feeds and transponders misbehave together.

import { describe, expect, test } from 'vitest';
import { encodeAis } from '../../../shared/ais/encode';
import { rangeAndBearing } from '../../../shared/geo/plane';
import { encodeTtm } from '../../../shared/nmea/encode';
import { CHANNEL, hull, NOON, off, ownSentences, positionReport, steady, steered } from '../../support/sea';
import { Watch } from '../../support/watch';

const own = steady(CHANNEL, 0, 10);
const mmsi = 211000001;
const headOn = (atS: number) => steady(own(atS), 180, 10, atS);
const alone = { own, ships: [] };

test('a long ship overtaking on a diverging course keeps her alarm until all of her is past', () => {
  const ships = [{ mmsi, at: steady(off(own(900), 90, 0.15), 1, 12, 900), dimensions: hull(350, 50, 300) }];
  expect(new Watch().sail({ own, ships }, 870).times('collision', 'cleared')).toEqual([]);
});

test('a slow ship with a beacon’s MMSI and a hull is a ship', () => {
  const ships = [{ mmsi: 970123456, at: steady(own(300), 180, 2, 300), dimensions: hull(80, 12) }];
  expect(new Watch().sail({ own, ships }, 60).events).toMatchObject([{ kind: 'collision' }]);
});

test('inside an anchored ship’s swinging circle, heading for her is still a danger', () => {
  const { lat, lon } = own(50);
  const watch = new Watch().sail(alone, 1, () => [
    ...encodeAis({ type: 5, mmsi, dimensions: hull(350, 50, 300) }),
    ...encodeAis({ type: 1, mmsi, lat, lon, sog: 0, status: 1 }),
  ]);
  const { targets, alerts, safeCourses } = watch.published();
  expect({ targets, alerts }).toMatchObject({
    targets: [{ contactS: 0, dangerous: true }],
    alerts: [{ kind: 'collision' }],
  });
  expect(safeCourses).toEqual([[expect.closeTo(90, 0), expect.closeTo(270, 0)]]);
});

test('a ship that drifts down on us at a fifth of a knot alarms', () => {
  const ships = [{ mmsi, at: steady(off(CHANNEL, 0, 0.08), 180, 0.2), dimensions: hull(200, 30) }];
  expect(new Watch().sail({ own: steady(CHANNEL, 0, 0), ships }, 200).times('collision')).toHaveLength(1);
});

test('a ship whose motion is not yet known bars the courses towards her', () => {
  const { lat, lon } = own(200);
  const { safeCourses } = new Watch()
    .sail(alone, 0, () => encodeAis({ type: 1, mmsi, lat, lon }))
    .published();
  expect(safeCourses[0]![0]).toBeGreaterThan(45);
});

test('when we come round to meet a ship that was overtaking, it is head-on', () => {
  const about = steered(CHANNEL, (second) => [Math.min(180, Math.max(0, second - 60) * 3), 10]);
  const watch = new Watch().sail(
    { own: about, ships: [{ mmsi, at: steady(off(off(CHANNEL, 180, 1.4), 90, 0.1), 0, 16) }] },
    170,
  );
  expect(watch.published().targets).toMatchObject([{ situation: 'head-on', role: 'give-way' }]);
});

describe('a shared MMSI', () => {
  const far = steady(off(CHANNEL, 90, 9), 180, 10);

  test('a silent threat is not forgotten because a namesake appears', () => {
    const ships = [
      { mmsi, at: headOn(600), heard: (second: number) => second <= 200 },
      { mmsi, at: far, heard: (second: number) => second >= 220 },
    ];
    expect(new Watch().sail({ own, ships }, 500).published().alerts).toMatchObject([
      { kind: 'collision' },
      { kind: 'lost-target' },
    ]);
  });

  test.each([0, 60])('an imminent namesake first heard at %d s alarms at once, and once', (fromS) => {
    const ships = [
      { mmsi, at: headOn(fromS + 80), everyS: 30, heard: (second: number) => second >= fromS },
      { mmsi, at: far },
    ];
    expect(new Watch().sail({ own, ships }, fromS + 70).events).toMatchObject([
      { event: 'raised', second: fromS },
    ]);
  });

  test('a ship with our own MMSI, first heard close ahead, is a threat', () => {
    const watch = new Watch({ ownShip: { mmsi } }).sail({ own, ships: [{ mmsi, at: headOn(280) }] }, 60);
    expect(watch.alerts('collision')).toHaveLength(1);
  });
});

describe('ghosts', () => {
  test.each([45, 90, 200])('a second feed running %d s behind makes none', (lagS) => {
    const at = headOn(700);
    const late = (second: number) =>
      second % 10 === 5 && second > 20
        ? positionReport({ mmsi }, at(second - lagS), NOON + (second - lagS) * 1000)
        : [];
    expect(new Watch().sail({ own, ships: [{ mmsi, at }] }, 300, late).published().targets).toHaveLength(1);
  });

  test.each([2, 24])('nor does one fix %d NM off, from the ship whose bridge we have taken', (nm) => {
    const wild = (second: number) =>
      second === 65 ? positionReport({ mmsi }, { ...own(65), ...off(own(65), 0, nm) }, NOON + 65_000) : [];
    const watch = new Watch({}, mmsi);
    const sea = { own: null, ships: [{ mmsi, at: own }] };
    expect(watch.sail(sea, 70, wild).published().targets).toEqual([]);
    expect(watch.sail(sea, 900).events).toEqual([]);
  });

  test('nor our own echo, heard before our first fix', () => {
    const watch = new Watch()
      .sail({ own: null, ships: [{ mmsi, at: own }] }, 25)
      .sail({ own, ships: [{ mmsi, at: own }] }, 60);
    expect(watch.published()).toMatchObject({ targets: [], alerts: [] });
  });

  test('nor one wild radar plot', () => {
    const at = headOn(600);
    const scan = (second: number) => {
      const { rangeM, bearing } = rangeAndBearing(own(second), at(second));
      const rangeNm = rangeM / 1852 + (second === 60 ? 0.5 : 0);
      const plot = { number: 1, name: null, position: null, relativeBearing: false, relativeMotion: false };
      return second % 3
        ? []
        : [encodeTtm({ ...plot, status: 'tracking', rangeNm, bearing, speed: 10, course: 180 })];
    };
    expect(new Watch().sail(alone, 200, scan).events).toMatchObject([{ kind: 'collision' }]);
  });
});

test('a multiplexer stuck on one fix is a lost position', () => {
  const stuck = ownSentences(own(30), NOON + 30_000);
  const watch = new Watch().sail(alone, 30).sail({ own: null, ships: [] }, 60, () => stuck);
  expect(watch.times('position-lost')).toEqual([expect.closeTo(42, -1)]);
});
