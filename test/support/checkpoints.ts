import type { Checkpoints } from '../../shared/player/checkpoints';

/** For a source so short that every seek can start from its beginning. */
export const FROM_THE_START: Checkpoints = { indexedUntil: Infinity, before: () => Promise.resolve(null) };
