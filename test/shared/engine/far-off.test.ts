import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, keepSounding, quietState } from '../../../shared/alert/collision-alarm';
import { CHANNEL, heardAt, hull, off, steady, steered } from '../../support/sea';
import { between } from '../../support/ship-states';
import { Watch } from '../../support/watch';

test('remembering who passes far off changes no alarm and no watched ship, in a thinned feed', () => {
  const anyShip = fc.tuple(
    between(0, 360),
    between(0.3, 4),
    between(0, 360),
    between(0, 360),
    between(0, 20),
  );
  const ships = fc
    .sample(anyShip, { seed: 3, numRuns: 40 })
    .map(([bearing, rangeNm, first, then, sog], n) => ({
      mmsi: 235_000_001 + n,
      at:
        n % 3 === 0
          ? steady(off(CHANNEL, bearing, rangeNm), first, 0)
          : steered(off(CHANNEL, bearing, rangeNm), (second) => [second < 10 * n ? first : then, sog]),
      dimensions: hull(20 + 8 * n, 15),
      everyS: 31 + n,
    }));
  const own = steered(CHANNEL, (second) => [70 * Math.floor(second / 140), 14]);
  const [remembering, forgetting] = [new Watch(), new Watch()];
  let mostRemembered = 0;
  for (let second = 0; second < 600; second++) {
    const sentences = heardAt({ own: second % 7 === 0 ? own : null, ships }, second);
    forgetting.engine.state.farOff = null;
    const [watched, expected] = [remembering, forgetting].map((watch) =>
      [...watch.hear(second, sentences).wait(second).engine.state.threats.keys()].join(),
    );
    expect(watched).toBe(expected);
    const { farOff } = remembering.engine.state;
    if (farOff) mostRemembered = Math.max(mostRemembered, farOff.vicinity.tracks.size - farOff.unsure.size);
  }
  expect(mostRemembered).toBeGreaterThan(10);
  expect(remembering.times('collision').length).toBeGreaterThan(3);
  expect(remembering.events).toEqual(forgetting.events);
});

test('no other evidence matters to an unacknowledged alarm whose pass is inside the limits', () => {
  const figures = fc.record({ clearanceM: fc.nat(5000), passingS: fc.nat(3000) });
  const longAgo = fc.constantFrom(null, 0);
  const cases = fc.record({
    gapM: fc.constantFrom(185, 926),
    reported: fc.record({ clearanceM: fc.nat(184), passingS: fc.integer({ min: 1, max: 720 }) }),
    rest: fc.record({
      averaged: figures,
      marginM: fc.nat(500),
      gapNowM: fc.nat(5000),
      alongside: fc.boolean(),
      strikeOnly: fc.boolean(),
      mooredClear: fc.boolean(),
    }),
    timers: fc.record({
      pastSince: longAgo,
      safeSince: longAgo,
      worseSince: longAgo,
      accepted: fc.option(figures),
    }),
  });
  for (const { gapM, reported, rest, timers } of fc.sample(cases, { seed: 1, numRuns: 300 })) {
    const limits = { gapM, seconds: 720 };
    const evidence = { ...rest, reported, limits, time: 1e6, strike: null, foreseen: null, reportGapMs: 0 };
    const judged = { ...quietState(), ...timers, sounded: true };
    const kept = { ...judged };
    keepSounding(kept);
    expect(judge(judged, evidence, false)).toBeNull();
    expect(kept).toEqual(judged);
  }
});

test('a pass that is carried between reports is within 5 cm and half a second of the one that would be solved', () => {
  const anyShip = fc.tuple(between(0, 360), between(0.3, 2), between(-15, 15), between(1, 20));
  const ships = fc.sample(anyShip, { seed: 5, numRuns: 12 }).map(([bearing, rangeNm, aim, sog], n) => ({
    mmsi: 235_000_001 + n,
    at: steered(off(CHANNEL, bearing, rangeNm), (second) => [
      bearing + 180 + (second < 150 ? aim : -aim),
      sog,
    ]),
    dimensions: n % 2 ? hull(20 + 25 * n, 15) : undefined,
    everyS: 41 + n,
  }));
  const own = steered(CHANNEL, (second) => [second < 100 ? 20 : 60, 6]);
  const [carrying, solving] = [new Watch(), new Watch()];
  let carried = 0;
  for (let second = 0; second < 300; second++) {
    const sentences = heardAt({ own: second % 9 === 0 ? own : null, ships }, second);
    for (const threat of solving.engine.state.threats.values()) threat.solved = null;
    const [{ alerts, threats, time }, expected] = [carrying, solving].map(
      (watch) => watch.hear(second, sentences).wait(second).engine.state,
    );
    expect([...alerts.keys()]).toEqual([...expected.alerts.keys()]);
    for (const { id, cause, targetId } of alerts.values()) {
      if (!(threats.get(targetId)?.solved?.at < time) || !cause.pass) continue;
      const { clearanceM, passingS } = expected.alerts.get(id).cause.pass;
      expect(cause.pass.clearanceM).toBeCloseTo(clearanceM, 1);
      expect(cause.pass.passingS).toBeCloseTo(passingS, 0);
      carried++;
    }
  }
  expect(carried).toBeGreaterThan(500);
});
