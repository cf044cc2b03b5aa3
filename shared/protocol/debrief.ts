// How a run was marked, from its log alone.

import type { Position } from '../geo/position';
import type { Limits } from './settings';
import type { Role, Situation } from './target';

export const DEBRIEF_VERSION = 1;

export const CRITERIA = ['distance', 'timing', 'boldness', 'side', 'standing-on', 'economy'] as const;
export type Criterion = (typeof CRITERIA)[number];

export interface LostMark {
  readonly criterion: Criterion;
  /** Out of the encounter's 100. */
  readonly marks: number;
  readonly time: number;
  readonly rule: number;
  readonly reason: string;
}

/** One alteration of course or speed, or both, from its start until she was steady again. */
export interface Decision extends Position {
  readonly time: number;
  readonly endTime: number;
  /** Positive to starboard. */
  readonly turn: number;
  readonly course: number;
  readonly speedChange: number;
  readonly speed: number;
  /** Such as "35° to starboard, to 035°". */
  readonly text: string;
}

export interface MarkedEncounter {
  /** Of her track in `Debrief.ships`. */
  readonly id: number;
  readonly name: string;
  readonly situation: Situation;
  readonly role: Role;
  /** Such as "Crossing from starboard: we give way (rule 15)". */
  readonly ruling: string;
  /** When risk of collision began. */
  readonly riskTime: number;
  /** When own ship first acted, if she did. */
  readonly actionTime: number | null;
  readonly passingTime: number;
  /** Between the hulls. */
  readonly passingNm: number;
  readonly extraNm: number;
  /** 0 to 100. */
  readonly score: number;
  readonly lost: readonly LostMark[];
}

export interface TrackPoint extends Position {
  readonly time: number;
  readonly course: number;
  readonly speed: number;
}

export interface SailedTrack {
  readonly id: number;
  readonly name: string;
  readonly points: readonly TrackPoint[];
}

export interface Debrief {
  readonly version: typeof DEBRIEF_VERSION;
  readonly start: number;
  readonly end: number;
  readonly limits: Limits;
  readonly accident: { readonly kind: 'collision' | 'grounding'; readonly time: number } | null;
  /** 0 to 100: halfway between the mean encounter and the worst, and 0 after an accident. */
  readonly score: number;
  readonly sailedNm: number;
  readonly encounters: readonly MarkedEncounter[];
  readonly decisions: readonly Decision[];
  readonly own: readonly TrackPoint[];
  readonly ships: readonly SailedTrack[];
}
