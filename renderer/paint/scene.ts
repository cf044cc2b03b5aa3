// Everything that is to be painted, gathered from the stores.

import type { Trial } from '../../shared/protocol/command';
import type { Encounter } from '../../shared/protocol/encounter';
import type { Frame } from '../../shared/protocol/frame';
import type { Route, RouteCheck, SavedTrack } from '../../shared/protocol/route';
import type { DisplaySettings, Mark } from '../../shared/protocol/settings';
import { hasCon } from '../store/display';
import { useEncounters } from '../store/encounters';
import { useFilters, type Filters } from '../store/filters';
import { shownFrame, usePicture } from '../store/picture';
import { useDraft } from '../store/route-draft';
import { routeInHand, useRoutes } from '../store/routes';
import { useSelection } from '../store/selection';
import { currentTrial } from '../store/trial';
import { useView, type View } from '../store/view';

export interface Scene extends Pick<
  View,
  'pastPositions' | 'graticule' | 'geometry' | 'bearingLine' | 'ruler' | 'editedMark' | 'picked'
> {
  readonly frame: Frame | null;
  readonly stale: boolean;
  readonly display: DisplaySettings;
  readonly marks: readonly Mark[];
  readonly filters: Filters;
  readonly selectedId: number | null;
  /** The one being replayed, whose ships are always shown and named. */
  readonly encounter: Encounter | null;
  /** As last steered, which may be a frame ahead of the picture's. */
  readonly trial: Trial | null;
  /** Dragging own vector would start a trial. */
  readonly steerable: boolean;
  readonly routes: readonly Route[];
  /** The route that is open or being drawn, and what the chart says of it. */
  readonly routeInHand: Route | null;
  readonly routeCheck: RouteCheck | string | null;
  readonly drawingRoute: boolean;
  readonly heldWaypoint: number | null;
  readonly track: SavedTrack | null;
}

export function currentScene(): Scene {
  const picture = usePicture.getState();
  const { pastPositions, graticule, geometry, bearingLine, ruler, editedMark, picked, tool } =
    useView.getState();
  const { routes, tracks, openId, check } = useRoutes.getState();
  const { draft, held } = useDraft.getState();
  return {
    frame: shownFrame(picture),
    stale: picture.stale,
    display: picture.settings.display,
    marks: picture.settings.marks,
    filters: useFilters.getState(),
    selectedId: useSelection.getState().id,
    encounter: picture.shown === 'replay' ? useEncounters.getState().chosen : null,
    trial: currentTrial(),
    steerable: hasCon() && tool === null,
    pastPositions,
    graticule,
    geometry,
    bearingLine,
    ruler,
    editedMark,
    picked,
    routes,
    routeInHand: routeInHand(),
    routeCheck: check,
    drawingRoute: draft !== null,
    heldWaypoint: held,
    track: tracks.find(({ id }) => id === openId) ?? null,
  };
}

/** Calls `listener` when the picture or the way of viewing it changes; not for the cursor, nor for status. */
export function watchScene(listener: () => void): () => void {
  let before: Record<string, unknown> = {};
  function check(): void {
    const now = { ...useView.getState(), ...currentScene(), cursor: null };
    const changed = Object.entries(now).some(([key, value]) => value !== before[key]);
    before = now;
    if (changed) listener();
  }
  const stops = [usePicture, useView, useFilters, useSelection, useRoutes, useDraft, useEncounters].map(
    (store) => store.subscribe(check),
  );
  return () => stops.forEach((stop) => stop());
}
