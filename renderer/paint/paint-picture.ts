// The one painter of the chart and the radar view, from the bottom layer to the top.

import type { Frame } from '../../shared/protocol/frame';
import { paintExercise } from './exercise';
import { paintFunnel } from './funnel';
import { paintHazards } from './hazards';
import { paintBearingLine, paintRuler } from './measures';
import { paintOwnShip, paintOwnTrack } from './own-ship';
import { paintPairsAtRisk, paintPasses } from './passes';
import { paintManOverboard, paintMarks, paintZones } from './places';
import { plotTargets, type Plotted } from './plotted';
import type { Point } from './projection';
import { paintRoutes } from './routes';
import type { Sheet } from './sheet';
import { paintTargets } from './targets';
import { paintPastPositions, paintRelativeTrails } from './trails';
import { paintCones, paintCourseRing, paintHandle, paintTrial } from './way-out';

/** Where the two views differ. */
export interface Manner {
  readonly trails: 'true' | 'relative';
  readonly courseRingPx: number;
}

/** What can be pressed or dragged, and where it was painted. */
export interface Painted {
  readonly targets: readonly Plotted[];
  readonly handle: Point | null;
}

export const NOTHING_PAINTED: Painted = { targets: [], handle: null };

function paintPast(sheet: Sheet, { own, trails }: Frame, targets: readonly Plotted[], manner: Manner): void {
  if (own && manner.trails === 'relative') return paintRelativeTrails(sheet, trails, targets, own);
  if (own) paintOwnTrack(sheet, own);
  paintPastPositions(sheet, trails, targets);
}

export function paintPicture(sheet: Sheet, manner: Manner): Painted {
  const { frame, trial } = sheet;
  if (!frame) return NOTHING_PAINTED;
  const { own } = frame;
  const targets = plotTargets(sheet, frame);
  // A way out that was found for an old picture could lead into danger.
  const wayOut = sheet.stale ? null : frame.wayOut;

  paintZones(sheet, frame);
  paintRoutes(sheet, frame);
  if (own && !sheet.stale) paintCones(sheet, targets, own);
  if (sheet.pastPositions) paintPast(sheet, frame, targets, manner);
  paintMarks(sheet);
  paintExercise(sheet, frame);

  const funnel = sheet.geometry && frame.details.find(({ id }) => id === sheet.selectedId)?.funnel;
  if (funnel) for (const shapes of [funnel.own, funnel.target]) paintFunnel(sheet, shapes);
  if (own && wayOut) paintCourseRing(sheet, wayOut, own, manner.courseRingPx);
  if (own) paintPasses(sheet, targets, own);
  paintPairsAtRisk(sheet, frame.pairsAtRisk, targets);
  if (!sheet.stale) paintHazards(sheet, frame.lookAhead);
  const seen = paintTargets(sheet, targets);

  if (own) {
    if (trial) paintTrial(sheet, trial, own);
    paintOwnShip(sheet, own);
    paintBearingLine(sheet, own);
  }
  paintManOverboard(sheet, frame);
  paintRuler(sheet);
  return { targets: seen, handle: own && wayOut && sheet.steerable ? paintHandle(sheet, own) : null };
}
