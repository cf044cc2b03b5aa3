// Alerts in words. A name or a message is passed on as it came: only our own figures follow the units.

import {
  formatBearing,
  formatDepth,
  formatDistance,
  formatDuration,
  formatLength,
  formatPosition,
  formatRange,
  formatTime,
  NAUTICAL,
  type Units,
} from '../geo/format';
import { METRES_PER_NM } from '../geo/units';
import type { AlertSubject } from '../protocol/alert';
import type { AlertCause, Foresight, Whereabouts } from '../protocol/alert-cause';
import { nameOf, type AlarmNote, type TieKind } from '../protocol/target';
import { natureWords, stationWords } from './distress';
import { OBJECT_WORDS, tideAllowed } from './hazard';
import { doubtText, doubtTitle } from './instruments';
import { MARK_ENDING_WORDS, SHIP_MARK_WORDS } from './ship-mark';

type Cause<Code extends AlertCause['code']> = Extract<AlertCause, { code: Code }>;

const BEACON_WORDS: Readonly<Record<Cause<'beacon'>['beacon'], string>> = {
  sart: 'Search and rescue transmitter',
  mob: 'Man overboard beacon',
  epirb: 'Emergency beacon (EPIRB)',
};

export const ALARM_NOTE_WORDS: Readonly<Record<AlarmNote, string>> = {
  moored: 'No alarm: she lies still, clear of our path.',
  'moored-ahead': 'No alarm yet: she lies still in our path, and there is time to turn or stop.',
  turning: 'No alarm yet: one of us is in mid-turn, and may swing clear.',
  unsteady: 'No alarm yet: the pass is within its margin of the limit, and there is time to see it steady.',
  lingering: 'No new alarm: she has had one, and is not coming much nearer.',
  'room-enough':
    'No alarm: she passes outside half the limit, and one of us is barely moving or she comes no nearer.',
  'next-report':
    'No alarm yet: one of us has just altered. It sounds if the next report agrees, or when time is short.',
  confirming: 'The alarm will sound in a few seconds if this holds.',
  'on-lane':
    'No alarm yet: the usual track takes her clear. It sounds if she leaves it, or when time is short.',
  'not-yet-clear': 'The alarm stands until she is past, or convincingly safe.',
};

/** Who or what the alert is about: a ship's name, a source's label. */
export function alertTitle(
  { cause, mmsi }: Pick<AlertSubject, 'cause' | 'mmsi'>,
  units: Units = NAUTICAL,
): string {
  switch (cause.code) {
    case 'close-pass':
    case 'held-by-forecast':
    case 'pass-accepted':
    case 'route-conflict':
    case 'target-silent':
    case 'in-guard-zone':
    case 'safety-message':
      return nameOf({ name: cause.name, mmsi });
    case 'man-overboard':
      return cause.number === 1 ? 'Man overboard' : `Man overboard ${cause.number}`;
    case 'beacon':
      return BEACON_WORDS[cause.beacon];
    case 'distress-call':
      return `Mayday, ${stationWords(cause.name, mmsi)}`;
    case 'radio-call':
      return stationWords(cause.name, mmsi);
    case 'gear':
      return 'Fishing gear';
    case 'shallow-water':
      return 'Shallow water';
    case 'no-bottom':
    case 'sounder-silent':
      return 'Sounder';
    case 'no-fix':
    case 'dead-reckoning':
      return 'Own position';
    case 'no-compass':
      return 'Heading';
    case 'position-doubt':
    case 'heading-doubt':
      return doubtTitle(cause);
    case 'anchor-dragging':
      return 'Dragging';
    case 'anchor-unwatched':
      return 'Position lost';
    case 'hazard': {
      const { object, name } = cause.hazard;
      return name ? `${OBJECT_WORDS[object]}: ${name}` : OBJECT_WORDS[object];
    }
    case 'air-draught-unknown':
      return OBJECT_WORDS[cause.hazard.object];
    case 'chart-ends':
      return OBJECT_WORDS['no-chart'];
    case 'off-track':
      return 'Off track';
    case 'next-turn':
      return `Turn to ${formatBearing(cause.course, units)}`;
    case 'arrival':
      return 'Arriving';
    case 'feed-failed':
    case 'feed-silent':
      return cause.label;
    case 'ais-silent':
      return cause.label === null ? 'AIS' : `AIS on ${cause.label}`;
    case 'plotter-fault':
      return 'Plotter';
    case 'clock-gap':
      return 'Clock';
    case 'targets-full':
      return 'Target table full';
    case 'restarted':
      return 'Restarted';
    case 'picture-stale':
      return 'Picture stale';
  }
}

/** "0.25 NM, bearing 042°", or "at 51°02.41'N 001°31.07'E" */
export function whereaboutsWords(where: Whereabouts, units: Units): string {
  return 'lat' in where
    ? `at ${formatPosition(where)}`
    : `${formatRange(where.rangeM, units)}, bearing ${formatBearing(where.bearing, units)}`;
}

export const FORESIGHT_WORDS: Readonly<Record<Foresight, string>> = {
  turning: 'Turning towards us',
  'getting-under-way': 'Getting under way',
  lane: 'By the usual tracks',
};

function passWords({ pass, foreseenBy, sizeAssumed }: Cause<'close-pass'>, units: Units): string {
  if (!pass) return 'Her motion is no longer known';
  const { clearanceM, passingS, insideLimits } = pass;
  const distance = formatDistance(clearanceM / METRES_PER_NM, units);
  if (foreseenBy)
    return `${FORESIGHT_WORDS[foreseenBy]}: may ${clearanceM === 0 ? 'strike' : `pass at ${distance}`} in ${formatDuration(passingS)}`;
  if (passingS === 0) return clearanceM === 0 ? 'The hulls are touching' : `Opening, ${distance} off`;
  const words = `${clearanceM === 0 ? 'Strikes' : `Passes at ${distance}`} in ${formatDuration(passingS)}`;
  if (sizeAssumed) return `${words}; size unknown, so may strike`;
  return insideLimits ? words : `${words}; not clear yet`;
}

function heldWords({ clearanceM, passingS }: Cause<'held-by-forecast'>, units: Units): string {
  const pass =
    clearanceM === 0 ? 'strikes' : `passes at ${formatDistance(clearanceM / METRES_PER_NM, units)}`;
  return `Clear by the usual track; if she holds on, ${pass} in ${formatDuration(passingS)}`;
}

function conflictWords({ course, wheelOverS, clearanceM }: Cause<'route-conflict'>, units: Units): string {
  const when = wheelOverS > 0 ? ` in ${formatDuration(wheelOverS)}` : '';
  const pass =
    clearanceM === 0 ? 'a strike' : `a pass at ${formatDistance(clearanceM / METRES_PER_NM, units)}`;
  return `Our turn to ${formatBearing(course, units)}${when} makes ${pass}`;
}

function hazardWords(
  { kind, timeS, depthM, clearanceM, tideM }: Cause<'hazard'>['hazard'],
  units: Units,
): string {
  const when = timeS > 0 ? `In ${formatDuration(timeS)} on this course` : 'Own ship has reached it';
  if (kind === 'land') return when;
  const [label, metres] = kind === 'overhead' ? ['clearance', clearanceM] : ['depth at chart datum', depthM];
  return `${when}; ${label} ${metres === null ? 'not charted' : formatDepth(metres, units.length)}${tideAllowed(kind, tideM, units)}`;
}

const TIE_WORDS: Readonly<Record<TieKind, string>> = {
  tow: 'her tow',
  'assumed-tow': 'an assumed tow',
  'possible-tow': 'a possible tow',
  'pair-trawl': 'a possible trawl',
  net: 'a net',
};

function tieWords({ tie }: Cause<'close-pass'>): string {
  return tie ? `, counting ${TIE_WORDS[tie]}` : '';
}

function gearWords({ pass }: Cause<'gear'>, units: Units): string {
  if (!pass) return 'None ahead now, but more may be unmarked';
  const how =
    pass.clearanceM === 0 ? 'cross it' : `pass ${formatDistance(pass.clearanceM / METRES_PER_NM, units)} off`;
  return `We ${how} in ${formatDuration(pass.passingS)}`;
}

function basisWords({ byDoubted }: Cause<'close-pass' | 'hazard'>): string {
  return byDoubted ? ', by the instrument in doubt' : '';
}

function distressWords({ nature, where, rough, relayedBy }: Cause<'distress-call'>, units: Units): string {
  const about = rough && where && !('lat' in where) ? 'about ' : '';
  const place = where ? about + whereaboutsWords(where, units) : 'position not given';
  const relayed = relayedBy === null ? '' : `; relayed by ${stationWords(null, relayedBy)}`;
  return `${natureWords(nature)}, ${place}${relayed}`;
}

function sideWord(toStarboard: number): string {
  return toStarboard < 0 ? 'port' : 'starboard';
}

export function clockGapWords(durationS: number): string {
  return durationS <= 0
    ? 'The computer’s clock was set back; the watch keeps its own time'
    : `No watch was kept for ${formatDuration(durationS)}: the computer slept, or its clock was set`;
}

/** What is the matter. */
export function alertText({ cause }: Pick<AlertSubject, 'cause'>, units: Units): string {
  switch (cause.code) {
    case 'close-pass':
      return (
        (cause.breach ? `${MARK_ENDING_WORDS[cause.breach]}. ` : '') +
        passWords(cause, units) +
        tieWords(cause) +
        basisWords(cause)
      );
    case 'pass-accepted':
      return SHIP_MARK_WORDS[cause.kind];
    case 'route-conflict':
      return conflictWords(cause, units);
    case 'held-by-forecast':
      return heldWords(cause, units);
    case 'gear':
      return gearWords(cause, units);
    case 'target-silent':
      return `Not heard for ${formatDuration(cause.silentS)}; plotted by dead reckoning`;
    case 'in-guard-zone':
      return `In the guard zone, ${formatDistance(cause.rangeM / METRES_PER_NM, units)}, bearing ${formatBearing(cause.bearing, units)}`;
    case 'man-overboard':
      return cause.where
        ? `Marked ${whereaboutsWords(cause.where, units)}${cause.reckoned ? ', by dead reckoning' : ''}`
        : `At ${formatTime(cause.markedAt, units)}, position unknown`;
    case 'beacon':
      return `Active, ${cause.where ? whereaboutsWords(cause.where, units) : 'no position yet'}`;
    case 'safety-message':
      return cause.text;
    case 'distress-call':
      return distressWords(cause, units);
    case 'radio-call':
      return `${cause.category === 'urgency' ? 'Urgency' : 'Safety'} call by DSC${cause.where ? `, ${whereaboutsWords(cause.where, units)}` : ''}. Listen to the radio`;
    case 'shallow-water':
      return `${cause.current ? '' : 'Last '}${formatDepth(cause.depthM, units.length)} below the ${cause.below}; the alarm is set at ${formatDepth(cause.limitM, units.length)}`;
    case 'no-bottom':
      return 'It has lost the bottom, so the shallow-water alarm cannot sound';
    case 'sounder-silent':
      return 'No sounder is heard, so the shallow-water alarm cannot sound';
    case 'no-fix':
      return 'The receiver has no fix, so no collision alarm can sound';
    case 'dead-reckoning':
      return `No fix for ${formatDuration(cause.silentS)}; going on by dead reckoning`;
    case 'no-compass':
      return 'No compass is heard; course over ground stands in for it';
    case 'position-doubt':
    case 'heading-doubt':
      return doubtText(cause, units);
    case 'anchor-dragging':
      return `${formatLength(cause.distanceM, units)} from the anchor; the swinging circle is ${formatLength(cause.radiusM, units)}`;
    case 'anchor-unwatched':
      return `No fix for ${formatDuration(cause.silentS)}, so the anchor cannot be watched`;
    case 'hazard':
      return hazardWords(cause.hazard, units) + basisWords(cause);
    case 'air-draught-unknown':
      return `${hazardWords(cause.hazard, units)}. Own air draught is not set`;
    case 'chart-ends':
      return cause.timeS > 0
        ? `The chart ends in ${formatDuration(cause.timeS)} on this course`
        : 'Own ship is off the chart, so no grounding alarm can sound';
    case 'off-track':
      return `${formatRange(Math.abs(cause.crossTrackM), units)} to ${sideWord(cause.crossTrackM)} of the track; the limit is ${formatRange(cause.limitM, units)}`;
    case 'next-turn':
      return `${Math.round(Math.abs(cause.degrees))}° to ${sideWord(cause.degrees)}; wheel over ${cause.wheelOverS > 0 ? `in ${formatDuration(cause.wheelOverS)}` : 'now'}`;
    case 'arrival':
      return `${formatRange(cause.toGoM, units)} to go, ${formatDuration(cause.inS)} at this speed`;
    case 'feed-failed':
      return cause.problem ?? 'It has failed.';
    case 'feed-silent':
      return `Silent for ${formatDuration(cause.silentS)}, though it was talking steadily. Check the instrument and its cable.`;
    case 'ais-silent':
      return `Nothing heard for ${formatDuration(cause.silentS)}, though it was busy. Check the AIS, its aerial and its cable.`;
    case 'plotter-fault':
      return cause.problem;
    case 'clock-gap':
      return clockGapWords(cause.durationS);
    case 'targets-full':
      return `More than ${cause.maxTargets.toLocaleString('en')} targets: the farthest harmless ones are being dropped`;
    case 'restarted':
      return `Down for ${cause.downS === null ? 'an unknown time' : formatDuration(cause.downS)}. The picture is still filling: some ships may be missing`;
    case 'picture-stale':
      return 'Keep a lookout by other means';
  }
}
