import { EventEmitter } from 'node:events';
import type { Link } from '../../shared/protocol/link';

/** The two ends of a link within one process. Like the real ones, it delivers copies, and later. */
export function memoryLinks(): [Link, Link] {
  const [left, right] = [new EventEmitter(), new EventEmitter()];
  let open = true;
  const end = (here: EventEmitter, there: EventEmitter): Link => ({
    send(bytes) {
      const copy = new Uint8Array(bytes);
      if (open) queueMicrotask(() => there.emit('message', copy));
    },
    onMessage: (listener) => void here.on('message', listener),
    onClose: (listener) => void here.once('close', listener),
    close() {
      open = false;
      queueMicrotask(() => [here, there].forEach((side) => side.emit('close')));
    },
  });
  return [end(left, right), end(right, left)];
}
