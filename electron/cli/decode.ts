import type { Command } from 'commander';
import { decodeSentence, noFragments } from '../../shared/ais/decode-sentence';
import type { AisMessage } from '../../shared/ais/message';
import type { Dropped } from '../../shared/player/skipped';
import type { Source } from '../../shared/player/source';
import type { Entry } from '../../shared/protocol/journal';
import { JsonLines } from './json-lines';
import { addLogOptions, type LogFlags } from './options';
import { print } from './output';
import { readLog } from './read-log';

function writeMessage(lines: JsonLines, message: AisMessage, time: string, own: boolean): void {
  for (const key in message) {
    lines.field(key, message[key as keyof AisMessage]);
    if (key !== 'mmsi') continue;
    lines.field('time', time);
    lines.field('own', own);
  }
  lines.endLine();
}

function writeMessages(lines: JsonLines, entries: readonly Entry[], { skipped, fragments }: Dropped): void {
  let stamp = NaN;
  let time = '';
  for (const entry of entries) {
    if (entry.kind !== 'sentence') continue;
    const decoded = decodeSentence(fragments, entry.bytes, entry.origin, entry.time);
    if (decoded.kind === 'skipped') skipped[decoded.reason] = (skipped[decoded.reason] ?? 0) + 1;
    if (decoded.kind !== 'ais') continue;
    if (entry.stamp !== stamp) time = new Date((stamp = entry.stamp)).toISOString();
    writeMessage(lines, decoded.message, time, decoded.own);
  }
}

async function printMessages(source: Source): Promise<Dropped> {
  const dropped: Dropped = { skipped: {}, fragments: noFragments() };
  const lines = new JsonLines();
  for await (const { entries } of source.read(null)) {
    writeMessages(lines, entries, dropped);
    await print(lines.take());
  }
  return dropped;
}

export function addDecode(program: Command): void {
  const command = program
    .command('decode')
    .description('print each AIS message in a log as a line of JSON')
    .argument('<FILE...>', 'the log; - is standard input');
  addLogOptions(command);
  command.action(async (files: string[], flags: LogFlags) => {
    await readLog(files, flags, printMessages);
  });
}
