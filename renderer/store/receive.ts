// Puts the host's messages into the stores, and marks the picture stale when frames stop coming.

import { SLOTS, type Slot } from '../../shared/protocol/command';
import type { Frame } from '../../shared/protocol/frame';
import type { MenuItem } from '../../shared/protocol/link';
import type { HostStatus } from '../../shared/protocol/status';
import { settingsHere } from './display';
import { currentMode } from './mode';
import { usePicture } from './picture';
import { selectedAfterJump, selectKeepingPanels, useSelection } from './selection';
import { dismissToast, toast, useToasts } from './toasts';
import { forgetPicture, showSlot } from './watch';
import { isLinked, keepLinked, send, useLink } from '../link/host';

/** Frames come at least once a second, even from a paused replay. */
const STALE_AFTER_MS = 5000;
const NOTICE_SHOWN_MS = 30_000;

/** One timer for each running slot. Every frame restarts it. */
const watchdogs = new Map<Slot, ReturnType<typeof setTimeout>>();
const overdue = new Set<Slot>();

function judgeStaleness(): void {
  const { shown, stale } = usePicture.getState();
  const liveOverdue = currentMode().liveWatch && overdue.has('watch');
  const now = useLink.getState().state === 'lost' || overdue.has(shown) || liveOverdue;
  if (now !== stale) usePicture.setState({ stale: now });
}

/** A timeout set from a message, unlike an interval, is not slowed to once a minute in a hidden tab. */
function expectFrame(slot: Slot): void {
  stopExpecting(slot);
  const expire = (): void => {
    overdue.add(slot);
    judgeStaleness();
  };
  watchdogs.set(slot, setTimeout(expire, STALE_AFTER_MS));
}

function stopExpecting(slot: Slot): void {
  clearTimeout(watchdogs.get(slot));
  watchdogs.delete(slot);
  overdue.delete(slot);
}

function receiveFrame(slot: Slot, frame: Frame): void {
  // Answered at once: a hidden window gets no animation frames, and must still hear of alarms.
  send({ type: 'next-frame', slot });
  expectFrame(slot);
  const { frames, shown } = usePicture.getState();
  const before = frames[slot];
  const replaced = slot === shown && before && (before.epoch !== frame.epoch || before.mode !== frame.mode);
  const selected =
    replaced && before.mode === frame.mode ? selectedAfterJump(before.targets, frame.targets) : null;
  if (replaced) forgetPicture();
  usePicture.setState({ frames: { ...frames, [slot]: frame } });
  if (selected !== null) selectKeepingPanels(selected);
}

function dropFrame(slot: Slot): void {
  const { frames, shown } = usePicture.getState();
  if (!frames[slot]) return;
  if (slot === shown) forgetPicture();
  usePicture.setState({ frames: { ...frames, [slot]: null } });
}

/** Changes when a watch or an exercise takes the place of another. */
function watchIdOf(status: HostStatus): string {
  return `${status.watch} ${status.training?.id}`;
}

function receiveStatus(status: HostStatus): void {
  const before = usePicture.getState().status;
  // The first log keeps playing while a second is opening, or after it is refused.
  const replay = status.log !== null && (status.log.state === 'open' || watchdogs.has('replay'));
  const running = { watch: status.watch !== null, replay };
  usePicture.setState({ status, settings: settingsHere(status.settings) });
  // The old picture must not stand under the new one's name until its first frame comes.
  if (before && watchIdOf(before) !== watchIdOf(status)) dropFrame('watch');

  for (const slot of SLOTS) {
    if (running[slot] && !watchdogs.has(slot)) expectFrame(slot);
    if (running[slot]) continue;
    stopExpecting(slot);
    dropFrame(slot);
  }

  // A repeater stays with a live watch when the bridge opens a log.
  const { role, liveWatch } = currentMode();
  const keepsWatch = role === 'repeater' && liveWatch;
  const logOpened = status.log?.state === 'open' && before?.log?.state !== 'open' && !keepsWatch;
  const watchBegun = before !== null && running.watch && before.watch !== status.watch;
  if (!running.replay || watchBegun) showSlot('watch');
  else if (logOpened || !running.watch) showSlot('replay');

  const hasText = (notices: HostStatus['notices'], text: string): boolean =>
    notices.some((notice) => notice.text === text);
  for (const { id, text } of useToasts.getState().toasts) {
    if (before && hasText(before.notices, text) && !hasText(status.notices, text)) dismissToast(id);
  }
  for (const { id, text } of status.notices) {
    if (!before?.notices.some((shown) => shown.id === id && shown.text === text))
      toast(text, NOTICE_SHOWN_MS);
  }
}

function askForDetail(): void {
  if (!isLinked()) return;
  const { shown, frames } = usePicture.getState();
  const { id } = useSelection.getState();
  if (frames[shown]) send({ type: 'select', slot: shown, id });
}

export function listenToHost(onMenu: (item: MenuItem) => void): void {
  useSelection.subscribe(askForDetail);
  useLink.subscribe(() => {
    judgeStaleness();
    if (useSelection.getState().id !== null) askForDetail();
  });
  keepLinked((message) => {
    if (message.type === 'frame') receiveFrame(message.slot, message.frame);
    else if (message.type === 'status') receiveStatus(message.status);
    else onMenu(message.item);
    judgeStaleness();
  }, toast);
}
