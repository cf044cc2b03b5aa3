import { formatDirection, formatDistance, formatRange, type Units } from '../../shared/geo/format';
import { rangeAndBearing } from '../../shared/geo/plane';
import type { AlertSubject } from '../../shared/protocol/alert';
import type { Frame, HistoryItem } from '../../shared/protocol/frame';
import { ALERT_WORDS, STATE_WORDS } from './names';

export function manOverboardWords({ own, manOverboard }: Frame, units: Units): string | null {
  if (!own || !manOverboard) return null;
  const { rangeM, bearing } = rangeAndBearing(own, manOverboard);
  return `${formatRange(rangeM, units)}, bearing ${formatDirection(bearing)}`;
}

/**
 * What is the matter. The engine's words carry the real figures, even under a trial; they are in miles,
 * so are put into the units in use, unless they are a ship's own.
 */
export function alertWords({ kind, text }: AlertSubject, units: Units): string {
  if (kind === 'safety-message' || units.distance === 'nm') return text;
  return text.replace(/(\d+(?:\.\d+)?) NM\b/g, (_, nm: string) => formatDistance(Number(nm), units));
}

export function historyWords(item: HistoryItem): string {
  if (item.item === 'note') return item.text;
  const happened =
    item.event === 'changed' && item.state ? STATE_WORDS[item.state].toLowerCase() : item.event;
  return `${ALERT_WORDS[item.kind]}, ${item.title}: ${happened}`;
}
