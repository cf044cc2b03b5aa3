// Working through a log's encounters, from the worst.

import { create } from 'zustand';
import { ORDERS, worstOf } from '../../shared/port/order';
import { MINUTE } from '../../shared/geo/units';
import type { Encounter } from '../../shared/protocol/encounter';
import type { Frame } from '../../shared/protocol/frame';
import { isSerious } from '../../shared/protocol/grade';
import type { Verdict } from '../../shared/protocol/pass-review';
import { replayEncounter, showClosestMoment, showLogPage, useEncounters } from './encounters';
import { currentMode } from './mode';
import { usePicture } from './picture';
import { changeReview } from './reviews';
import { toast } from './toasts';
import { withFrame } from './with-frame';

/** Longer than any search, during which a log that nobody has touched plays on from its start. */
const UNTOUCHED_FOR_MS = 30 * MINUTE;

/** Set by a key, and cleared by the note's field once it has the focus. */
export const useNoteWanted = create<{ readonly wanted: boolean }>(() => ({ wanted: false }));

export function chooseEncounter(encounter: Encounter): void {
  if (currentMode().mayControlPlayback) replayEncounter(encounter);
  else useEncounters.setState({ chosen: encounter });
}

/** The one that is chosen may have just left the list, on being judged. */
export function encounterBeside(
  direction: 1 | -1,
  { listed, chosen, order } = useEncounters.getState(),
): Encounter | undefined {
  if (!chosen) return listed[0];
  const at = listed.findIndex(({ id }) => id === chosen.id);
  if (at >= 0) return listed[at + direction];
  const isBeyond = (encounter: Encounter): boolean => direction * ORDERS[order](encounter, chosen) > 0;
  return direction > 0 ? listed.find(isBeyond) : listed.findLast(isBeyond);
}

export function stepEncounter(direction: 1 | -1): void {
  withFrame('replay', () => {
    const next = encounterBeside(direction);
    showLogPage('encounters');
    if (next) chooseEncounter(next);
    else toast(`No encounter is listed ${direction > 0 ? 'after' : 'before'} this.`);
  });
}

/** Only one whose card is in sight can be judged. */
function withChosen(act: (chosen: Encounter) => void): void {
  withFrame('replay', () => {
    const { chosen } = useEncounters.getState();
    showLogPage('encounters');
    if (chosen) act(chosen);
    else toast('Choose an encounter first.');
  });
}

/** The same verdict again takes it back. */
export function toggleVerdict(verdict: Verdict): void {
  withChosen(
    (chosen) => void changeReview(chosen, { verdict: chosen.review?.verdict === verdict ? null : verdict }),
  );
}

export function writeNote(): void {
  withChosen(() => useNoteWanted.setState({ wanted: true }));
}

/** A shore station's log, still playing as it opened. A ship's own log is left at her bridge. */
function isLeftToPlay({ own, time, playback }: Frame): boolean {
  if (own || !playback?.span || playback.bridge !== null || !playback.playing || playback.rate !== 1)
    return false;
  return time - playback.span.start < UNTOUCHED_FOR_MS;
}

/** When the search is over, the list comes up with the worst pass chosen, unless the analyst is busy elsewhere. */
export function openOnTheWorst(): void {
  useEncounters.subscribe(({ listed, page }, before) => {
    if (page !== null || before.listed.length > 0 || listed.length === 0) return;
    const [worst] = worstOf(listed);
    const serious = worst && isSerious(worst) ? worst : null;
    useEncounters.setState({ page: 'encounters', chosen: serious });
    if (!serious || usePicture.getState().status?.analysis?.review) return;
    withFrame('replay', (frame) => {
      if (currentMode().mayControlPlayback && isLeftToPlay(frame)) showClosestMoment(serious);
    });
  });
}
