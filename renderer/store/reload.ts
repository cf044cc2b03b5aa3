// What a reload keeps: the view, and unsaved work. It is in the tab's own storage, so each screen has its own.

import { create } from 'zustand';
import type { Slot } from '../../shared/protocol/command';
import type { Route } from '../../shared/protocol/route';
import { useEditor, type Editing } from './editor';
import { useLayout, type Layout } from './layout';
import { shownFrame, usePicture } from './picture';
import { useDraft } from './route-draft';
import { selectKeepingPanels, useSelection } from './selection';
import { throttled } from './throttled';
import { toast } from './toasts';
import { useView, type ChartPlace, type View } from './view';
import { showSlot } from './watch';

/** Raise this when a shape below changes. Data from another version is ignored. */
const VERSION = 1;
const KEEP_EVERY_MS = 1000;

interface KeptView {
  readonly view: Omit<View, 'editedMark' | 'picked' | 'cursor' | 'move'>;
  readonly layout: Omit<Layout, 'popover'>;
  readonly chart: ChartView;
  readonly shown: Slot;
  /** A target's id means nothing in another epoch. */
  readonly selection: { readonly id: number | null; readonly epoch: number | undefined };
}

interface KeptWork {
  readonly route: { readonly draft: Route | null; readonly undos: readonly Route[] };
  /** `isSaved` stands for `saved === draft`, which JSON cannot hold. */
  readonly exercise: (Editing & { readonly isSaved: boolean }) | null;
}

interface Kept {
  readonly view: KeptView;
  readonly work: KeptWork;
}

interface ChartView {
  readonly place: ChartPlace | null;
  /** The `pictureId` that the view belongs to; null while the view is still being fitted to a new picture. */
  readonly picture: string | null;
}

/** Where the chart is now. The chart writes this, and a reload reads it. */
export const useChartView = create<ChartView>(() => ({ place: null, picture: null }));

let chartBeforeReload: ChartView | null = null;

/** Where the chart was before the reload, if it showed this picture. It is given only once. */
export function takeChartPlace(picture: string | null): ChartPlace | null {
  const kept = chartBeforeReload;
  chartBeforeReload = null;
  return kept && kept.picture === picture ? kept.place : null;
}

function read<Part extends keyof Kept>(part: Part): Kept[Part] | null {
  try {
    return JSON.parse(sessionStorage.getItem(`searoom-${part}-${VERSION}`) ?? 'null') as Kept[Part] | null;
  } catch {
    return null;
  }
}

/** False if the browser's storage is blocked or full. */
function write<Part extends keyof Kept>(part: Part, value: Kept[Part]): boolean {
  try {
    sessionStorage.setItem(`searoom-${part}-${VERSION}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function keepView(): void {
  const { editedMark: _mark, picked: _picked, cursor: _cursor, move: _move, ...view } = useView.getState();
  const { sideOpen, tab, dialog } = useLayout.getState();
  const picture = usePicture.getState();
  write('view', {
    view,
    layout: { sideOpen, tab, dialog },
    chart: chartBeforeReload ?? useChartView.getState(),
    shown: picture.shown,
    selection: { id: useSelection.getState().id, epoch: shownFrame(picture)?.epoch },
  });
}

let toldOfFailure = false;

/** With one step of undo. A whole history might not fit. */
function keepWork(): void {
  const { draft, undos } = useDraft.getState();
  const { editing } = useEditor.getState();
  const kept = write('work', {
    route: { draft, undos: undos.slice(-1) },
    exercise: editing && {
      ...editing,
      past: editing.past.slice(-1),
      future: [],
      isSaved: editing.saved === editing.draft,
    },
  });
  if (kept || toldOfFailure) return;
  toldOfFailure = true;
  toast('This browser will not keep unsaved work over a reload. Save it first.');
}

function restoreWork({ route, exercise }: KeptWork): void {
  useDraft.setState(route);
  if (!exercise) return;
  const { isSaved, ...editing } = exercise;
  useEditor.setState({ editing: { ...editing, saved: isSaved ? editing.draft : editing.saved } });
}

/** The first status opens the slot and the tab that a new screen should see, so this comes after it. */
function restoreSlot({ shown, layout }: KeptView): void {
  const { status } = usePicture.getState();
  if (shown === 'watch' ? status?.watch : status?.log?.state === 'open') showSlot(shown);
  useLayout.setState(layout);
}

function restoreSelection({ selection }: KeptView): void {
  if (selection.epoch === shownFrame(usePicture.getState())?.epoch) selectKeepingPanels(selection.id);
}

/** Call once, before the link opens. */
export function keepOverReload(): void {
  const work = read('work');
  if (work) restoreWork(work);
  useDraft.subscribe(keepWork);
  useEditor.subscribe(keepWork);

  const kept = read('view');
  if (kept) {
    useView.setState(kept.view);
    chartBeforeReload = kept.chart;
  }
  const stop = usePicture.subscribe((state, before) => {
    if (kept && state.status && !before.status) queueMicrotask(() => restoreSlot(kept));
    if (!shownFrame(state)) return;
    stop();
    if (kept) restoreSelection(kept);
    // A page that crashes gets no `pagehide`.
    const keepSoon = throttled<void>(KEEP_EVERY_MS, keepView);
    for (const store of [useView, useLayout, useSelection, useChartView]) store.subscribe(() => keepSoon());
    addEventListener('pagehide', keepView);
  });
}
