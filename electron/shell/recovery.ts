import type { WebContents } from 'electron';
import type { OnStalled } from '../host/screens/screen';

const FIRST_DELAY_MS = 250;

/** Short, since no alarm sounds while the page is down. */
const LONGEST_DELAY_MS = 4000;

/** A page that has lasted this long was sound, and the back-off starts afresh. */
const SOUND_AFTER_MS = 60_000;

/** Chromium has waited already before it reports a hang. */
const HANG_GRACE_MS = 2000;

/** A slow computer may take seconds over a large chart. */
const STALL_GRACE_MS = 7000;

/**
 * Loads the page again when it crashes, hangs or fails to load. The alarms stand in the host meanwhile.
 * Chromium finds a hang only when someone touches the window, so this gives a way to tell of a stalled link.
 */
export function keepPageAlive(page: WebContents, url: string, notify: (text: string) => void): OnStalled {
  let delayMs = FIRST_DELAY_MS;
  let loadedAt = Date.now();
  let reloading: NodeJS.Timeout | undefined;
  let hanging: NodeJS.Timeout | undefined;

  function cancel(): void {
    clearTimeout(reloading);
    clearTimeout(hanging);
  }

  function endAfter(graceMs: number): void {
    clearTimeout(hanging);
    hanging = setTimeout(() => page.forcefullyCrashRenderer(), graceMs);
  }

  function load(): void {
    loadedAt = Date.now();
    page.loadURL(url).catch((error: Error) => reload(error.message));
  }

  function reload(cause: string): void {
    if (page.isDestroyed()) return;
    if (Date.now() - loadedAt > SOUND_AFTER_MS) delayMs = FIRST_DELAY_MS;
    notify(`The display stopped (${cause}) and was started again. The watch went on meanwhile.`);
    cancel();
    reloading = setTimeout(load, delayMs);
    delayMs = Math.min(delayMs * 2, LONGEST_DELAY_MS);
  }

  page.on('render-process-gone', (_event, { reason }) => reload(reason));
  page.on('unresponsive', () => endAfter(HANG_GRACE_MS));
  page.on('responsive', () => clearTimeout(hanging));
  page.on('destroyed', cancel);
  load();
  return (stalled) => (stalled ? endAfter(STALL_GRACE_MS) : clearTimeout(hanging));
}
