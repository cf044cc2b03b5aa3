import { useState, type DOMAttributes } from 'react';
import { usePointerHold } from './use-pointer-hold';

/**
 * Rows as given, except under the pointer, where they keep their places and new ones join at the foot.
 * A row that has gone meanwhile leaves `undefined` in its place.
 */
export function useSteadyRows<Row, Key>(
  rows: readonly Row[],
  keyOf: (row: Row) => Key,
): { rows: readonly (Row | undefined)[]; holding: DOMAttributes<HTMLElement> } {
  const [held, setHeld] = useState(false);
  const [places, setPlaces] = useState<readonly Key[] | null>(null);
  const holding = usePointerHold(setHeld);
  if (held !== (places !== null)) setPlaces(held ? rows.map(keyOf) : null);
  if (!held || !places) return { rows, holding };

  const unplaced = new Map(rows.map((row) => [keyOf(row), row]));
  const placed = places.map((key) => {
    const row = unplaced.get(key);
    unplaced.delete(key);
    return row;
  });
  if (unplaced.size > 0) setPlaces([...places, ...unplaced.keys()]);
  return { rows: placed, holding };
}
