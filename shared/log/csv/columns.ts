// Which column holds what, by the names that publishers and analysts give them.

import { METRES_PER_FOOT, METRES_PER_NM, MPS_PER_KNOT } from '../../geo/units';
import { ZONE_NAMES } from '../zones';
import { keyOf, SEPARATORS, splitCells } from './cells';

/** Best first, where a file has more than one. */
const ALIASES = {
  mmsi: 'mmsi mmsinumber mmsino mmsinr sourcemmsi userid ssvid',
  time:
    'basedatetime datetime timestamp datetimestamp timeposition dtpos tspos msgtime messagetime rxtime ' +
    'receivedat received receptiontime recordedat recordtime tstamp ts unixtime unixtimestamp epochtime ' +
    'timestampexternal positionupdatedat ' +
    'epoch time utctime utc localtime zeit zeitstempel tid tijd heure dt t',
  date: 'date day datum dato',
  year: 'year',
  month: 'month',
  hour: 'hour',
  minute: 'minute',
  second: 'second',
  lat: 'latitude lat breite breitengrad latitud y',
  lon: 'longitude lon long lng langengrad longitud x',
  northSouth: 'ns latdir lathem lathemisphere',
  eastWest: 'ew londir lonhem lonhemisphere',
  point: 'geometry geom wkt thegeom',
  sog: 'sog speedoverground speed geschwindigkeit vitesse',
  cog: 'cog courseoverground course kurs',
  heading: 'heading trueheading hdg th',
  turn: 'rot rateofturn',
  status: 'navigationalstatus navigationstatus navstatus navstat status',
  name: 'vesselname shipname name',
  callSign: 'callsign',
  imo: 'imo imonumber imono imonr',
  shipType: 'shiptype vesseltype shipandcargotype typeofship',
  length: 'length loa lengthoverall',
  width: 'width beam breadth',
  toBow: 'tobow dimbow dimensiontobow dima sizea a',
  toStern: 'tostern dimstern dimensiontostern dimb sizeb b',
  toPort: 'toport dimport dimensiontoport dimc sizec c',
  toStarboard: 'tostarboard dimstarboard dimensiontostarboard dimd sized d',
  draught: 'draught draft',
  destination: 'destination dest',
  station: 'typeofmobile transceiverclass transcieverclass transceiver aisclass class',
  messageType: 'messagetype msgtype messageid msgid messagenr',
};

export type Field = keyof typeof ALIASES;

export interface Table {
  readonly separator: string;
  readonly headings: readonly string[];
  readonly columns: Readonly<Partial<Record<Field, number>>>;
  /** Turns a column that is in other units into knots, metres or degrees. */
  readonly factors: Readonly<Partial<Record<Field, number>>>;
  readonly publisher: 'Danish Maritime Authority' | 'MarineCadastre' | 'AISHub' | null;
}

/** Each, and the headings that give its files away. */
const PUBLISHERS: readonly [Table['publisher'], string[]][] = [
  ['Danish Maritime Authority', ['typeofmobile']],
  ['MarineCadastre', ['basedatetime']],
  ['AISHub', ['tstamp', 'navstat', 'dest']],
];

/** What may come before a column's name and after it, and leave its meaning as it was. */
const BEFORE = '(?:ais|ship|vessel|position|pos|report|nav|gps|gnss|last){0,3}';
const AFTER = 'decimal|degrees|degmin|deg|dd|wgs84|north|east|true|knots|kts?|kn|metres|meters|code';
const AFTER_TIME = String.raw`iso|local|lt|ms|(?:${ZONE_NAMES.toLowerCase()})\d*`;

export const KNOTS_PER_KMH = 1000 / METRES_PER_NM;
const FEET = { ft: METRES_PER_FOOT, feet: METRES_PER_FOOT };
const ANGLE = { rad: 180 / Math.PI, radians: 180 / Math.PI, x10: 0.1 };

/** Other units that may end a heading, and what its values must then be multiplied by. */
const UNITS: Partial<Record<Field, Readonly<Record<string, number>>>> = {
  lat: { s: -1, south: -1 },
  lon: { w: -1, west: -1 },
  sog: {
    kmh: KNOTS_PER_KMH,
    kph: KNOTS_PER_KMH,
    mph: 5.28 * METRES_PER_FOOT * KNOTS_PER_KMH,
    mps: 1 / MPS_PER_KNOT,
    ms: 1 / MPS_PER_KNOT,
    x10: 0.1,
  },
  cog: ANGLE,
  heading: ANGLE,
  length: FEET,
  width: FEET,
  draught: FEET,
};

type Pattern = (key: string) => RegExpExecArray | null;

/** Compiling all the expressions would take a tenth of a second, so one is tried only on a key that holds its name. */
function patternOf(name: string, source: string): Pattern {
  let expression: RegExp | undefined;
  return (key) => (key.includes(name) ? (expression ??= new RegExp(`^${source}$`)).exec(key) : null);
}

/** For each field, patterns for its headings' keys, best first. Each captures any other unit. */
const PATTERNS = Object.entries(ALIASES).map(([field, aliases]) => {
  const names = aliases.split(' ');
  const long = names.filter((name) => name.length > 2);
  const unit = `(${Object.keys(UNITS[field as Field] ?? {}).join('|')})?`;
  const words = field === 'time' || field === 'date' ? AFTER_TIME : AFTER;
  const after = `(?:${words}|${long.join('|')}){0,4}?[tnesm]??${unit}`;
  const patterns = [
    ...names.map((name) => patternOf(name, name.length > 2 ? name + after : name)),
    ...long.map((name) => patternOf(name, BEFORE + name + after)),
  ];
  return [field as Field, patterns] as const;
});

/** The table that this line heads, if it names at least two of MMSI, time, latitude and longitude. */
export function tableHeadedBy(line: string): Table | null {
  if (line.length > 8192 || !/mmsi|lat|lon/i.test(line)) return null;
  for (const separator of SEPARATORS) {
    const table = tableOf(splitCells(line.replace(/^\s*#\s*/, ''), separator) ?? [], separator);
    const { mmsi, time, lat, lon } = table.columns;
    // Words with spaces between them are more likely a title, unless all are there.
    const known = [mmsi, time, lat, lon].filter((at) => at !== undefined);
    if (known.length >= (separator === ' ' ? 4 : 2)) return table;
  }
  return null;
}

/** Every column whose heading could mean this field, best first. */
export function columnsFor(field: Field, headings: readonly string[]): number[] {
  const patterns = PATTERNS.find(([one]) => one === field)![1];
  const keys = headings.map(headingKey);
  return [...new Set(patterns.flatMap((pattern) => keys.flatMap((key, at) => (pattern(key) ? at : []))))];
}

function headingKey(heading: string): string {
  return keyOf(heading.normalize('NFKD'));
}

export function tableOf(headings: readonly string[], separator: string): Table {
  const keys = headings.map(headingKey);
  const columns: Partial<Record<Field, number>> = {};
  const factors: Partial<Record<Field, number>> = {};
  for (const [field, patterns] of PATTERNS) {
    const pattern = patterns.find((one) => keys.some(one));
    if (pattern === undefined) continue;
    const [plainest] = keys.filter(pattern).sort((a, b) => a.length - b.length);
    columns[field] = keys.indexOf(plainest!);
    factors[field] = UNITS[field]?.[pattern(plainest!)?.[1] ?? ''] ?? 1;
  }
  const publisher = PUBLISHERS.find(([, marks]) => marks.every((key) => keys.includes(key)))?.[0] ?? null;
  return { separator, headings, columns, factors, publisher };
}

/** Empty where the table has no such column. */
export function headingOf({ headings, columns }: Table, field: Field): string {
  return headings[columns[field] ?? -1] ?? '';
}
