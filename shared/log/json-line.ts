// One line of gpsd's or AIS-catcher's JSON, as the sentences that it stands for.

import { encodeAis } from '../ais/encode';
import { MPS_PER_KNOT } from '../geo/units';
import { encodeHdt, encodeRmc } from '../nmea/encode';
import { asciiBytes } from '../nmea/text';
import { SKIPPED } from './dialect';
import { aisFromJson, type JsonRecord, numberIn } from './json-ais';
import type { LineDialect, LogLine, Unread } from './log-line';
import { parseTime } from './stamp';

const utf8 = new TextDecoder();

/** When a message was received, most exact first. In types 4 and 11 `timestamp` is the sender's clock. */
const STAMP_KEYS = ['rxuxtime', 'rxtime', 'time', 'timestamp', 'received_at', 'receivedAt', 'datetime', 'ts'];

/** Where sentences are kept as they were received. */
const RAW_KEYS = ['nmea', 'raw', 'data', 'sentence', 'message'];

export function readJsonLine(bytes: Uint8Array, dialect: LineDialect): LogLine | Unread {
  const record = parseRecord(utf8.decode(bytes));
  if (record === null) return SKIPPED.badJson;
  const raw = RAW_KEYS.flatMap((key) => record[key]).filter(isSentence);
  const ofOwnShip = record.class === 'TPV' || record.class === 'ATT';
  const texts = raw.length > 0 ? raw : ofOwnShip ? ownShipSentences(record) : aisSentences(record);
  if (texts.length === 0) return SKIPPED.otherJson;
  if (raw.length === 0 && (ofOwnShip ? dialect.rawFixes : dialect.rawAis)) return SKIPPED.decodedTwin;
  const station = record.station_id ?? record.station;
  return {
    form: 'json',
    sentences: texts.map((text) => asciiBytes(text.trim())),
    stamp: ofOwnShip ? null : stampOf(record, dialect),
    source: typeof station === 'string' || typeof station === 'number' ? String(station) : null,
  };
}

function isSentence(value: unknown): value is string {
  return typeof value === 'string' && /^\s*[$!\\]/.test(value);
}

function parseRecord(text: string): JsonRecord | null {
  try {
    // Lines cut from an array keep their commas, and hands leave one before the last brace.
    return JSON.parse(text.replace(/(?:,\s*)?\},?$/, '}')) as JsonRecord;
  } catch {
    return null;
  }
}

function stampOf(record: JsonRecord, { dateOrder }: LineDialect): number | null {
  for (const key of STAMP_KEYS) {
    const value = record[key];
    if (key === 'timestamp' && (record.type === 4 || record.type === 11)) continue;
    if (typeof value !== 'string' && typeof value !== 'number') continue;
    const time = parseTime(String(value), dateOrder);
    if (time !== null) return time;
  }
  return null;
}

function aisSentences(record: JsonRecord): string[] {
  return aisFromJson(record).flatMap((message) => encodeAis(message));
}

function ownShipSentences(record: JsonRecord): string[] {
  if (record.class === 'ATT') {
    const heading = numberIn(record.heading, 0, 360);
    return heading === null ? [] : [encodeHdt(heading)];
  }
  const time = typeof record.time === 'string' ? parseTime(record.time, 'day-first') : null;
  const lat = numberIn(record.lat, -90, 90);
  const lon = numberIn(record.lon, -180, 180);
  if (time === null || lat === null || lon === null || numberIn(record.mode, 2, 3) === null) return [];
  const speedMps = numberIn(record.speed, 0, 500);
  const sog = speedMps === null ? null : speedMps / MPS_PER_KNOT;
  return [encodeRmc({ time, lat, lon, sog, cog: numberIn(record.track, 0, 360) })];
}
