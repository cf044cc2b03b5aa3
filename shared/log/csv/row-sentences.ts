// A row, as the AIS sentences that its station would have sent.

import { type AisDraft, encodeAis } from '../../ais/encode';
import type { Announcements } from './announcements';
import type { Table } from './columns';
import { particularsDigest, type RowParticulars, readParticulars } from './particulars';
import type { Row } from './row';

/** Empty if the row has no position and says nothing new. */
export function rowSentences(row: Row, table: Table, time: number, announcements: Announcements): string[] {
  const sentences = row.lat === null ? [] : encodeAis(positionReport(row, table));
  if (row.sender !== 'class-a' && row.sender !== 'class-b') return sentences;
  const sequence = announcements.announce(row.mmsi, particularsDigest(row.cells, table), time);
  if (sequence === null) return sentences;
  const reports = staticReports(row, readParticulars(row.cells, table));
  return [...sentences, ...reports.flatMap((report) => encodeAis(report, { sequence }))];
}

function positionReport(row: Row, table: Table): AisDraft {
  const { mmsi, lat, lon, sog, cog, heading } = row;
  switch (row.sender) {
    case 'class-a':
      return { type: 1, mmsi, lat, lon, sog, cog, heading, turn: row.turn, status: row.status };
    case 'class-b':
      return { type: 18, mmsi, lat, lon, sog, cog, heading };
    case 'aircraft':
      return { type: 9, mmsi, lat, lon, sog, cog };
    case 'base':
      return { type: 4, mmsi, lat, lon };
    case 'aid': {
      const { name, dimensions } = readParticulars(row.cells, table);
      return { type: 21, mmsi, lat, lon, name, dimensions };
    }
  }
}

function staticReports({ mmsi, sender }: Row, particulars: RowParticulars): AisDraft[] {
  if (Object.values(particulars).every((value) => value === null)) return [];
  if (sender === 'class-a') return [{ type: 5, mmsi, ...particulars }];
  const { name, callSign, shipType, dimensions } = particulars;
  const parts: AisDraft[] = name === null ? [] : [{ type: 24, mmsi, part: 'A', name }];
  if ((callSign ?? shipType ?? dimensions) !== null) {
    parts.push({ type: 24, mmsi, part: 'B', callSign, shipType, dimensions });
  }
  return parts;
}
