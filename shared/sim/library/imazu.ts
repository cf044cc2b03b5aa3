// The 22 problems of Hayama Imazu (1987), from the numbers tabulated by Sawada, Sato and Majima (2021).
// Every ship reaches one spot after half an hour, so a target is given by her course and speed alone.

import { sail } from '../../geo/rhumb';
import { METRES_PER_NM } from '../../geo/units';
import type { Scenario } from '../../protocol/scenario';
import { addMeeting, newScenario } from '../edit';

const MEETING_PLACE = { lat: 34, lon: 141.5 };
const SPEED = 12;
const SLOW_SPEED = 8.4;
const HULL = { length: 106, width: 16 };
const NAMES = ['ASAHI', 'HAYATE', 'KAIYO'];

type Target = number | { readonly slow: number };
const AHEAD: Target = { slow: 0 };

/** Each target's course; own ship's is north. In that table, 5 and 8 are alike, as are 15 and 22. */
// prettier-ignore
const PROBLEMS: readonly (readonly Target[])[] = [
  [180], [270], [AHEAD], [45], [180, 270], [350, 315], [AHEAD, 315], [180, 270], [330, 270], [270, 15],
  [90, 330], [315, 350], [180, 10, 45], [350, 315, 270], [AHEAD, 315, 270], [{ slow: 45 }, 90, 270],
  [AHEAD, 10, 315], [225, 345, 330], [15, 345, 225], [AHEAD, 345, 270], [345, 15, 270], [AHEAD, 315, 270],
];

function problem(targets: readonly Target[], index: number): Scenario {
  const hull = { minutes: 60, searoom: { preset: 'coaster' } } as const;
  const opening = newScenario(
    `Imazu problem ${index + 1}`,
    {
      ...hull,
      position: sail(MEETING_PLACE, 180, 6 * METRES_PER_NM),
      course: 0,
      speed: SPEED,
      static: { name: 'SEAROOM', dimensions: HULL },
    },
    {
      grade: targets.length > 2 ? 'advanced' : targets.length > 1 ? 'intermediate' : 'basic',
      briefing: `You and ${['one other ship', 'two other ships', 'three other ships'][targets.length - 1]} will reach the same spot in 30 minutes, and nobody else will alter. Keep half a mile clear, within the rules, and reach your waypoint 12 miles north.`,
      limits: { cpaNm: 0.5, tcpaMin: 20 },
    },
  );
  const description = 'After H. Imazu (1987), as tabulated by Sawada, Sato and Majima (2021).';
  return targets.reduce<Scenario>(
    (scenario, target, at) => {
      const way =
        typeof target === 'number'
          ? { course: target, speed: SPEED }
          : { course: target.slow, speed: SLOW_SPEED };
      return addMeeting(
        scenario,
        { ...hull, ...way, static: { name: NAMES[at], dimensions: HULL } },
        { afterS: 1800, passNm: 0 },
      );
    },
    { ...opening, description },
  );
}

export function imazuProblems(): Scenario[] {
  return PROBLEMS.map(problem);
}
