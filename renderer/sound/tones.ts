export interface Signal {
  readonly tones: number;
  readonly hertz: number;
  /** The tones and the quiet after them. */
  readonly lengthS: number;
}

export const ALARM: Signal = { tones: 3, hertz: 1040, lengthS: 8 };
export const WARNING: Signal = { tones: 2, hertz: 740, lengthS: 1 };

const TONE_S = 0.2;
const TONE_EVERY_S = 0.32;
/** A tone with square edges clicks. */
const EDGE_S = 0.012;

export function samplesOf({ tones, hertz, lengthS }: Signal, sampleRate: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round(lengthS * sampleRate));
  for (let index = 0; index < tones * TONE_EVERY_S * sampleRate; index++) {
    const intoS = (index / sampleRate) % TONE_EVERY_S;
    const level = Math.max(0, Math.min(1, intoS / EDGE_S, (TONE_S - intoS) / EDGE_S));
    const phase = 2 * Math.PI * hertz * intoS;
    // The overtone carries over an engine's noise, and from a small loudspeaker.
    samples[index] = level * (0.65 * Math.sin(phase) + 0.25 * Math.sin(2 * phase));
  }
  return samples;
}
