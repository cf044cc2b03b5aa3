// The commands on a log, and on one ten times as long: time should grow tenfold, and memory hardly at all.
//   npm run bench -- growth

import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SEAROOM } from '../support/built';
import { CHANNEL, NOON, off, ownSentences, positionReport, steady, type Ship } from '../support/sea';

const SHIPS = 1000;
const EVERY_S = 10;
const HOUR_S = 3600;
const TELL_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Out and back once an hour, so that the sea is as busy at the end as at the start. */
function ferry(index: number): Ship['at'] {
  const berth = off(CHANNEL, index * 137.5, 150 * Math.sqrt(index / SHIPS));
  const out = steady(berth, (index * 77) % 360, 6 + (index % 12));
  return (second) =>
    second < HOUR_S / 2 ? out(second) : { ...out(HOUR_S - second), cog: (out(0).cog + 180) % 360 };
}

const own = ferry(0);
const ships = Array.from({ length: SHIPS }, (_, index) => ({
  mmsi: 235_000_000 + index,
  at: ferry(index + 1),
}));
const reportsEachSecond = Array.from({ length: HOUR_S }, (_, second) =>
  ships
    .filter(({ mmsi }) => (mmsi + second) % EVERY_S === 0)
    .flatMap((ship) => positionReport(ship, ship.at(second), NOON + second * 1000)),
);

function writeLog(path: string, hours: number) {
  for (let hour = 0; hour < hours; hour++) {
    const lines = reportsEachSecond.flatMap((reports, second) => [
      ...ownSentences(own(second), NOON + (hour * HOUR_S + second) * 1000),
      ...reports,
    ]);
    appendFileSync(path, `${lines.join('\r\n')}\r\n`);
  }
}

function costOf(args: string[], log: string) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', TELL_PEAK, SEAROOM, ...args, log], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const peakMb = Number(stderr.trim().split('\n').at(-1)) / 1024;
  return `${((performance.now() - start) / 1000).toFixed(1)} s and ${peakMb.toFixed(0)} MB`;
}

const folder = mkdtempSync(join(tmpdir(), 'searoom-bench-'));
try {
  for (const hours of [3, 30]) {
    const log = join(folder, `${hours}.nmea`);
    writeLog(log, hours);
    console.log(`${hours} hours, ${(hours * HOUR_S * SHIPS) / EVERY_S} reports:`);
    for (const args of [['decode'], ['alerts', '--json'], ['encounters', '--json']])
      console.log(`  ${args[0]}: ${costOf(args, log)}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
