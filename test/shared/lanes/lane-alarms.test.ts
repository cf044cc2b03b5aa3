import { expect, test } from 'vitest';
import type { Lanes } from '../../../shared/lanes/lanes';
import { lanesOf, pastPassages, roundTheBend, TURNS_AT_S } from '../../support/lanes';
import { CHANNEL, off, steady, type Ship } from '../../support/sea';
import { Watch } from '../../support/watch';

const BEND = lanesOf(pastPassages());
const HOLDS_ON = steady(CHANNEL, 0, 12);

/** We come the other way at 6 knots, down the line that she would sail if she missed the bend. */
const ahead = (meetAtS: number) => steady(HOLDS_ON(meetAtS), 180, 6, meetAtS);

function watchWith(lanes: Lanes | null, tcpaMin = 12, cpaNm = 0.25) {
  const watch = new Watch({ limits: { cpaNm, tcpaMin } });
  watch.engine.environment = { ...watch.engine.environment, lanes };
  return watch;
}

const sea = (own: Ship['at'], at: Ship['at'], more: Partial<Ship> = {}) => ({
  own,
  ships: [{ mmsi: 235_000_001, at, ...more }],
});

test('an alarm is held, as a caution, for a ship that makes the usual turn; her figures stay straight', () => {
  const meeting = sea(ahead(1100), roundTheBend());
  const [plain, learned] = [null, BEND].map((lanes) => watchWith(lanes).sail(meeting, 500));
  expect(plain!.times('collision')).toHaveLength(1);
  expect(learned!.picture().alerts).toMatchObject([{ kind: 'forecast', priority: 'caution' }]);
  expect(learned!.alerts('forecast')[0]!.text).toMatch(
    /^Clear by the usual track; if she holds on, .* in 10:00$/,
  );
  expect(learned!.detail().alarmNote).toBe('on-lane');
  expect({ ...learned!.published().targets[0], forecast: null }).toEqual(plain!.published().targets[0]);
  expect(learned!.sail(meeting, 900).times('collision')).toEqual([]);
  expect(learned!.alerts('forecast')).toEqual([]);
});

test.each<[string, Lanes, ReturnType<typeof sea>, number, number]>([
  ['she misses the turn', BEND, sea(ahead(1100), HOLDS_ON), TURNS_AT_S, TURNS_AT_S + 30],
  [
    'she falls silent',
    BEND,
    sea(ahead(1100), roundTheBend(), { heard: (second) => second <= 450 }),
    480,
    482,
  ],
  ['half the TCPA limit is left', BEND, sea(ahead(930), roundTheBend()), 560, 570],
  ['too few ships are known', lanesOf(pastPassages(2)), sea(ahead(1100), roundTheBend()), 380, 410],
  [
    'ships go both ways',
    lanesOf([...pastPassages(8), ...pastPassages(7, CHANNEL, 1)]),
    sea(ahead(1100), roundTheBend()),
    380,
    410,
  ],
])('the alarm sounds when %s', (_, lanes, meeting, earliestS, latestS) => {
  const watch = watchWith(lanes).sail(meeting, latestS);
  expect(watch.times('collision')).toHaveLength(1);
  expect(watch.times('collision')[0]).toBeGreaterThanOrEqual(earliestS);
  expect(watch.alerts('forecast')).toEqual([]);
});

test('with a short TCPA limit, it sounds with two minutes to go', () => {
  const watch = watchWith(BEND, 3).sail(sea(ahead(715), roundTheBend()), 595);
  expect(watch.times('collision')).toHaveLength(1);
});

test('a meeting round the bend alarms before she turns, and only once', () => {
  const her = roundTheBend();
  const meeting = sea(steady(her(1000), 270, 6, 1000), her);
  const [plain, learned] = [null, BEND].map((lanes) => watchWith(lanes).sail(meeting, 900));
  expect(plain!.times('collision')[0]).toBeGreaterThan(TURNS_AT_S);
  expect(learned!.times('collision')).toHaveLength(1);
  expect(learned!.times('collision')[0]).toBeLessThan(TURNS_AT_S - 180);
  expect(learned!.events.find(({ kind }) => kind === 'collision')!.text).toMatch(/^By the usual tracks: may/);
});

test.each([
  ['20 m from our berth alarms before she turns', 20, 0, 1],
  ['120 m from our berth is room enough, as a straight line would be', 120, 0, 0],
  ['40 m from us at full speed alarms before she turns', 40, 12, 1],
])('in harbour, a lane that passes %s', (_, offM, sog, alarms) => {
  const her = roundTheBend();
  const meetAtS = TURNS_AT_S + 200;
  const ours = steady(off(her(meetAtS), 0, offM / 1852), 270, sog, meetAtS);
  expect(watchWith(BEND, 6, 0.1).sail(sea(ours, her), TURNS_AT_S).times('collision')).toHaveLength(alarms);
});

test('a checkpoint taken while an alarm is held goes on as the watch did', () => {
  const meeting = sea(ahead(1100), HOLDS_ON);
  const [whole, resumed] = [0, 1].map(() => watchWith(BEND).sail(meeting, 505));
  resumed!.engine.restore(resumed!.engine.save());
  expect(resumed!.sail(meeting, 650).events).toEqual(whole!.sail(meeting, 650).events);
});
