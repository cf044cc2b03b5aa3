import { METRES_PER_NM, MINUTE } from '../../geo/units';
import { lengthOf } from '../../geo/vector';
import type { ProfileName } from '../../protocol/settings';
import { isStationary } from '../../track/reckoning';
import { isShip } from '../../track/track';
import type { Appraisal, EngineScene } from './appraisal';

/** Slow ships report every three minutes, so before then the sea only looks empty. */
const SETTLED_AFTER_MS = 4 * MINUTE;

function profileFor({ state, own }: EngineScene, appraisals: readonly Appraisal[]): ProfileName {
  const shipsWithin = (nm: number): Appraisal[] =>
    appraisals.filter(({ track, place }) => isShip(track) && place && lengthOf(place) < nm * METRES_PER_NM);
  const mooredWithin = (nm: number): number =>
    shipsWithin(nm).filter(({ track }) => isStationary(track.reckoning)).length;
  if (own?.stationary) return !state.settings.anchorWatch && mooredWithin(0.25) >= 2 ? 'berthed' : 'anchored';
  if (mooredWithin(1) >= 5) return 'harbour';
  return shipsWithin(12).length <= 1 && mooredWithin(24) === 0 ? 'open-sea' : 'coastal';
}

/** The profile that the traffic looks like, if it is not the one in force. It is only ever offered. */
export function suggestedProfile(scene: EngineScene, appraisals: readonly Appraisal[]): ProfileName | null {
  const { state, own } = scene;
  const since = own?.reckoning.steadiness?.since;
  if (since === undefined || state.time - since < SETTLED_AFTER_MS) return null;
  const profile = profileFor(scene, appraisals);
  return profile === (state.settings.profile ?? 'coastal') ? null : profile;
}
