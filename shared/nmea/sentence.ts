// What NMEA 0183 sentences tell us, by meaning rather than by sentence type.

import type { Position } from '../geo/position';

interface Spoken<Kind> {
  readonly kind: Kind;
  /** Talker and type, such as GPRMC. */
  readonly address: string;
}

/** RMC, GGA, GLL or GNS. */
export interface FixSentence extends Spoken<'fix'> {
  /** Null when the receiver has no fix: a warning status, or a mode of invalid, estimated or manual. */
  readonly position: Position | null;
  readonly sog: number | null;
  readonly cog: number | null;
  /** Milliseconds since UTC midnight. */
  readonly timeOfDay: number | null;
  /** The time of that midnight. */
  readonly date: number | null;
  /** Magnetic variation, east positive. */
  readonly variation: number | null;
}

/** VTG. Both are null when its mode is invalid. */
export interface CourseSentence extends Spoken<'course'> {
  readonly sog: number | null;
  readonly cog: number | null;
}

/** HDT, THS, HDG or VHW. */
export interface HeadingSentence extends Spoken<'heading'> {
  /** True heading, where the sentence gives it or all that is needed for it. */
  readonly heading: number | null;
  /** Corrected for deviation; it still needs the variation. */
  readonly magnetic: number | null;
  readonly waterSpeed: number | null;
}

/** ROT. */
export interface TurnSentence extends Spoken<'turn'> {
  /** Degrees a minute, positive to starboard. */
  readonly turn: number | null;
}

/** ZDA. */
export interface ClockSentence extends Spoken<'clock'> {
  readonly timeOfDay: number | null;
  readonly date: number | null;
}

/** One radar target, placed by `position` (TLL) or by `rangeNm` and `bearing` (TTM, TTD). */
export interface RadarPlot {
  readonly number: number;
  readonly name: string | null;
  readonly status: 'tracking' | 'acquiring' | 'lost';
  readonly position: Position | null;
  readonly rangeNm: number | null;
  readonly bearing: number | null;
  /** The bearing is from own heading, not from north. */
  readonly relativeBearing: boolean;
  readonly speed: number | null;
  readonly course: number | null;
  /** Course (from north) and speed are her motion relative to own ship. */
  readonly relativeMotion: boolean;
  /** A true course and speed are through the water, not over the ground. Only TTD says which. */
  readonly throughWater?: boolean;
}

/** TTM, TLL or TTD. */
export interface RadarSentence extends Spoken<'radar'> {
  readonly plots: readonly RadarPlot[];
}

/** OSD: own ship's motion as the radar takes it, which it adds to each relative vector to make a true one. */
export interface StabilisationSentence extends Spoken<'stabilisation'> {
  /** By a water log or by hand, rather than by GNSS, a bottom log or a fixed target. */
  readonly throughWater: boolean;
  readonly course: number | null;
  readonly speed: number | null;
}

export type Sentence =
  | FixSentence
  | CourseSentence
  | HeadingSentence
  | TurnSentence
  | ClockSentence
  | RadarSentence
  | StabilisationSentence;
