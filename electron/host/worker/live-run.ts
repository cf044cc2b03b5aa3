import { deserialize, serialize } from 'node:v8';
import { Engine } from '../../../shared/engine/engine';
import type { EngineState } from '../../../shared/engine/state';
import { SECOND } from '../../../shared/geo/units';
import type { WatchSettings } from '../../../shared/protocol/settings';
import type { EngineRun } from './run';
import type { WorkerCharts } from './worker-charts';

const CATCH_UP_STEP_MS = 10 * SECOND;

/** Time passes only as the host's batches say: a timer here would race them, and replay would then differ. */
export function liveRun(
  settings: WatchSettings,
  keepsake: Uint8Array | null,
  { atlas }: WorkerCharts,
  { onAlert, pulse }: { readonly onAlert: () => void; readonly pulse: () => void },
): EngineRun {
  const engine = new Engine({ settings, pinned: {}, bridge: null }, onAlert);
  engine.atlas = atlas;
  if (keepsake) engine.restore(deserialize(keepsake) as EngineState);

  /** After a sleep every tick is made up, and in thick traffic that takes long enough to be taken for a hang. */
  function catchUpTo(time: number): void {
    while (time - engine.time > CATCH_UP_STEP_MS && engine.state.traffic.tracks.length > 0) {
      engine.advanceTo(engine.time + CATCH_UP_STEP_MS);
      pulse();
    }
  }

  return {
    engine,
    playback: null,
    marks: null,
    jumps: 0,
    feed({ entries, until }) {
      for (const entry of entries) {
        catchUpTo(entry.time);
        engine.apply(entry);
      }
      engine.advanceTo(until);
    },
    useCharts: (charts) => {
      engine.atlas = charts.atlas;
    },
    command: () => {},
    elapse: () => {},
    keepsake: () => serialize(engine.state),
  };
}
