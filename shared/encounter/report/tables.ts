import type { Dimensions } from '../../ais/message';
import {
  distanceFigure,
  formatClock,
  formatDirection,
  formatDuration,
  formatLatitude,
  formatLength,
  formatLongitude,
  formatMmsi,
  formatSpeed,
  UNKNOWN,
} from '../../geo/format';
import { METRES_PER_NM, SECOND } from '../../geo/units';
import { directionOf } from '../../geo/vector';
import { shipTypeWords, statusWords } from '../../words/ais';
import { shipLabel, type EncounterShip } from '../../protocol/encounter';
import { flagOf } from '../../words/flags';
import { both, forecastOf, pairAt, type Both } from '../pair';
import { legAt, momentAt, timeOf, type Moment } from '../track-history';
import type { Coverage, Gap } from './coverage';
import { INKS, minutesBetween } from '../../report/drawing';
import { alarmSentence, happeningsOf } from './happenings';
import { markup, tableOf, type Markup, type MarkupPart } from '../../report/markup';
import type { EncounterRecord } from './record';
import { secondsFromClosest } from './summary';

const NOT_GIVEN = markup`<span class="dim">not in the log</span>`;

function nameOf({ encounter }: EncounterRecord, ship: 0 | 1): Markup {
  return markup`<b class="${INKS[ship]}">${shipLabel(encounter.ships[ship])}</b>`;
}

/** A row for each fact and a column for each ship. */
function sideBySide(
  record: EncounterRecord,
  rows: Record<string, (ship: EncounterShip, index: 0 | 1) => MarkupPart>,
): Markup {
  const cells = Object.entries(rows).map(([title, cell]) => [
    title,
    ...both(record.encounter.ships, (ship, index) => cell(ship, index) ?? NOT_GIVEN),
  ]);
  return tableOf('ships', ['', nameOf(record, 0), nameOf(record, 1)], cells);
}

function listed(...items: (string | null)[]): string | null {
  return items.filter((item) => item !== null).join(', ') || null;
}

/** An antenna whose place was not sent has been put dead amidships. */
function sizeWords({ toBowM, toSternM, toPortM, toStarboardM }: Dimensions): string {
  const size = `${formatLength(toBowM + toSternM || null)} by ${formatLength(toPortM + toStarboardM || null)}`;
  const amidships = toBowM === toSternM && toPortM === toStarboardM;
  return `${size}; antenna ${amidships ? 'taken as amidships' : `${formatLength(toBowM)} from the bow`}`;
}

export function shipsTable(record: EncounterRecord): Markup {
  const { encounter, histories } = record;
  const moments = both(histories, (history) => momentAt(history, encounter.time));
  const derived = (is: boolean | undefined): string => (is ? ' (derived)' : '');
  return sideBySide(record, {
    'MMSI and flag': ({ mmsi }) => listed(mmsi === null ? null : formatMmsi(mmsi), flagOf(mmsi)),
    'Call sign, IMO number': (_, ship) =>
      listed(histories[ship].identity.callSign, histories[ship].identity.imo?.toString() ?? null),
    'Type and status': ({ shipType, own }, ship) =>
      listed(shipTypeWords(shipType), own ? null : statusWords(moments[ship]?.status ?? null)),
    'Length and beam': ({ dimensions }) => dimensions && sizeWords(dimensions),
    'Role when risk began': ({ role }) => (role === 'none' ? 'none given' : role),
    'Position at the closest': ({ lat, lon }) => `${formatLatitude(lat, 3)} ${formatLongitude(lon, 3)}`,
    'Course and speed then': ({ cog, sog }, ship) =>
      `${formatDirection(cog)}${derived(cog !== null && moments[ship]?.cogDerived)}, ${formatSpeed(sog)}${derived(moments[ship]?.sogDerived)}`,
    'Heading then': ({ heading }) => (heading === null ? null : formatDirection(heading)),
  });
}

export function alarmsTable(record: EncounterRecord): Markup {
  const rows = ([0, 1] as const).map((ship) => [nameOf(record, ship), alarmSentence(record, ship)]);
  return tableOf('alarms', ['On the bridge of', 'A collision alarm would have sounded'], rows);
}

function fromClosest({ encounter }: EncounterRecord, time: number): string {
  const seconds = secondsFromClosest(encounter, time);
  return (seconds > 0 ? '+' : '') + formatDuration(seconds).replace('-', '−');
}

function miles(metres: number | undefined): string {
  return distanceFigure(metres === undefined ? null : metres / METRES_PER_NM);
}

export function eventsTable(record: EncounterRecord, coverage: Both<Coverage>): Markup {
  const rows = happeningsOf(record, coverage).map(({ time, ship, text }) => [
    formatClock(time),
    fromClosest(record, time),
    miles(pairAt(record.histories, time)?.rangeM),
    ship === null ? text : markup`${nameOf(record, ship)}: ${text}`,
  ]);
  return tableOf('events', ['UTC', 'From closest', 'Range, NM', 'Event'], rows);
}

export function minutesTable(record: EncounterRecord): Markup {
  const { encounter, histories, from, to } = record;
  const times = new Set([...minutesBetween(from, to, 24), encounter.time].sort((a, b) => a - b));
  const rows = [...times].flatMap((time) => {
    const pair = pairAt(histories, time);
    const forecast = pair && time !== encounter.time ? forecastOf(pair) : null;
    const moments = both(histories, (history) => momentAt(history, time));
    if (moments.every((moment) => !moment)) return [];
    return [
      [
        time === encounter.time ? markup`<b>${formatClock(time)}</b>` : formatClock(time),
        miles(pair?.rangeM),
        formatDirection(pair && directionOf(pair.motion.place)),
        miles(forecast?.dcpaM),
        formatDuration(forecast?.tcpaS ?? null),
        ...moments.map((moment) =>
          moment
            ? `${formatDirection(moment.cog)}\u2002${formatSpeed(moment.sog).padStart(7, '\u2007')}`
            : UNKNOWN,
        ),
      ],
    ];
  });
  return tableOf(
    'minutes',
    ['UTC', 'Range, NM', 'Bearing', 'DCPA, NM', 'TCPA', nameOf(record, 0), nameOf(record, 1)],
    rows,
  );
}

function gapWords({ from, to, kind }: Gap): string {
  if (kind === 'before') return `Nothing before ${formatClock(to)}`;
  if (kind === 'after') return `Nothing after ${formatClock(from)}`;
  const treated = kind === 'joined' ? 'bridged' : 'left open';
  return `${formatClock(from)} to ${formatClock(to)} (${formatDuration((to - from) / SECOND)}), ${treated}`;
}

function sentOr(otherwise: string, ways: readonly Moment[], lacks: (way: Moment) => boolean): string {
  const lacking = ways.filter(lacks).length;
  return lacking === 0
    ? 'as sent'
    : lacking === ways.length
      ? `not in the log: ${otherwise}`
      : `partly missing: ${otherwise}`;
}

export function dataTable(record: EncounterRecord, coverage: Both<Coverage>): Markup {
  const { encounter, histories } = record;
  return sideBySide(record, {
    'Fixes used': (_, ship) =>
      `${coverage[ship].fixes.length}, usually ${Math.round(coverage[ship].usualMs / SECOND)} s apart`,
    'Fixes about the closest': (_, ship) => {
      const leg = legAt(histories[ship], encounter.time);
      return leg === null
        ? null
        : `${formatClock(timeOf(histories[ship], leg - 1))} and ${formatClock(timeOf(histories[ship], leg))}`;
    },
    Gaps: (_, ship) => {
      const { gaps } = coverage[ship];
      return gaps.length === 0 ? 'none' : gaps.map((gap) => markup`<div>${gapWords(gap)}</div>`);
    },
    Course: (_, ship) =>
      sentOr('derived from her fixes', coverage[ship].ways, (way) => way.cog !== null && way.cogDerived),
    Speed: (_, ship) => sentOr('derived from her fixes', coverage[ship].ways, (way) => way.sogDerived),
    Heading: (_, ship) => sentOr('her course stands in', coverage[ship].ways, (way) => way.heading === null),
  });
}
