import type { Command } from 'commander';
import { homeFolder, thisInstallation } from '../host/folders';
import { surviveStrayErrors } from '../host/stray-errors';
import { EVERY_INTERFACE, LOOPBACK, pageAddress } from '../host/web/addresses';
import type { WebServer } from '../host/web/server';
import { addLaunchOptions, launchFrom, printNotice, USUAL_PORT, type LaunchFlags } from './launch';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Resolves on the first signal to stop. A second one ends the process at once, in the usual way. */
function untilStopped(): Promise<'stopped'> {
  return new Promise((resolve) => {
    function stop(): void {
      // Not at once: a file being saved has a listener too, which ends the process if it finds itself alone.
      setImmediate(() => STOP_SIGNALS.forEach((signal) => process.off(signal, stop)));
      resolve('stopped');
    }
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}

/** Keeps the watch for browsers until a signal ends it. `preface` is said only if it does start. */
export async function serve(files: readonly string[], flags: LaunchFlags, preface?: string): Promise<void> {
  const launch = launchFrom(files, flags);
  const stopped = untilStopped();
  // Loaded only now, so that the other commands start without them.
  const { Host } = await import('../host/host');
  const { startServer } = await import('../host/web/server');
  const host = new Host({
    installation: thisInstallation(),
    home: homeFolder(),
    launch,
    onNotice: printNotice,
  });
  let server: WebServer | undefined;
  try {
    const keys = await host.repeaters.issueKeys();
    const port = flags.port ?? USUAL_PORT;
    server = await startServer(host, {
      address: flags.host,
      port,
      orAnyPort: flags.port === undefined,
      keys,
    });
    if ((await Promise.race([host.start(), stopped])) === 'stopped') return;
    surviveStrayErrors(host, process);
    const address = flags.host === EVERY_INTERFACE ? LOOPBACK : flags.host;
    if (preface) console.error(preface);
    console.log(`Searoom is at ${pageAddress(address, server.port, keys.operator)}`);
    await stopped;
  } finally {
    await Promise.all([host.close(), server?.close()]);
  }
}

export function addServe(program: Command): void {
  const command = program.command('serve').description('run the plotter for a browser');
  addLaunchOptions(command);
  command.action((files: string[], flags: LaunchFlags) => serve(files, flags));
}
