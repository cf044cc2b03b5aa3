import { isDeepStrictEqual } from 'node:util';

/** The fields of `after` that differ from those of `before`. */
export function changesIn<T extends object>(after: T, before: T): Partial<T> {
  const changed = Object.entries(after).filter(
    ([key, value]) => !isDeepStrictEqual(value, before[key as keyof T]),
  );
  return Object.fromEntries(changed) as Partial<T>;
}
