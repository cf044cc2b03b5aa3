// Preparing, reading and bisecting a log of each form, beside merely counting its lines.
// The argument is the size of each log in megabytes.
//   npm run bench -- logs [MEGABYTES]

import { appendFileSync, createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { logSource } from '../../electron/host/log/log-source';
import { discardLog, prepareLog } from '../../electron/host/log/prepare-log';
import { encodeAis } from '../../shared/ais/encode';
import { recordingHeader } from '../../shared/log/recording';
import { encodeRmc, tagBlock } from '../../shared/nmea/encode';

const MEGABYTES = Number(process.argv[2] ?? 100);
const ONLY = process.argv[3];
const START = Date.UTC(2024, 5, 21);
const SHIPS = Array.from({ length: 500 }, (_, ship) => 211_000_000 + ship);
const REPORTS = SHIPS.map((mmsi) => encodeAis({ type: 1, mmsi, lat: 55, lon: 14, sog: 12, cog: 90 })[0]!);

const each = (lead: string) => `${lead}${REPORTS.join(`\r\n${lead}`)}\r\n`;
const iso = (time: number) => new Date(time).toISOString();
const rows = (time: string) =>
  SHIPS.map((mmsi) => `${mmsi},${time},55.30753,14.21147,12.0,221.0,SHIP,70\n`).join('');
const HEADER = 'mmsi,time,lat,lon,sog,cog,name,ship type\n';

const FORMS: Record<string, [head: string, second: (time: number) => string]> = {
  tagged: ['', (time) => each(tagBlock({ c: time / 1000 }))],
  bare: ['', (time) => `${encodeRmc({ time, lat: 55, lon: 14, sog: 0, cog: 0 })}\r\n${each('')}`],
  iso: ['', (time) => each(`${iso(time)} `)],
  recording: [recordingHeader(START), (time) => each(tagBlock({ c: time, s: 'udp:10110' }))],
  csv: [HEADER, (time) => rows(iso(time))],
  'csv-backwards': [HEADER, (time) => rows(iso(2 * START - time))],
};

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, ms: number, cpuS: number]> {
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  return [result, Math.round(performance.now() - began), (user + system) / 1e6];
}

async function countLines(path: string) {
  let lines = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  }
  return lines;
}

const folder = mkdtempSync(join(tmpdir(), 'searoom-bench-'));
try {
  for (const [form, [head, second]] of Object.entries(FORMS)) {
    if (ONLY !== undefined && ONLY !== form) continue;
    const path = join(folder, form);
    appendFileSync(path, head);
    for (let time = START; statSync(path).size < MEGABYTES * 1e6; time += 1000)
      appendFileSync(path, second(time));
    const [lines, , countS] = await timed(() => countLines(path));
    const [log, prepareMs, prepareS] = await timed(() => prepareLog([path]));
    const source = logSource(log);
    const [entries, , readS] = await timed(async () => {
      let entries = 0;
      for await (const batch of source.read(null)) entries += batch.entries.length;
      return entries;
    });
    const [, bisectMs] = await timed(() => source.cursorBefore((log.start + log.end) / 2));
    console.log(
      `${form}: ${lines} lines prepared in ${prepareMs} ms (${prepareS.toFixed(2)} s of CPU), bisected in ${bisectMs} ms,`,
      `read at ${(entries / readS / 1e6).toFixed(2)} million a CPU second`,
      `(counted at ${(lines / countS / 1e6).toFixed(1)}); peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
    );
    await discardLog(log);
    rmSync(path);
  }
} finally {
  rmSync(folder, { recursive: true });
}
