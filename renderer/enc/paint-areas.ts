// A cell's water, land, areas and lines, within what it covers.

import type { Cell, ChartEntry, Feature } from '../../shared/protocol/chart';
import { hasCode } from '../../shared/protocol/attributes';
import { isTooShallow, isUnderwater, paintWater } from './depths';
import { limitsOf } from './limits';
import { LOOKS, type Look } from './looks';
import { fill, hatch, outline, outlineOf, stroke, type Plate } from './plate';
import { OVERSCALE, overscaleOf } from './stack';

const BAND_PX = 5;
const ORDER = [...new Set(LOOKS.values())];
/** By CONDTN and WATLEV: in ruins, or under water at some state of the tide. */
const RUINED = 2;
const COVERING = [3, 4];

function paintOne(plate: Plate, feature: Feature, look: Look, cell: Cell): void {
  const path = outlineOf(plate, [feature]);
  const isZone = feature.shape === 'area' && look.afloat && !look.fill;
  const edge = isZone ? outline(plate, limitsOf(feature, cell)) : path;
  const deepEnough = isUnderwater(feature) && !isTooShallow(feature, plate.safetyDepthM);
  const hidden = hasCode(feature, 'CONDTN', RUINED) || hasCode(feature, 'WATLEV', ...COVERING);
  const works = look.fill === 'builtUp';
  if (feature.shape === 'area' && look.fill && !deepEnough && !(works && hidden))
    fill(plate, path, look.fill, look.fillAlpha);
  if (feature.shape === 'area' && look.band) {
    plate.ctx.save();
    plate.ctx.clip(path, 'evenodd');
    stroke(plate, edge, { colour: 'magenta', width: 2 * BAND_PX, alpha: 0.1 });
    plate.ctx.restore();
  }
  if (look.line) stroke(plate, edge, works && hidden ? { ...look.line, dash: [3, 2] } : look.line);
  // Land too narrow to have an area is charted as a line.
  else if (feature.shape === 'line' && look.fill) stroke(plate, path, { colour: 'safetyLine', width: 2 });
}

export function paintAreas(plate: Plate, entry: ChartEntry, cell: Cell, features: readonly Feature[]): void {
  const coverage = outline(plate, entry.coverage);
  const byLook = new Map(ORDER.map((look): [Look | undefined, Feature[]] => [look, []]));
  for (const feature of features) {
    if (feature.shape !== 'point') byLook.get(LOOKS.get(feature.class))?.push(feature);
  }

  // Nothing of a coarser chart may show through a gap in this one.
  fill(plate, coverage, 'noChart');
  plate.ctx.save();
  plate.ctx.clip(coverage, 'evenodd');
  paintWater(plate, features);
  for (const look of ORDER.toSorted((a, b) => Number(b.afloat ?? false) - Number(a.afloat ?? false))) {
    if (look.fill || look.line)
      for (const feature of byLook.get(look) ?? []) paintOne(plate, feature, look, cell);
  }
  plate.ctx.restore();

  if (overscaleOf(entry, plate.scale) > OVERSCALE)
    hatch(plate, coverage, 24, { colour: 'chartFaint', alpha: 0.22 });
  stroke(plate, coverage, { colour: 'contour', alpha: 0.6 });
}
