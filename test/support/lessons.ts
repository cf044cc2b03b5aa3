import { sail } from '../../shared/geo/rhumb';
import type { Scenario } from '../../shared/protocol/scenario';

const START = { lat: 55, lon: 4 };
export const [OWN, OTHER] = [1, 2];
export const OTHER_MMSI = 244000222;

/** Two ships end on at 12 knots, which strike unless one turns. */
export function headOn(apartNm = 3, start = START): Scenario {
  const far = sail(start, 0, apartNm * 1852);
  const ship = (id: number, name: string, mmsi: number, from: typeof start, to: typeof start) => ({
    static: { id, name, mmsi },
    waypoints: [{ position: from }, { position: to, leg: { sog: 12 } }],
    searoom: { preset: 'coaster' as const },
  });
  return {
    title: 'End on',
    ownShip: ship(OWN, 'KESTREL', 244000111, start, far),
    targetShips: [ship(OTHER, 'ELISE', OTHER_MMSI, far, start)],
    searoom: { version: 1, briefing: 'Keep clear of ELISE.' },
  };
}
