// What the commands that read a log have in common.

import { Engine } from '../../shared/engine/engine';
import { formatMmsi } from '../../shared/geo/format';
import { Lanes } from '../../shared/lanes/lanes';
import type { Tally } from '../../shared/log/dialect';
import { SourceFeeder } from '../../shared/player/source-feeder';
import { skippedByReason } from '../../shared/player/skipped';
import type { DecoderState } from '../../shared/input/decode-entry';
import type { Source } from '../../shared/player/source';
import type { AlertEvent } from '../../shared/protocol/alert';
import { defaultSettings } from '../../shared/protocol/settings';
import { openLog } from '../host/archive/open-log';
import { homeFolder, thisInstallation } from '../host/folders';
import { InputError } from '../host/input-error';
import { readLanesFile } from '../host/lanes/lanes-file';
import { logSource, type LogSource } from '../host/log/log-source';
import { readParticularsFile, suppliedWith } from '../host/log/particulars-file';
import { discardLog, type PreparedLog } from '../host/log/prepare-log';
import type { ApplyFlags } from '../host/settings/settings-store';
import { environmentFrom } from './charts';
import { logOptionsFrom, watchFrom, type ChartFlags, type LogFlags, type WatchFlags } from './options';
import { printable } from './output';
import { clearProgress, showProgress } from './progress';

const INTERRUPTED = 130;

function printNotes(log: PreparedLog, source: LogSource, dropped: DecoderState): void {
  if (log.undated) console.error(`Time comes from ${log.clock}.`);
  for (const note of source.notes()) console.error(printable(note));
  printSkipped(skippedByReason(source.skipped(), dropped));
}

export function printSkipped(skipped: Tally): void {
  const reasons = Object.entries(skipped);
  const total = reasons.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return;
  const why = reasons.map(([reason, count]) => `${reason} (${count})`).join('; ');
  console.error(`Skipped ${total} ${total === 1 ? 'line' : 'lines'}: ${why}.`);
}

/** A command that searches for encounters has a least speed. */
type ReadFlags = LogFlags & { readonly minSpeed?: number; readonly day?: number };

async function openFor(files: readonly string[], flags: ReadFlags): Promise<PreparedLog> {
  // First, since a mistake in it is quickly found.
  const particulars = flags.particulars === undefined ? null : await readParticularsFile(flags.particulars);
  const log = await openLog(files, {
    ...logOptionsFrom(flags),
    script: thisInstallation().worker,
    home: homeFolder(),
    mayBlock: true,
    searched: flags.minSpeed !== undefined,
    day: flags.day,
    onProgress: (fraction) => showProgress('Opening', fraction),
  }).finally(clearProgress);
  return suppliedWith(log, particulars);
}

/** Opens the files as one log, does the work, and says on standard error what was assumed or skipped. */
export async function readLog<Result extends DecoderState>(
  files: readonly string[],
  flags: ReadFlags,
  work: (source: LogSource, log: PreparedLog) => Promise<Result>,
): Promise<Result> {
  // Unlike the signal's default, exiting removes the temporary files.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(INTERRUPTED));
  const log = await openFor(files, flags);
  try {
    const source = logSource(log);
    const result = await work(source, log);
    printNotes(log, source, result);
    return result;
  } finally {
    await discardLog(log);
  }
}

/** Runs the engine as fast as it can, to `until` or to the end. Saved settings play no part, so results can be repeated. */
export async function runEngine(
  source: Source,
  flags: WatchFlags & ChartFlags,
  until: number | null,
  onAlert?: (event: AlertEvent) => void,
): Promise<Engine> {
  let applyFlags: ApplyFlags = (base) => watchFrom(flags, base);
  if (flags.route !== undefined) {
    // Loaded only now, so that the commands start without an XML reader.
    const { withRoute } = await import('../host/routes/route-option');
    applyFlags = await withRoute(applyFlags, flags.route);
  }
  const engine = new Engine(applyFlags(defaultSettings().watch), onAlert);
  const lanes = flags.lanes === undefined ? null : new Lanes((await readLanesFile(flags.lanes)).lanes);
  engine.environment = { ...(await environmentFrom(flags)), lanes };
  const feeder = new SourceFeeder(engine, source, null);
  await feeder.runTo(until ?? Infinity);
  await feeder.close();
  if (until !== null) engine.advanceTo(until);
  if (flags.own !== undefined && !engine.state.position.reckoning) {
    const when = until === null ? '' : ' by that time';
    throw new InputError(
      `The log has no position of ${formatMmsi(flags.own)}${when}, so her bridge cannot be taken.`,
    );
  }
  return engine;
}
