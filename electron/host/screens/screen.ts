import { decodeCommand, encodeHostMessage } from '../../../shared/protocol/codec';
import type { Command, Slot } from '../../../shared/protocol/command';
import type { Link } from '../../../shared/protocol/link';
import { messageOf } from '../../../shared/protocol/problems';
import type { Access } from '../../../shared/protocol/status';

/** A screen that has not answered a frame for this long is sent nothing more until it does. */
export const STALLED_AFTER_S = 3;
export const DROPPED_AFTER_S = 60;
export const MOST_COMMANDS_PER_S = 1000;

/** The commands that concern more than the screen which sends them. A repeater may not. */
export type OperatorCommand = Exclude<Command, { type: 'select' | 'next-frame' }>;

/** Told when a screen stalls, and when it answers again. */
export type OnStalled = (stalled: boolean) => void;

export interface ScreenEvents {
  readonly onCommand: (command: OperatorCommand) => Promise<void> | void;
  readonly onSelect: (slot: Slot) => void;
}

/**
 * One page at the end of a link. It has one frame in flight for each slot and at most one waiting,
 * so however slow it is, it costs the host no more. Time is counted in ticks, which stop while the machine sleeps.
 */
export class Screen {
  readonly access: Access;
  readonly selected = new Map<Slot, number | null>();
  readonly #link: Link;
  readonly #events: ScreenEvents;
  readonly #onStalled: OnStalled | undefined;
  /** Seconds for which each slot's frame has gone unanswered. */
  readonly #inFlight = new Map<Slot, number>();
  readonly #waiting = new Map<Slot, Uint8Array>();
  #waitingStatus: Uint8Array | null = null;
  #commandsThisSecond = 0;
  #stalled = false;

  constructor(link: Link, access: Access, events: ScreenEvents, onStalled?: OnStalled) {
    this.access = access;
    this.#link = link;
    this.#events = events;
    this.#onStalled = onStalled;
    link.onMessage((bytes) => {
      this.#receive(bytes).catch((error: unknown) => this.#refuse(messageOf(error)));
    });
  }

  showFrame(slot: Slot, frame: Uint8Array): void {
    if (this.#inFlight.has(slot)) {
      this.#waiting.set(slot, frame);
    } else {
      this.#inFlight.set(slot, 0);
      this.#link.send(frame);
    }
  }

  /** The slot's picture has ended, so a frame of it must not turn up later. */
  withdrawFrame(slot: Slot): void {
    this.#waiting.delete(slot);
  }

  showStatus(status: Uint8Array): void {
    this.#waitingStatus = this.#stalled ? status : null;
    if (!this.#waitingStatus) this.#link.send(status);
  }

  /** Once a second. */
  tick(): void {
    this.#commandsThisSecond = 0;
    for (const [slot, seconds] of this.#inFlight) this.#inFlight.set(slot, seconds + 1);
    this.#judgeStall();
    if (this.#unansweredS() >= DROPPED_AFTER_S) this.close();
  }

  close(): void {
    this.#link.close();
  }

  #unansweredS(): number {
    return Math.max(0, ...this.#inFlight.values());
  }

  #judgeStall(): void {
    const stalled = this.#unansweredS() >= STALLED_AFTER_S;
    if (stalled === this.#stalled) return;
    this.#stalled = stalled;
    this.#onStalled?.(stalled);
  }

  async #receive(bytes: Uint8Array): Promise<void> {
    if (++this.#commandsThisSecond > MOST_COMMANDS_PER_S) {
      this.#refuse(`A screen may send at most ${MOST_COMMANDS_PER_S} commands a second.`);
      return this.close();
    }
    const decoded = decodeCommand(bytes);
    if ('problem' in decoded) return this.#refuse(decoded.problem);
    const { command } = decoded;
    if (command.type === 'next-frame') return this.#sendWaiting(command.slot);
    if (command.type === 'select') {
      this.selected.set(command.slot, command.id);
      return this.#events.onSelect(command.slot);
    }
    if (this.access === 'viewer') return this.#refuse('This repeater is read-only.');
    await this.#events.onCommand(command);
  }

  #sendWaiting(slot: Slot): void {
    const frame = this.#waiting.get(slot);
    this.#waiting.delete(slot);
    this.#inFlight.delete(slot);
    this.#judgeStall();
    if (this.#waitingStatus) this.showStatus(this.#waitingStatus);
    if (frame) this.showFrame(slot, frame);
  }

  #refuse(problem: string): void {
    if (this.#stalled) return;
    this.#link.send(encodeHostMessage({ type: 'refused', problem }));
  }
}
