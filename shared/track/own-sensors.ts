// Own ship's compass, turn indicator and log.

import { wrap360 } from '../geo/angle';
import { SECOND } from '../geo/units';
import type { HeadingSentence } from '../nmea/sentence';

const FRESH_FOR_MS = 10 * SECOND;
/** A gyro is better than a magnetic compass, and that than what a log or a transponder repeats of either. */
const RANKS: Readonly<Record<string, number>> = { HDT: 3, THS: 3, HDG: 2, VHW: 1, AIS: 0 };

interface Reading {
  readonly value: number;
  readonly source: string;
  readonly time: number;
  readonly freshUntil: number;
}

export interface OwnSensors {
  heading: Reading | null;
  turn: Reading | null;
  waterSpeed: Reading | null;
  variation: number | null;
}

type Quantity = 'heading' | 'turn' | 'waterSpeed';

export function silentSensors(): OwnSensors {
  return { heading: null, turn: null, waterSpeed: null, variation: null };
}

function rankOf(source: string): number {
  return RANKS[source.slice(-3)] ?? 1;
}

export interface Measurement {
  readonly value: number | null;
  readonly source: string;
  readonly time: number;
  /** For a source that is known to be slow. */
  readonly freshUntil?: number;
}

/** Stays with one source of each quantity until it goes stale or a better one speaks. */
export function measure(
  sensors: OwnSensors,
  quantity: Quantity,
  { value, source, time, freshUntil }: Measurement,
): void {
  if (value === null) return;
  const last = sensors[quantity];
  const same = last?.source === source;
  if (last && !same && time <= last.freshUntil && rankOf(source) <= rankOf(last.source)) return;
  // In a thinned log the compass is heard as seldom as everything else.
  const habitMs = last && same ? Math.min(2.5 * (time - last.time), 15 * FRESH_FOR_MS) : 0;
  sensors[quantity] = {
    value,
    source,
    time,
    freshUntil: freshUntil ?? time + Math.max(FRESH_FOR_MS, habitMs),
  };
}

export function hearHeading(sensors: OwnSensors, sentence: HeadingSentence, time: number): void {
  const { magnetic, address: source } = sentence;
  const corrected =
    magnetic === null || sensors.variation === null ? null : wrap360(magnetic + sensors.variation);
  measure(sensors, 'heading', { value: sentence.heading ?? corrected, source, time });
  measure(sensors, 'waterSpeed', { value: sentence.waterSpeed, source, time });
}

export function readSensor(sensors: OwnSensors, quantity: Quantity, time: number): number | null {
  const reading = sensors[quantity];
  return reading && time <= reading.freshUntil ? reading.value : null;
}
