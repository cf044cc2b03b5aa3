import { describe, expect, test } from 'vitest';
import { withChecksum } from '../../../../shared/nmea/encode';
import { at, gga, NOON, open, range, report, rmc, stationClock, tagged } from './logs';

const HOUR_S = 3600;
const ROLL_OVER_S = 1024 * 7 * 86_400;
const run = (from: number, length: number) => range(length).map((second) => from + second);

describe.each([
  ['stamps', (second: number) => tagged(at(second))],
  ['GNSS', (second: number) => rmc(at(second))],
  ['a base station', (second: number) => stationClock(1, at(second))],
])('with time from %s', (_, line) => {
  test.each<[string, number[], number[]]>([
    ['one wild time is not followed', [0, 1, 2, 9e6, 3, 4, 5], [0, 1, 2, 2, 3, 4, 5]],
    ['nor a wild first', [9e6, 0, 1, 2, 3], [0, 0, 1, 2, 3]],
    ['nor a first from long ago', [-9e6, 0, 1, 2, 3], [0, 0, 1, 2, 3]],
    ['nor a wild last', [0, 1, 2, 9e6], [0, 1, 2, 2]],
    ['nor a burst', [0, 1, 2, ...run(9e6, 40), ...run(2, 20)], [0, 1, ...range(41).fill(2), ...run(2, 20)]],
    ['a gap of hours is', [0, 1, 2, ...run(5 * HOUR_S, 3)], [0, 1, 2, ...run(5 * HOUR_S, 3)]],
    ['so is a sparse log', [0, 600, 1200, 1800], [0, 600, 1200, 1800]],
    ['a week roll-over is undone', [0, 1, 2, ...run(3 - ROLL_OVER_S, 3)], run(0, 6)],
    ['joined logs are put in order', [...run(HOUR_S, 5), ...run(0, 5)], [...run(0, 5), ...run(HOUR_S, 5)]],
  ])('%s', async (_, given, expected) => {
    const { seconds, log } = await open(given.map(line));
    expect(seconds).toEqual(expected);
    expect([log.start, log.end]).toEqual([at(expected[0]!), at(expected.at(-1)!)]);
  });

  test('what was mended is noted', async () => {
    expect((await open([0, 1, 2, 9e6, 3, 4].map(line))).notes).toEqual([
      expect.stringMatching(/1 time disagrees/),
    ]);
    expect((await open([...run(900, 5), ...run(0, 5)].map(line))).notes).toEqual([
      expect.stringMatching(/steps back/),
    ]);
  });
});

test('a line that is delivered late keeps its own stamp', async () => {
  const { sentences, seconds } = await open([0, 1, 10, 4, -HOUR_S, 11].map((second) => tagged(at(second))));
  expect(seconds).toEqual([0, 1, 10, 10, 10, 11]);
  expect(sentences.map(({ stamp }) => stamp)).toEqual([0, 1, 10, 4, -HOUR_S, 11].map(at));
});

test('lines before the first clock take its time', async () => {
  const { seconds, log } = await open([report(), report(), rmc(at(5)), report(), rmc(at(6))]);
  expect(seconds).toEqual([5, 5, 5, 5, 6]);
  expect(log.clock).toMatch(/GNSS/);
});

test.each([2, -2 * HOUR_S])('a dateless talker %d s behind does not upset midnight', async (lag) => {
  const times = run(12 * HOUR_S - 10, 20);
  const { seconds } = await open(times.flatMap((second) => [rmc(at(second)), gga(at(second - lag))]));
  expect(seconds).toEqual(times.flatMap((second) => [second, second]));
});

test('a receiver that starts cold does not date the log', async () => {
  const cold = range(40).map((second) => withChecksum(`$GPRMC,0000${10 + second},V,,,,,,,220899,,,N`));
  expect((await open([...cold, ...run(0, 3).map((second) => rmc(at(second)))])).log.start).toBe(NOON);
});

test('time runs on when the fix is lost', async () => {
  const lost = withChecksum('$GPRMC,120030,V,,,,,,,210624,,,N');
  expect((await open([rmc(at(0)), lost])).seconds).toEqual([0, 30]);
});

test('times of day count their midnights, and say that they have no date', async () => {
  const { log } = await open(range(40).map((hour) => gga(at(hour * HOUR_S))));
  expect([log.start, log.end - log.start]).toEqual([Date.UTC(2000, 0, 1, 12), 39 * HOUR_S * 1000]);
  expect(log.clock).toMatch(/no date/);
});

test.each([HOUR_S, -HOUR_S, 4e7])(
  'a talkative base station that is out by %d s is outvoted',
  async (error) => {
    const lines = range(30).flatMap((step) => [
      ...range(3).map((extra) => stationClock(9, at(step * 10 + extra + error))),
      stationClock(1, at(step * 10)),
      stationClock(2, at(step * 10 + 5)),
    ]);
    const { log } = await open(lines);
    expect([log.start, log.end, log.clock]).toEqual([at(0), at(295), "base stations' reports"]);
  },
);

test('lines between base station reports are spread evenly', async () => {
  const { seconds } = await open([stationClock(1, at(0)), report(), stationClock(1, at(10))]);
  expect(seconds).toEqual([0, 5, 10]);
});

test('GNSS takes over where the stamps stop', async () => {
  const lines = [...run(0, 900).map((second) => tagged(at(second))), ...run(900, 900).map((s) => rmc(at(s)))];
  expect((await open(lines)).log.end).toBe(at(1799));
});

test.each([
  [undefined, 100],
  [2, 500],
])('with no clock, a rate of %s is stated', async (linesPerS, stepMs) => {
  const { entries, log } = await open(range(4).map(report), { linesPerS });
  expect(entries.map(({ time }) => time - log.start)).toEqual(range(4).map((line) => line * stepMs));
  expect(log.clock).toContain(`${1000 / stepMs} lines a second`);
});

test.each([
  ['by ship', range(120).map((line) => (line % 10) * 120 + Math.floor(line / 10))],
  ['at random', range(120).map((line) => ((line * 77) % 120) * 10)],
])('stamped lines that are ordered %s are sorted by their stamps', async (_, written) => {
  const { seconds, notes } = await open(written.map((second) => tagged(at(second))));
  expect(seconds).toEqual(written.toSorted((a, b) => a - b));
  expect(notes).toEqual([expect.stringMatching(/put in time order/)]);
});

describe('stamps that leave out the date', () => {
  test.each([
    [['23:59:50 @', '[23:59:59.5] @', '@ 00:00:10'], '2000-01-01T23:59:50Z', /no date/],
    [['11:59:50 PM @', '11:59:59.5 PM @', '12:00:10 AM @'], '2000-01-01T23:59:50Z', /no date/],
    [
      ['Dec 31 23:59:50 pi ais[7]: @', 'Dec 31 23:59:59.5 @', 'Jan  1 00:00:10 @'],
      '2000-12-31T23:59:50Z',
      /no year/,
    ],
  ])('keep time past midnight: %j', async (lines, start, words) => {
    const { entries, log } = await open(lines.map((line) => line.replace('@', () => report())));
    expect(entries.map(({ time }) => time - Date.parse(start))).toEqual([0, 9500, 20_000]);
    expect(log.clock).toMatch(words);
  });

  test('give way to GNSS, which has the date', async () => {
    const { seconds } = await open(range(3).map((second) => `14:00:0${second} ${rmc(at(second))}`));
    expect(seconds).toEqual([0, 1, 2]);
  });
});
