// Charts drawn by hand, in metres east and north of an origin.

import { extentOf } from '../../../shared/geo/path';
import type { Position } from '../../../shared/geo/position';
import { sailBy } from '../../../shared/geo/rhumb';
import { wrap180 } from '../../../shared/geo/angle';
import { Atlas } from '../../../shared/hazard/atlas';
import type { Attributes, Cell, ChartEntry } from '../../../shared/protocol/chart';
import { CHANNEL } from '../sea';

/** Its points are longitude, latitude and, for a sounding, depth. */
export interface Drawn {
  class: string;
  attributes: Attributes;
  shape: 'point' | 'line' | 'area';
  parts: number[][][];
}

export type Metres = [east: number, north: number, depthM?: number];

/** Clockwise, as the standard has an outer ring. */
export function box(west: number, south: number, east: number, north: number): Metres[] {
  return [
    [west, south],
    [west, north],
    [east, north],
    [east, south],
  ];
}

export function pen(origin: Position = CHANNEL) {
  const at = (x: number, y: number): Position => sailBy(sailBy(origin, { x, y: 0 }), { x: 0, y });
  const place = ([x, y, ...depth]: Metres) => {
    const { lat, lon } = at(x, y);
    return [origin.lon + wrap180(lon - origin.lon), lat, ...(depth as number[])];
  };
  const draw =
    (shape: Drawn['shape']) =>
    (acronym: string, points: Metres[], attributes: Attributes = {}, ...holes: Metres[][]): Drawn => ({
      class: acronym,
      attributes,
      shape,
      parts: [points, ...holes].map((part) => (shape === 'area' ? [...part, part[0]!] : part).map(place)),
    });
  const area = draw('area');
  return {
    at,
    area,
    line: draw('line'),
    point: draw('point'),
    cover: (ring: Metres[]) => area('M_COVR', ring, { CATCOV: 1 }),
    water: (ring: Metres[], depthM: number, ...holes: Metres[][]) =>
      area('DEPARE', ring, { DRVAL1: depthM, DRVAL2: depthM + 5 }, ...holes),
  };
}

/** Six kilometres square. From the origin: north, a shoal at 1500 m and land at 2000; east, a bridge at 1000 m; south, a wreck at 1000 m; west, a fairway to the chart's edge. */
export function harbour(origin: Position = CHANNEL): Drawn[] {
  const { area, line, point, cover, water } = pen(origin);
  return [
    point('WRECKS', [[0, -1000]], { CATWRK: 2, VALSOU: 2.5, WATLEV: 3, OBJNAM: 'Mary Ann' }),
    cover(box(-3000, -3000, 3000, 3000)),
    water(box(-3000, -3000, 3000, 1500), 10),
    water(box(-3000, 1500, 3000, 2000), 2),
    area('LNDARE', box(-3000, 2000, 3000, 3000), { OBJNAM: 'North Shore' }),
    line('COALNE', [
      [-3000, 2000],
      [3000, 2000],
    ]),
    line(
      'DEPCNT',
      [
        [-3000, 1500],
        [3000, 1500],
      ],
      { VALDCO: 10 },
    ),
    line(
      'BRIDGE',
      [
        [1000, -300],
        [1000, 300],
      ],
      { CATBRG: [1], VERCLR: 20 },
    ),
    area('FAIRWY', box(-3000, -200, -500, 200)),
    point('BOYLAT', [[-600, 220]], { BOYSHP: 2, CATLAM: 1, COLOUR: [3], OBJNAM: 'No 2', SCAMIN: 50_000 }),
    point('LIGHTS', [[500, 2100]], {
      COLOUR: [1, 3],
      LITCHR: 2,
      SIGPER: 5,
      SECTR1: 340,
      SECTR2: 20,
      VALNMR: 8,
    }),
    point('SOUNDG', [
      [300, 400, 12.5],
      [-400, 1700, 3.1],
    ]),
  ];
}

export function cellOf(drawn: Drawn[]): Cell {
  return {
    features: drawn.map(({ parts, attributes: { SCAMIN, ...attributes }, ...rest }) => {
      const paths = parts.map((part) => Float64Array.from(part.flatMap((point) => point.slice(0, 2))));
      const depths = rest.class === 'SOUNDG' && { depthsM: parts.flat().map((point) => point[2]!) };
      return {
        ...rest,
        attributes,
        scamin: (SCAMIN as number) ?? null,
        extent: extentOf(paths),
        parts: paths,
        ...depths,
      };
    }),
  };
}

export function encEntry(drawn: Drawn[], name = 'XX5TEST1', scale = 20_000): ChartEntry {
  const coverage = drawn
    .filter((feature) => feature.class === 'M_COVR')
    .flatMap(({ parts }) => parts.map((ring) => ring.flat()));
  const unknown = { problem: null, edition: null, updates: null, date: null, zooms: null, attribution: null };
  return {
    ...unknown,
    id: name,
    kind: 'enc',
    name,
    file: `${name}.000`,
    usable: true,
    extent: extentOf(coverage),
    coverage,
    scale,
  };
}

/** The cells are given most detailed first. */
export function drawnAtlas(...cells: Drawn[][]): Atlas {
  const entries = cells.map((drawn, index) => encEntry(drawn, `CELL${index}`, 10_000 * (index + 1)));
  return new Atlas(entries, (entry) => cellOf(cells[entries.indexOf(entry)]!));
}
