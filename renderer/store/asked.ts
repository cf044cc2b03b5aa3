import { create, type StoreApi, type UseBoundStore } from 'zustand';

const HELD_MS = 2000;

export interface Asked<T> {
  readonly use: UseBoundStore<StoreApi<{ readonly value: T | undefined }>>;
  get(): T | undefined;
  hold(value: T): void;
  drop(): void;
}

/**
 * A value that has been asked of the host, held until its answer must have come. Without it a control
 * would spring back for a moment, and the second of two quick presses would undo the first.
 */
export function createAsked<T>(): Asked<T> {
  const use = create<{ readonly value: T | undefined }>(() => ({ value: undefined }));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const drop = (): void => use.setState({ value: undefined });
  return {
    use,
    drop,
    get: () => use.getState().value,
    hold(value) {
      use.setState({ value });
      clearTimeout(timer);
      timer = setTimeout(drop, HELD_MS);
    },
  };
}
