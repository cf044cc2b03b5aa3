import { describe, expect, test } from 'vitest';
import { encodeAis } from '../../../shared/ais/encode';
import { CHANNEL, hull, off, steady, steered, type Ship } from '../../support/sea';
import { Watch } from '../../support/watch';

const HARBOUR = { limits: { cpaNm: 0.1, tcpaMin: 6 } };
const own = steady(CHANNEL, 0, 10);
const mmsi = 211000001;

describe('in harbour, a ship lying still', () => {
  /** We come abeam of her antenna at second 400. She lies to starboard, and sends no size. */
  function pass(
    offM: number,
    her: { shipType?: number; heading?: number; status?: number } = {},
    settings = {},
    seconds = 400,
  ) {
    const { shipType = 37, heading = null, status = 5 } = her;
    const place = off(own(400), 90, offM / 1852);
    const hers = [
      ...encodeAis({ type: 5, mmsi, shipType }),
      ...encodeAis({ type: 1, mmsi, ...place, sog: 0, heading, status }),
    ];
    return new Watch({ ...HARBOUR, ...settings }).sail({ own, ships: [] }, seconds, (second) =>
      second % 180 ? [] : hers,
    );
  }

  test.each([
    ['a yacht dead ahead', 0, {}, 1],
    ['a yacht inside the error of a fix', 25, {}, 1],
    ['a yacht 50 m off', 50, {}, 0],
    ['the same at anchor, where she may swing', 50, { status: 1 }, 1],
    ['a tanker lying along the channel', 70, { shipType: 80, heading: 0 }, 0],
    ['a tanker whose bow may reach across it', 240, { shipType: 80, heading: 270 }, 1],
    ['a tug lying the same way', 70, { shipType: 52, heading: 270 }, 0],
  ])('%s', (_, offM, her, alarms) => {
    const raised = pass(offM, her).times('collision');
    expect(raised).toHaveLength(alarms);
    for (const second of raised) expect(second).toSatisfy((s: number) => s > 280 && s <= 310);
  });

  test('the alarm says that her size is assumed, and her published gap does not change', () => {
    const watch = pass(150, { shipType: 80, heading: 270 }, {}, 320);
    expect(watch.alerts('collision')[0]!.text).toMatch(/^Passes at 0.08 NM .* size unknown/);
    expect(watch.published().targets[0]!.clearanceM).toBeCloseTo(150, 0);
  });

  test('her card says why there is no alarm', () => {
    expect(pass(0, {}, {}, 200).detail().alarmNote).toBe('moored-ahead');
    expect(pass(80, {}, {}, 200).detail().alarmNote).toBe('moored');
  });

  test('alarms sooner for a ship that needs longer to turn or stop', () => {
    const leadS = (lengthM: number) =>
      400 - pass(0, {}, { ownShip: { dimensions: hull(lengthM, lengthM / 7, 1) } }).times('collision')[0]!;
    expect(leadS(120)).toBeGreaterThan(170);
    expect(leadS(300)).toBeGreaterThanOrEqual(360);
  });

  test('alarms on either position while ours is in doubt', () => {
    const jumping = (second: number) => ({ ...own(second), ...off(own(second), 90, second < 60 ? 0 : 0.4) });
    const ships = [{ mmsi, at: steady(own(200), 0, 0) }];
    const watch = new Watch(HARBOUR).sail({ own: jumping, ships }, 110);
    expect([watch.alerts('sensor').length, watch.alerts('collision').length]).toEqual([1, 1]);
  });

  test('our neighbours stay quiet as we leave the berth', () => {
    const leaving = steered(CHANNEL, (second) => [0, second < 60 ? 0 : 2]);
    const ships = [70, 290].map((bearing, index) => ({
      mmsi: mmsi + index,
      at: steady(off(CHANNEL, bearing, 0.012), 0, 0),
    }));
    expect(new Watch(HARBOUR).sail({ own: leaving, ships }, 150).events).toEqual([]);
  });
});

describe('in harbour, a ship under way', () => {
  const start = steady(off(own(500), 90, 0.03), 180, 10, 500)(0);

  test('keeps the full TCPA limit, and clears when well past', () => {
    const watch = new Watch(HARBOUR).sail({ own, ships: [{ mmsi, at: steady(start, 180, 10) }] }, 600);
    expect(watch.times('collision')).toEqual([expect.toSatisfy((s) => s >= 140 && s <= 165)]);
    expect(watch.times('collision', 'cleared')).toEqual([expect.toSatisfy((s) => s > 530 && s < 580)]);
  });

  test('that berths beside us has her alarm cleared after three minutes', () => {
    const at = steered(off(CHANNEL, 0, 0.2), (second) => [175, second < 100 ? 6 : 0]);
    const watch = new Watch(HARBOUR).sail({ own: steady(CHANNEL, 0, 0), ships: [{ mmsi, at }] }, 700);
    expect(watch.times('collision')).toHaveLength(1);
    expect(watch.times('collision', 'cleared')).toEqual([expect.toSatisfy((s) => s >= 280 && s < 480)]);
  });

  test('that berths and leaves again, to pass outside half the limit, is not muted by the first answer', () => {
    const at = steered(off(off(CHANNEL, 0, 0.35), 90, 0.065), (s) => [180, s < 100 || s >= 400 ? 5 : 0]);
    const sea = { own: steered(CHANNEL, (s) => [0, s < 100 || s >= 400 ? 2.5 : 0]), ships: [{ mmsi, at }] };
    const watch = new Watch(HARBOUR).sail(sea, 60);
    watch.do({ type: 'acknowledge', alertId: watch.alerts('collision')[0]!.id }).sail(sea, 470);
    expect(watch.times('collision', 'cleared')).toEqual([]);
    expect(watch.times('collision').slice(1)).toEqual([expect.toSatisfy((s) => s >= 400)]);
  });

  // Her pass opens to 450 m for two minutes, and then closes to a strike.
  const winding = {
    own,
    ships: [{ mmsi, at: steered(start, (s) => [s < 180 ? 180 : s < 330 ? 166 : 196, 10]) }],
  };

  test('has one alarm through the bends of a channel', () => {
    expect(new Watch(HARBOUR).sail(winding, 480).events).toMatchObject([{ event: 'raised' }]);
  });

  test('but once acknowledged, it sounds again if she was safe and comes back', () => {
    const watch = new Watch(HARBOUR).sail(winding, 170);
    watch.do({ type: 'acknowledge', alertId: watch.alerts('collision')[0]!.id }).sail(winding, 420);
    expect(watch.times('collision').slice(1)).toEqual([expect.toSatisfy((s) => s >= 330 && s <= 390)]);
  });
});

describe('in harbour, an easy pass', () => {
  /** We lie still, and she passes this far off at second 400. */
  function passBerth(offM: number, settings = {}) {
    const at = steady(off(CHANNEL, 90, offM / 1852), 180, 10, 400);
    return new Watch({ ...HARBOUR, ...settings }).sail(
      { own: steady(CHANNEL, 0, 0), ships: [{ mmsi, at }] },
      100,
    );
  }

  test.each([
    ['outside half the limit', 140, {}, 0],
    ['inside half the limit, at the full TCPA limit', 70, {}, 1],
    ['on the anchored profile', 140, { profile: 'anchored' }, 1],
    ['with the anchor watch set', 140, { anchorWatch: { ...CHANNEL, radiusM: 50 } }, 1],
  ])('a ship passes our berth %s', (_, offM, settings, alarms) => {
    const watch = passBerth(offM, settings);
    expect(watch.times('collision')).toHaveLength(alarms);
    expect(watch.detail().alarmNote).toBe(alarms ? null : 'room-enough');
  });

  test.each([
    ['a tug that creeps along a quay', 52, 1, 0],
    ['a tug with steerage way', 52, 3, 1],
    ['a tanker of unknown size, whose stern may reach our track', 80, 1, 1],
  ])('we pass 140 m from %s', (_, shipType, sog, alarms) => {
    const at = steady(off(own(300), 90, 140 / 1852), 90, sog, 300);
    const reports = (second: number) => [
      ...encodeAis({ type: 5, mmsi, shipType }),
      ...encodeAis({ type: 1, mmsi, ...at(second), heading: 90 }),
    ];
    const watch = new Watch(HARBOUR).sail({ own, ships: [] }, 100, (s) => (s % 10 ? [] : reports(s)));
    expect(watch.times('collision')).toHaveLength(alarms);
  });
});

describe('in harbour, in a thinned log', () => {
  const bridge = 211000002;
  const berthed = steady(CHANNEL, 0, 0);
  const watchOver = (ours: Ship['at'], ship: Omit<Ship, 'mmsi'>, seconds: number, live = false) => {
    const ships = [{ mmsi, ...ship }, ...(live ? [] : [{ mmsi: bridge, at: ours, everyS: 60 }])];
    return new Watch(HARBOUR, live ? null : bridge).sail({ own: live ? ours : null, ships }, seconds);
  };

  /** She has come round by second 360, when she is heard. She strikes `toGoS` later, unless she turns on. */
  function alarms({
    everyS = 60,
    toGoS = 330,
    from = 90,
    onTo = 180,
    ours = own,
    heardUntil = Infinity,
    live = false,
  }) {
    const towards = steady(ours(360 + toGoS), 180, 12, 360 + toGoS);
    const [before, after] = [steady(towards(360), from, 12, 360), steady(towards(370), onTo, 12, 370)];
    const at = (second: number) => (second < 360 ? before : second < 370 ? towards : after)(second);
    const ship = { at, everyS, heard: (second: number) => second <= heardUntil };
    return watchOver(ours, ship, 360 + toGoS, live)
      .times('collision')
      .map((second) => second - 360);
  }

  test('a ship has no alarm if her next report shows that she was only swinging past', () => {
    expect(alarms({ onTo: 240 })).toEqual([]);
  });

  test.each([60, 90, 180])('a ship heard every %d s alarms on the report that agrees', (everyS) => {
    expect(alarms({ everyS })).toEqual([everyS]);
  });

  test.each([
    ['she is heard every 30 s', { everyS: 30 }],
    ['we have our own GNSS', { everyS: 180, live: true }],
    ['her next report would come too late', { everyS: 120, toGoS: 230 }],
    ['she has hardly altered', { from: 176, toGoS: 300, everyS: 120 }],
  ])('no report is waited for if %s', (_, how) => {
    expect(alarms(how)[0]).toBeLessThanOrEqual(30);
  });

  test('nor for a ship that gathers speed straight at us', () => {
    const at = steered(off(CHANNEL, 0, 1.5), (second) => [180, 5 + Math.max(0, second - 240) / 30]);
    const [thinned, live] = [false, true].map((isLive) =>
      watchOver(berthed, { at, everyS: 60 }, 600, isLive),
    );
    expect(thinned!.times('collision')[0]).toBeLessThanOrEqual(live!.times('collision')[0]!);
  });

  test('a strike alarms with two minutes to go, however she is heard and whether or not we move', () => {
    for (const ours of [own, berthed])
      for (const everyS of [60, 180])
        for (const toGoS of [125, 190, 350])
          for (const heardUntil of [360, Infinity])
            expect(toGoS - alarms({ ours, everyS, toGoS, heardUntil })[0]!).toBeGreaterThanOrEqual(119);
  });

  test.each([135, 150, 153, 156, 159, 162])(
    'a still ship that we strike %d s after a turn has her 90 s',
    (toGoS) => {
      const ours = steered(CHANNEL, (second) => [second < 355 ? 90 : 0, 10]);
      const watch = watchOver(ours, { at: steady(ours(360 + toGoS), 0, 0), everyS: 180 }, 360 + toGoS);
      expect(360 + toGoS - watch.times('collision')[0]!).toBeGreaterThanOrEqual(90);
    },
  );
});

describe('intent', () => {
  const sail = (ship: Omit<Ship, 'mmsi'>, seconds: number) =>
    new Watch().sail({ own, ships: [{ mmsi, ...ship }] }, seconds);
  const clear = off(off(CHANNEL, 0, 2), 270, 0.8);
  const turning = (perMin: number) => steered(clear, (s) => [180 + (Math.max(0, s - 100) * perMin) / 60, 14]);

  test('a turn towards us alarms while her straight line still passes clear', () => {
    const watch = sail({ at: turning(-25), everyS: 3 }, 150);
    expect(watch.alerts('collision')[0]!.text).toMatch(/^Turning towards us: may pass at/);
    expect(watch.published().targets[0]!.dcpaNm).toBeGreaterThan(0.5);
  });

  test('a turn away does not', () => {
    expect(sail({ at: turning(25), everyS: 3 }, 250).events).toEqual([]);
  });

  test.each([5, 10, 15])('nor does yawing, with a period of 2π × %d s', (period) => {
    const far = off(off(CHANNEL, 0, 4.4), 270, 1);
    expect(
      sail({ at: steered(far, (s) => [180 + 6 * Math.sin(s / period), 14]), everyS: 3 }, 600).events,
    ).toEqual([]);
  });

  test.each([
    ['across our bow', 270, [180]],
    ['away from us', 90, []],
  ])('a ship at anchor by her status gets under way %s', (_, course, raised) => {
    const at = steered(off(own(600), 90, 0.75), (s) => [course, Math.max(0, s - 130) / 40]);
    expect(sail({ at, status: 1, everyS: 180 }, 200).times('collision')).toEqual(raised);
  });
});
