import { useEffect, useRef, type DOMAttributes } from 'react';

/** A mouse left lying over a list must not freeze its ranking for the rest of the watch. */
const ABANDONED_AFTER_MS = 20_000;

/** Handlers for a list whose rows must not move under the pointer. `onHold` must keep its identity. */
export function usePointerHold(onHold: (held: boolean) => void): DOMAttributes<HTMLElement> {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(
    () => () => {
      clearTimeout(timer.current);
      onHold(false);
    },
    [onHold],
  );
  const release = (): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
    onHold(false);
  };
  const hold = (): void => {
    if (timer.current === undefined) onHold(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(release, ABANDONED_AFTER_MS);
  };
  return { onPointerMove: hold, onPointerDown: hold, onWheel: hold, onPointerLeave: release };
}
