import { expect, test } from 'vitest';
import { verdictOn } from '../../../renderer/words/way-out';
import { NAUTICAL } from '../../../shared/geo/format';
import type { WayOut } from '../../../shared/protocol/frame';
import { aFrame } from '../paint/frames';

const wayOut: WayOut = {
  safeCourses: [[0, 90]],
  barredByShips: [[90, 200]],
  barredByChart: [[180, 360]],
  clearM: [],
  leastBad: null,
  cones: [],
  topSpeed: 20,
};

test.each([
  [70, '070° brings no ship too close for 12 min'],
  [100, '100° passes too close'],
  [190, '190° passes too close, and is barred by the chart'],
  [270, '270° is clear of ships, but barred by the chart'],
])('the verdict on %d° is "%s"', (course, text) => {
  expect(verdictOn(aFrame(), wayOut, course, NAUTICAL).text).toBe(text);
});
