// The link to the host, which opens itself again for as long as the page lives.

import { create } from 'zustand';
import { decodeHostMessage, encodeCommand } from '../../shared/protocol/codec';
import type { Command } from '../../shared/protocol/command';
import type { HostMessage } from '../../shared/protocol/link';
import { toast } from '../store/toasts';
import { openPipe, type Pipe } from './transport';

const RETRY_MS = 1000;
/** The host speaks every second. Out of Wi-Fi range a socket falls silent long before it closes. */
const DEAD_AFTER_MS = 10_000;

export const useLink = create<{ readonly state: 'opening' | 'open' | 'lost' }>(() => ({ state: 'opening' }));

let pipe: Pipe | null = null;
let wanted = true;

/** For a trainee whose class is over: when the link closes, it is not lost, and is not opened again. */
export function letLinkGo(): void {
  wanted = false;
}

export function isLinked(): boolean {
  return useLink.getState().state === 'open';
}

/** A command is never queued: an acknowledgement delivered late could hit an alarm that nobody has seen. */
export function send(command: Command): void {
  if (isLinked()) pipe?.send(encodeCommand(command));
  else toast('Not done: there is no link to the plotter.');
}

export function keepLinked(receive: (message: HostMessage) => void): void {
  let ended = false;
  let deadline = setTimeout(end, DEAD_AFTER_MS);

  function end(): void {
    if (ended || !wanted) return;
    ended = true;
    clearTimeout(deadline);
    pipe?.close();
    useLink.setState({ state: 'lost' });
    setTimeout(() => keepLinked(receive), RETRY_MS);
  }

  pipe = openPipe((bytes) => {
    if (ended) return;
    clearTimeout(deadline);
    deadline = setTimeout(end, DEAD_AFTER_MS);
    if (!isLinked()) useLink.setState({ state: 'open' });
    receive(decodeHostMessage(bytes));
  }, end);
}
