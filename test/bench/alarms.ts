// For any log: the passes that happened, our alarms beside the plain rule's, and the warning given.
//   npm run bench -- alarms LOG... [--cpa NM]... [--tcpa MINUTES] [--own MMSI]

import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { table } from '../../electron/cli/output';
import { formatClock, formatDistance, formatDuration } from '../../shared/geo/format';
import { METRES_PER_NM } from '../../shared/geo/units';
import type { Limits } from '../../shared/protocol/settings';
import { realPasses, sailVoyage, type Passer, type RealPass, type Voyage } from './voyage';

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    cpa: { type: 'string', multiple: true, default: ['0.5', '1'] },
    tcpa: { type: 'string', default: '12' },
    own: { type: 'string' },
  },
});

/** The plain rule: a new alarm each time that DCPA and TCPA are both inside their limits again. */
function plainAlarms({ predictions }: Passer, { cpaNm, tcpaMin }: Limits) {
  const inside = predictions.filter(
    ({ dcpaM, tcpaS, lost }) => !lost && dcpaM < cpaNm * METRES_PER_NM && tcpaS <= tcpaMin * 60,
  );
  return inside.filter(({ time }, index) => inside[index - 1]?.time !== time - 1000).map(({ time }) => time);
}

/** How long before the pass the alarm was raised that still stood two minutes before it. */
function warningS({ events }: Voyage, { id, time }: RealPass) {
  const hers = events.filter((event) => event.kind === 'collision' && event.targetId === id);
  const standing = hers.findLast((event) => event.time <= time - 120_000);
  const alarm =
    standing?.event === 'raised'
      ? standing
      : hers.find((e) => e.event === 'raised' && e.time > time - 120_000 && e.time <= time);
  return alarm ? (time - alarm.time) / 1000 : null;
}

const total = { passes: 0, missed: 0, ours: 0, plain: 0, leastWarningS: Infinity };
for (const file of files) {
  for (const cpa of values.cpa) {
    const limits = { cpaNm: Number(cpa), tcpaMin: Number(values.tcpa) };
    const voyage = await sailVoyage(file, limits, values.own ? Number(values.own) : null);
    const passes = realPasses(voyage, limits.cpaNm * METRES_PER_NM).map((pass) => ({
      ...pass,
      warningS: warningS(voyage, pass),
    }));
    const ours = voyage.events.filter(({ kind, event }) => kind === 'collision' && event === 'raised').length;
    const plain = [...voyage.ships.values()].flatMap((ship) => plainAlarms(ship, limits)).length;
    console.log(
      `${basename(file)} at ${cpa} NM: ${passes.length} passes, ${ours} alarms; the plain rule sounds ${plain} times`,
    );
    console.log(
      table<(typeof passes)[number]>(
        [
          { title: 'PASS', cell: ({ time }) => formatClock(time) },
          { title: 'SHIP', cell: ({ id }) => voyage.ships.get(id)!.name },
          {
            title: 'DISTANCE',
            cell: ({ distanceM }) => formatDistance(distanceM / METRES_PER_NM),
            figure: true,
          },
          {
            title: 'FIRST HEARD',
            cell: ({ id, time }) => formatDuration((time - voyage.ships.get(id)!.fixes[0]!.time) / 1000),
            figure: true,
          },
          {
            title: 'WARNING',
            cell: (pass) => (pass.warningS === null ? 'MISSED' : formatDuration(pass.warningS)),
            figure: true,
          },
        ],
        passes.sort((a, b) => a.time - b.time),
      ),
    );
    total.passes += passes.length;
    total.missed += passes.filter((pass) => pass.warningS === null).length;
    total.ours += ours;
    total.plain += plain;
    total.leastWarningS = Math.min(total.leastWarningS, ...passes.map((pass) => pass.warningS ?? Infinity));
  }
}
console.log(
  `In all: ${total.passes} passes, ${total.missed} missed, least warning ${formatDuration(total.passes > total.missed ? total.leastWarningS : null)};` +
    ` ${total.ours} alarms beside the plain rule's ${total.plain}`,
);
