// A port's traffic from several bridges, on the harbour profile: our alarms and warned passes beside two plain rules'.
//   npm run bench -- ports LOG... [--own MMSI... | --others N] [--lanes LANES]

import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { table } from '../../electron/cli/output';
import { readLanesFile } from '../../electron/host/lanes/lanes-file';
import { logSource } from '../../electron/host/log/log-source';
import { discardLog, prepareLog } from '../../electron/host/log/prepare-log';
import { contactOf } from '../../shared/engine/contact';
import { Engine } from '../../shared/engine/engine';
import { ownOf } from '../../shared/engine/own-ship';
import { lengthOf } from '../../shared/geo/vector';
import { Lanes } from '../../shared/lanes/lanes';
import type { Entry } from '../../shared/protocol/journal';
import { defaultSettings, watchSettingsSchema } from '../../shared/protocol/settings';
import { closestApproach } from '../../shared/risk/closest-approach';
import { cpaLimitsOf } from '../../shared/risk/funnel';
import { STEERAGE_WAY_KN, STOPPED_KN } from '../../shared/track/reckoning';
import { noteFix, realPasses, type Voyage } from './voyage';

/** Eight working ships each of New York, Houston and Puget Sound, on the evening of 1 January 2020. */
const BRIDGES = [
  367347130, 367415390, 367000150, 367790830, 636013410, 366715730, 366834000, 366993880, 367796610,
  367498860, 366996510, 367001940, 367125100, 367075190, 235113767, 367581140, 367548420, 367666830,
  366759130, 369307000, 370097000, 366976920, 367124050, 338236122,
];
const settings = watchSettingsSchema.parse({ limits: defaultSettings().profiles.harbour });
const { gapM, seconds } = cpaLimitsOf(settings.limits);
/** The held rule alarms for a still ship only within this, and clears after so long outside twice the limit. */
const HELD = { stillM: 50, forMs: 60_000 };

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { own: { type: 'string', multiple: true }, others: { type: 'string' }, lanes: { type: 'string' } },
});
const lanes = values.lanes === undefined ? null : new Lanes((await readLanesFile(values.lanes)).lanes);

/** One rule's alarms on one bridge. */
class Alarms {
  readonly all: { id: number; from: number; until: number }[] = [];
  readonly #latest = new Map<number, Alarms['all'][number]>();

  stands(id: number, time: number) {
    return (this.#latest.get(id)?.until ?? 0) >= time;
  }

  /** Raises her alarm, or keeps it, until a time. */
  sound(id: number, time: number, until: number) {
    if (this.stands(id, time)) return void (this.#latest.get(id)!.until = until);
    this.#latest.set(id, { id, from: time, until });
    this.all.push(this.#latest.get(id)!);
  }

  stoodAt(id: number, time: number) {
    return this.all.some((alarm) => alarm.id === id && alarm.from <= time && time < alarm.until);
  }
}

function keepWatch(entries: Entry[], bridge: number) {
  const rules = { Searoom: new Alarms(), Plain: new Alarms(), 'Plain, held': new Alarms() };
  const voyage: Voyage = { start: entries[0]!.time, own: [], ships: new Map(), events: [] };
  const engine = new Engine({ settings, pinned: {}, bridge }, ({ kind, event, targetId, time }) => {
    if (kind === 'collision') rules.Searoom.sound(targetId!, time, event === 'cleared' ? time : Infinity);
  });
  engine.environment = { ...engine.environment, lanes };
  for (let next = 0, time = voyage.start; next < entries.length; time += 1000) {
    while ((entries[next]?.time ?? Infinity) <= time) engine.apply(entries[next++]!);
    engine.advanceTo(time);
    const own = ownOf(engine.state);
    if (!own) continue;
    noteFix(voyage.own, own.reckoning);
    for (const track of engine.state.vicinity?.tracks ?? []) {
      const { id, reckoning } = track;
      if (!voyage.ships.has(id)) voyage.ships.set(id, { name: '', fixes: [], predictions: [] });
      noteFix(voyage.ships.get(id)!.fixes, reckoning);
      const held = rules['Plain, held'].stands(id, time);
      const motion = (held || engine.state.threats.has(id)) && contactOf(own, track, time)?.motion;
      if (!motion) continue;
      const { distanceM, timeS } = closestApproach(motion.place, motion.relative);
      const within = (limitM: number) => timeS > 0 && timeS <= seconds && distanceM < limitM;
      if (within(gapM)) rules.Plain.sound(id, time, time + 1000);
      const holds = held && (lengthOf(motion.place) < 2 * gapM || within(2 * gapM));
      if (holds || within(reckoning.sog! < STOPPED_KN ? HELD.stillM : gapM))
        rules['Plain, held'].sound(id, time, time + HELD.forMs);
    }
  }
  const moving = [...voyage.ships].filter(([, { fixes }]) => fixes.some(({ sog }) => sog >= STEERAGE_WAY_KN));
  const passes = realPasses({ ...voyage, ships: new Map(moving) }, gapM).filter(
    ({ time }) => voyage.own.findLast((fix) => fix.time <= time)!.sog >= STEERAGE_WAY_KN,
  );
  return { rules, passes };
}

/** Every ship heard, by her minutes under way. */
function busiestFirst(entries: Entry[]) {
  const listener = new Engine({ settings, pinned: {}, bridge: null });
  const minutes = new Map<number, number>();
  for (let next = 0, time = entries[0]!.time; next < entries.length; time += 60_000) {
    while ((entries[next]?.time ?? Infinity) <= time) listener.apply(entries[next++]!);
    for (const { mmsi, reckoning } of listener.state.traffic.tracks) {
      const underWay = time - reckoning.time < 120_000 && reckoning.sog! >= STEERAGE_WAY_KN;
      minutes.set(mmsi!, (minutes.get(mmsi!) ?? 0) + Number(underWay));
    }
  }
  return [...minutes].sort((a, b) => b[1] - a[1]).map(([mmsi]) => mmsi);
}

for (const file of files) {
  const log = await prepareLog([file]);
  const entries: Entry[] = [];
  for await (const batch of logSource(log).read(null)) entries.push(...batch.entries);
  await discardLog(log);
  const heard = busiestFirst(entries);
  const bridges = values.others
    ? heard.filter((mmsi) => !BRIDGES.includes(mmsi)).slice(0, Number(values.others))
    : (values.own?.map(Number) ?? BRIDGES).filter((mmsi) => heard.includes(mmsi));
  const watches = bridges.map((mmsi) => keepWatch(entries, mmsi));
  const sum = (count: (watch: (typeof watches)[number]) => number) =>
    String(watches.reduce((total, watch) => total + count(watch), 0));
  type Rule = keyof (typeof watches)[number]['rules'];
  console.log(
    `${basename(file)}: ${watches.length} bridges, ${sum(({ passes }) => passes.length)} close passes`,
  );
  console.log(
    table<Rule>(
      [
        { title: 'RULE', cell: (rule) => rule },
        { title: 'ALARMS', cell: (rule) => sum(({ rules }) => rules[rule].all.length), figure: true },
        ...[120, 30].map((leadS) => ({
          title: `WARNED AT ${leadS} S`,
          cell: (rule: Rule) =>
            sum(
              ({ rules, passes }) =>
                passes.filter(({ id, time }) => rules[rule].stoodAt(id, time - leadS * 1000)).length,
            ),
          figure: true,
        })),
      ],
      ['Searoom', 'Plain', 'Plain, held'],
    ),
  );
}
