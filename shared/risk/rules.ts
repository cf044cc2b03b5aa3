// Who keeps out of whose way, by rules 12 to 19 of the collision regulations, and in words.

import { STATUS } from '../ais/status';
import type { Waterway } from '../protocol/chart';
import type { Role, Ruling, Situation } from '../protocol/target';
import type { MeetingKind, Meeting } from './meeting';

/** Rule 18's order of precedence. Not under command and restricted are not ranked against each other. */
const VESSELS = {
  power: { rank: 0, words: 'power-driven' },
  sail: { rank: 1, words: 'under sail' },
  fishing: { rank: 2, words: 'fishing' },
  constrained: { rank: 3, words: 'constrained by her draught' },
  restricted: { rank: 4, words: 'restricted in ability to manoeuvre' },
  'not-under-command': { rank: 4, words: 'not under command' },
} as const;
export type Vessel = keyof typeof VESSELS;

export const VESSEL_BY_STATUS: Readonly<Record<number, Vessel>> = {
  [STATUS.underWay]: 'power',
  [STATUS.notUnderCommand]: 'not-under-command',
  [STATUS.restricted]: 'restricted',
  [STATUS.constrained]: 'constrained',
  [STATUS.fishing]: 'fishing',
  [STATUS.sailing]: 'sail',
};
const MADE_FAST_BY_STATUS: Readonly<Record<number, string>> = {
  [STATUS.atAnchor]: 'at anchor',
  [STATUS.moored]: 'moored',
  [STATUS.aground]: 'aground',
};

const MEETINGS: Readonly<Record<MeetingKind, { situation: Situation; words: string }>> = {
  'we-overtake': { situation: 'overtaking', words: 'We are overtaking' },
  'she-overtakes': { situation: 'overtaking', words: 'She is overtaking' },
  'head-on': { situation: 'head-on', words: 'Head-on' },
  'from-starboard': { situation: 'crossing', words: 'Crossing from starboard' },
  'from-port': { situation: 'crossing', words: 'Crossing from port' },
};

const EDGE_DOUBTS = {
  overtaking: 'Near the edge of the stern sector: in doubt, the ship coming up is overtaking (rule 13(c)).',
  crossing: 'Near a sector’s edge: she may take it for a crossing.',
  'head-on': 'Nearly reciprocal: she may take it for head-on (rule 14(c)).',
} as const;

const WATERWAY_DOUBTS: Readonly<Record<Waterway, string>> = {
  fairway: 'In a charted fairway: a ship that can navigate only within it must not be impeded (rule 9).',
  'separation-scheme':
    'In a separation scheme: small, sailing and fishing vessels must not impede a ship following a lane (rule 10).',
};

export interface Circumstances {
  readonly meeting: Meeting | null;
  readonly latched: boolean;
  readonly ownType: Vessel;
  /** At anchor or at a berth, by the profile chosen, and in fact. */
  readonly ownMadeFast: boolean;
  /** Her navigational status as AIS codes it. */
  readonly status: number | null;
  readonly stationary: boolean;
  readonly restrictedVisibility: boolean;
  /** The one that own ship is in, if the chart shows any. */
  readonly waterway?: Waterway | null;
}

/** "(rules 15 and 17)" */
export function citation(rules: readonly number[]): string {
  return `(${rules.length > 1 ? 'rules' : 'rule'} ${rules.join(' and ')})`;
}

type Verdict = readonly [role: Role, text: string, rules: readonly number[], doubt?: string];

function inRestrictedVisibility(kind: MeetingKind): Verdict {
  const turn =
    kind === 'we-overtake'
      ? ''
      : kind === 'she-overtakes'
        ? ', and we avoid turning towards her'
        : ', and we avoid turning to port for a ship forward of the beam';
  return ['give-way', `, in restricted visibility: nobody stands on${turn}`, [19]];
}

function betweenEquals(kind: MeetingKind, vessel: Vessel): Verdict {
  if (vessel === 'sail') {
    return [
      'give-way',
      ', both under sail: we keep clear',
      [12],
      'Rule 12 goes by the wind, which is not known.',
    ];
  }
  const doubt =
    vessel === 'power'
      ? undefined
      : 'Rules 14 and 15 are for power-driven ships; neither of us ranks higher.';
  if (kind === 'head-on') return ['give-way', ': we both turn to starboard', [14], doubt];
  return kind === 'from-starboard'
    ? ['give-way', ': we give way', [15], doubt]
    : ['stand-on', ': we stand on, and act if she does not', [15, 17], doubt];
}

function inSight(kind: MeetingKind, ours: Vessel, hers: Vessel): Verdict {
  if (kind === 'we-overtake') return ['give-way', ': we keep clear', [13]];
  if (kind === 'she-overtakes') return ['stand-on', ': we stand on, and act if she does not', [13, 17]];
  const outranked = VESSELS[hers].rank - VESSELS[ours].rank;
  if (outranked > 0) return ['give-way', `, and she is ${VESSELS[hers].words}: we give way`, [18]];
  if (outranked < 0) return ['stand-on', `, and we are ${VESSELS[ours].words}: we stand on`, [17, 18]];
  return betweenEquals(kind, ours);
}

/** For a closing ship. A doubt never leaves us without a role: in doubt, we keep clear. */
export function rulingFor(circumstances: Circumstances): Ruling {
  const { meeting, latched, status, stationary } = circumstances;
  const plain = (role: Role, text: string, rules: readonly number[] = [], ...doubts: string[]): Ruling => ({
    situation: 'none',
    role,
    text: rules.length > 0 ? `${text} ${citation(rules)}` : text,
    rules,
    doubts,
    latched,
  });

  const madeFast = status === null ? undefined : MADE_FAST_BY_STATUS[status];
  if (stationary && madeFast) return plain('none', `She is ${madeFast}: keep clear of her`);
  if (circumstances.ownMadeFast) return plain('stand-on', 'We are not under way: she must keep clear');
  if (stationary) {
    return plain(
      'give-way',
      'She lies stopped: we keep clear',
      [8],
      'If she is under way she may gather way at any time.',
    );
  }
  if (!meeting) {
    return plain(
      'give-way',
      'Be ready to keep clear',
      [8],
      'One of us has no heading, so the sectors cannot be told.',
    );
  }

  const { kind, nearly } = meeting;
  const hers = status === null ? undefined : VESSEL_BY_STATUS[status];
  const { situation, words } = MEETINGS[kind];
  const [role, text, rules, doubt] = circumstances.restrictedVisibility
    ? inRestrictedVisibility(kind)
    : inSight(kind, circumstances.ownType, hers ?? 'power');

  const doubts = [
    doubt,
    nearly && EDGE_DOUBTS[nearly],
    circumstances.waterway && WATERWAY_DOUBTS[circumstances.waterway],
  ];
  if (!hers && situation !== 'overtaking' && !circumstances.restrictedVisibility) {
    doubts.push(
      `${madeFast ? `She says ${madeFast}, yet moves` : 'Her status is not known'}: taken as power-driven.`,
    );
  }
  return {
    situation,
    role,
    text: `${words}${text} ${citation(rules)}`,
    rules,
    doubts: doubts.filter((line) => typeof line === 'string'),
    latched,
  };
}
