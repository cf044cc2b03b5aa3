// Where own hull would meet something charted.

import type { Danger, LookAhead } from '../../shared/protocol/chart';
import { dangerWords, timeToGo } from '../words/hazards';
import type { Label } from './labels';
import { cross, polygon } from './pen';
import { placed, type Shape } from './projection';
import { occupy, type Sheet } from './sheet';

// prettier-ignore
const OCTAGON: Shape = [[-3, 7], [3, 7], [7, 3], [7, -3], [3, -7], [-3, -7], [-7, -3], [-7, 3]];

export function paintDangerMark(
  sheet: Sheet,
  danger: Danger,
  label: Pick<Label, 'colour' | 'rank' | 'note'>,
  size = 1,
): void {
  const at = sheet.projection.toScreen(danger);
  if (!sheet.projection.shows(at, -20)) return;
  const { colour } = label;
  const corners = placed(OCTAGON, at, 0, size);
  polygon(sheet, corners, { colour: sheet.colours.sea, width: 4, fill: 1, alpha: 0.8 });
  polygon(sheet, corners, { colour, width: 1.6 * size });
  cross(sheet, at, 4.5 * size, 45, { colour, width: 1.6 * size });
  occupy(sheet, at, 8 * size);
  sheet.labels.push({ ...label, text: dangerWords(danger, sheet.display.units), at, clearPx: 9 * size });
}

/** The alert's place in red. Otherwise only the first thing ahead, and quietly: in a river there is always one. */
export function paintHazards(sheet: Sheet, { hazards, grounding }: LookAhead): void {
  const { colours, frame } = sheet;
  if (grounding)
    paintDangerMark(
      sheet,
      grounding,
      { colour: colours.danger, rank: 'threat', note: timeToGo(grounding) },
      1.35,
    );
  const [first] = hazards;
  if (!first || (!frame?.trial && (grounding || first.timeS < 1))) return;
  const [colour, rank] = frame?.trial ? [colours.trial, 'pass' as const] : [colours.barred, 'tool' as const];
  paintDangerMark(sheet, first, { colour, rank, note: timeToGo(first) });
}
