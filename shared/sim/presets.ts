// Kinds of ship. How each handles is given in her own lengths, so a preset fits a ship of any size.

import type { PresetName } from '../protocol/scenario';

export interface Preset {
  readonly lengthM: number;
  readonly beamM: number;
  readonly shipType: number;
  readonly serviceSpeed: number;
  /** Nomoto's K′ and T′. */
  readonly gain: number;
  readonly lag: number;
  /** Of her tightest steady turn. */
  readonly radiusLengths: number;
  /** Going full astern from her service speed. */
  readonly stopLengths: number;
  readonly rudderPerS: number;
}

// prettier-ignore
export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  yacht:     { lengthM: 12,  beamM: 4,  shipType: 37, serviceSpeed: 7,  gain: 1.4, lag: 0.8, radiusLengths: 1.5, stopLengths: 8,  rudderPerS: 15 },
  trawler:   { lengthM: 28,  beamM: 8,  shipType: 30, serviceSpeed: 10, gain: 1.3, lag: 1.0, radiusLengths: 1.5, stopLengths: 7,  rudderPerS: 8 },
  coaster:   { lengthM: 90,  beamM: 14, shipType: 70, serviceSpeed: 12, gain: 1.3, lag: 1.4, radiusLengths: 1.6, stopLengths: 8,  rudderPerS: 4 },
  ferry:     { lengthM: 180, beamM: 28, shipType: 60, serviceSpeed: 21, gain: 1.2, lag: 1.2, radiusLengths: 1.5, stopLengths: 6,  rudderPerS: 4 },
  cargo:     { lengthM: 160, beamM: 24, shipType: 70, serviceSpeed: 15, gain: 1.4, lag: 1.8, radiusLengths: 1.7, stopLengths: 10, rudderPerS: 3 },
  container: { lengthM: 335, beamM: 46, shipType: 71, serviceSpeed: 22, gain: 1.3, lag: 1.9, radiusLengths: 1.8, stopLengths: 12, rudderPerS: 2.3 },
  tanker:    { lengthM: 330, beamM: 60, shipType: 80, serviceSpeed: 15, gain: 1.7, lag: 2.6, radiusLengths: 1.4, stopLengths: 14, rudderPerS: 2.3 },
};

/** For a ship that names none: by her AIS type and her length, where they are known. */
export function likelyPreset(shipType: number | null, lengthM: number | null): PresetName {
  const family = Math.floor((shipType ?? 0) / 10);
  if (lengthM === null) {
    if (shipType === 36 || shipType === 37) return 'yacht';
    return family === 3 || family === 5 ? 'trawler' : 'coaster';
  }
  if (lengthM < 20) return 'yacht';
  if (lengthM < 45) return 'trawler';
  if (family === 4 || family === 6) return 'ferry';
  if (lengthM < 125) return 'coaster';
  if (family === 8) return 'tanker';
  return lengthM < 240 ? 'cargo' : 'container';
}
