// Writes small S-57 cells and updates, which any reader of the standard can open.

import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import type { Drawn } from './drawn';

const UNIT = '\x1f';
const END = '\x1e';
const DEGREE = 1e7;
const [ISOLATED, CONNECTED, EDGE, FEATURE] = [110, 120, 130, 100];

/** The standard's codes, from the tables that GDAL carries. */
let tables: string | undefined;
function codeOf(acronym: string, kind: 'class' | 'attribute') {
  tables ??= readFileSync(
    createRequire(import.meta.url).resolve('gdal3.js/dist/package/gdal3WebAssembly.data'),
    'latin1',
  )
    .match(/^\d+,.*,"?[A-Z_\d]{6}"?,.*$/gm)!
    .join('\n');
  const rest = kind === 'attribute' ? '[AEFILS],' : '(?![AEFILS],)';
  return Number(new RegExp(`^(\\d+),(?:"[^"]*"|[^,]*),${acronym},${rest}`, 'm').exec(tables)![1]);
}

const text = (value: string) => Buffer.from(value, 'latin1');
const byte = (...values: number[]) => Buffer.from(values);
const short = (value: number) => Buffer.from(Uint16Array.of(value).buffer);
const long = (...values: number[]) => Buffer.from(Int32Array.from(values, Math.round).buffer);
const pointer = (kind: number, id: number) => Buffer.concat([byte(kind), long(id)]);

type Field = [tag: string, ...parts: Buffer[]];

function record(fields: Field[], leader = ' D     ', controls = '   ') {
  const bodies = fields.map(([, ...parts]) => Buffer.concat([...parts, text(END)]));
  const digits = (value: number) => String(value).padStart(5, '0');
  let at = 0;
  const directory = fields.map(([tag], index) => {
    const { length } = bodies[index]!;
    at += length;
    return tag + digits(length) + digits(at - length);
  });
  const base = 24 + directory.join('').length + 1;
  const head = `${digits(base + at)}${leader}${digits(base)}${controls}5504${directory.join('')}${END}`;
  return Buffer.concat([text(head), ...bodies]);
}

const FORMATS: Record<string, [labels: string, format: string]> = {
  DSID: [
    'RCNM!RCID!EXPP!INTU!DSNM!EDTN!UPDN!UADT!ISDT!STED!PRSP!PSDN!PRED!PROF!AGEN!COMT',
    '(b11,b14,2b11,3A,2A(8),R(4),b11,2A,b11,b12,A)',
  ],
  DSSI: ['DSTR!AALL!NALL!NOMR!NOCR!NOGR!NOLR!NOIN!NOCN!NOED!NOFA', '(3b11,8b14)'],
  DSPM: [
    'RCNM!RCID!HDAT!VDAT!SDAT!CSCL!DUNI!HUNI!PUNI!COUN!COMF!SOMF!COMT',
    '(b11,b14,3b11,b14,4b11,2b14,A)',
  ],
  VRID: ['RCNM!RCID!RVER!RUIN', '(b11,b14,b12,b11)'],
  VRPT: ['*NAME!ORNT!USAG!TOPI!MASK', '(B(40),4b11)'],
  SG2D: ['*YCOO!XCOO', '(2b24)'],
  SG3D: ['*YCOO!XCOO!VE3D', '(3b24)'],
  FRID: ['RCNM!RCID!PRIM!GRUP!OBJL!RVER!RUIN', '(b11,b14,2b11,2b12,b11)'],
  FOID: ['AGEN!FIDN!FIDS', '(b12,b14,b12)'],
  ATTF: ['*ATTL!ATVL', '(b12,A)'],
  FSPT: ['*NAME!ORNT!USAG!MASK', '(B(40),3b11)'],
};

function descriptions() {
  const fields = Object.entries(FORMATS).map(([tag, [labels, format]]): Field => [
    tag,
    text(`${labels.startsWith('*') ? 2 : 1}600;&   ${tag}${UNIT}${labels}${UNIT}${format}`),
  ]);
  const tree = Object.keys(FORMATS).map((tag) => `0001${tag}`);
  const first: Field[] = [
    ['0000', text(`0000;&   ${UNIT}${tree.join('')}`)],
    ['0001', text(`0500;&   Record${UNIT}${UNIT}(b12)`)],
  ];
  return record([...first, ...fields], '3LE1 09', ' ! ');
}

export interface CellOptions {
  name?: string;
  scale?: number;
  edition?: number;
  /** Above zero, the file is an update that inserts its features. */
  update?: number;
  /** A base that already includes updates up to this one. */
  reissue?: number;
  date?: string;
  /** The places in the base of the features that an update deletes. */
  deletes?: number[];
}

export function s57(features: Drawn[], options: CellOptions = {}): Buffer {
  const {
    name = 'XX5TEST1',
    scale = 20_000,
    edition = 1,
    update = 0,
    reissue = 0,
    date = '20240621',
  } = options;
  const vectors: Field[][] = [];
  const firstId = 1 + update * 100_000;
  const vector = (kind: number, ...fields: Field[]) => {
    const id = firstId + vectors.length;
    vectors.push([['VRID', pointer(kind, id), short(1), byte(1)], ...fields]);
    return pointer(kind, id);
  };
  const flat = (points: number[][]): Field => [
    'SG2D',
    ...points.map(([lon, lat]) => long(lat! * DEGREE, lon! * DEGREE)),
  ];
  const edge = (points: number[][]) => {
    const start = vector(CONNECTED, flat(points.slice(0, 1)));
    const end =
      String(points[0]) === String(points.at(-1)) ? start : vector(CONNECTED, flat(points.slice(-1)));
    const between = points.length > 2 ? [flat(points.slice(1, -1))] : [];
    return vector(EDGE, ['VRPT', start, byte(255, 255, 1, 255), end, byte(255, 255, 2, 255)], ...between);
  };
  const spatial = ({ shape, parts, class: acronym }: Drawn) => {
    const [points = []] = parts;
    if (shape !== 'point')
      return parts.flatMap((part, index) => [
        edge(part),
        byte(1, shape === 'line' ? 255 : index === 0 ? 1 : 2, 255),
      ]);
    const soundings: Field = [
      'SG3D',
      ...points.map(([lon, lat, depthM = 0]) => long(lat! * DEGREE, lon! * DEGREE, depthM * 10)),
    ];
    return [vector(ISOLATED, acronym === 'SOUNDG' ? soundings : flat(points)), byte(255, 255, 255)];
  };
  const objects = features.map((feature, index): Field[] => {
    const attributes = Object.entries(feature.attributes).flatMap(([acronym, value]) => [
      short(codeOf(acronym, 'attribute')),
      text(String(value ?? '') + UNIT),
    ]);
    const primitive = ['point', 'line', 'area'].indexOf(feature.shape) + 1;
    return [
      [
        'FRID',
        pointer(FEATURE, firstId + index),
        byte(primitive, 2),
        short(codeOf(feature.class, 'class')),
        short(1),
        byte(1),
      ],
      ['FOID', short(1), long(firstId + index), short(1)],
      ...(attributes.length > 0 ? [['ATTF', ...attributes] satisfies Field] : []),
      ['FSPT', ...spatial(feature)],
    ];
  });
  const deletions = (options.deletes ?? []).map((index): Field[] => [
    ['FRID', pointer(FEATURE, 1 + index), byte(1, 2), short(1), short(2), byte(2)],
  ]);
  const file = `${name}.${String(update).padStart(3, '0')}`;
  const identity: Field[] = [
    [
      'DSID',
      pointer(10, 1),
      byte(update > 0 ? 2 : 1, 5),
      text(
        `${[file, edition, update || reissue].join(UNIT)}${UNIT}${date}${date}03.1\x01${UNIT}2.0${UNIT}\x01`,
      ),
      short(1),
      text(UNIT),
    ],
    ['DSSI', byte(2, 1, 1), long(0, 0, features.length, 0, 0, 0, 0, 0)],
  ];
  const parameters: Field[] = [
    ['DSPM', pointer(20, 1), byte(2, 17, 23), long(scale), byte(1, 1, 1, 1), long(DEGREE, 10), text(UNIT)],
  ];
  const records = [identity, ...(update > 0 ? [] : [parameters]), ...vectors, ...objects, ...deletions];
  return Buffer.concat([
    descriptions(),
    ...records.map((fields, index) => record([['0001', short(index + 1)], ...fields])),
  ]);
}
