// The AIS messages that name and describe a ship, and those that carry text. Numbers are bit offsets, then widths.

import { flag, below, unsigned, type Bits } from '../nmea/six-bit';
import * as field from './fields';
import type { AddressedSafetyText, BroadcastSafetyText, Eta, StaticData, VoyageData } from './message';
import { sendsMotherShip } from './mmsi';

function eta(bits: Bits): Eta | null {
  const month = field.ordinal(bits, 274, 4, 12);
  const day = field.ordinal(bits, 278, 5);
  const hour = below(bits, 283, 5, 24);
  const minute = below(bits, 288, 6, 60);
  // A transponder that was never given an ETA may send all zeros, which is not midnight.
  return month || day || hour || minute ? { month, day, hour, minute } : null;
}

export function readVoyageData(bits: Bits): VoyageData {
  const draught = field.ordinal(bits, 294, 8);
  return {
    type: 5,
    mmsi: field.mmsi(bits),
    repeat: field.repeat(bits),
    aisVersion: unsigned(bits, 38, 2),
    imo: field.ordinal(bits, 40, 30),
    callSign: field.text(bits, 70, 7),
    name: field.text(bits, 112, 20),
    shipType: field.shipType(bits, 232),
    dimensions: field.dimensions(bits, 240),
    fixDevice: field.fixDevice(bits, 270),
    eta: eta(bits),
    draughtM: draught === null ? null : draught / 10,
    destination: field.text(bits, 302, 20),
    terminalReady: bits.length > 422 ? !flag(bits, 422) : null,
  };
}

/** Part B's last six bits are spare, and some transponders leave them off. */
const PART_B_BITS = 162;

export function readStaticData(bits: Bits): StaticData | 'malformed' | 'truncated' {
  const part = unsigned(bits, 38, 2);
  if (part > 1) return 'malformed';
  const b = part === 1;
  if (b && bits.length < PART_B_BITS) return 'truncated';
  const mmsi = field.mmsi(bits);
  const auxiliary = sendsMotherShip(mmsi);
  return {
    type: 24,
    mmsi,
    repeat: field.repeat(bits),
    part: b ? 'B' : 'A',
    name: b ? null : field.text(bits, 40, 20),
    shipType: b ? field.shipType(bits, 40) : null,
    vendor: b ? field.text(bits, 48, 3) : null,
    model: b ? unsigned(bits, 66, 4) : null,
    serial: b ? unsigned(bits, 70, 20) : null,
    callSign: b ? field.text(bits, 90, 7) : null,
    dimensions: b && !auxiliary ? field.dimensions(bits, 132) : null,
    motherMmsi: b && auxiliary ? field.ordinal(bits, 132, 30) : null,
  };
}

export function readAddressedText(bits: Bits): AddressedSafetyText {
  return {
    type: 12,
    mmsi: field.mmsi(bits),
    repeat: field.repeat(bits),
    sequence: unsigned(bits, 38, 2),
    toMmsi: field.mmsi(bits, 40),
    retransmitted: flag(bits, 70),
    text: field.text(bits, 72, 156) ?? '',
  };
}

export function readBroadcastText(bits: Bits): BroadcastSafetyText {
  return {
    type: 14,
    mmsi: field.mmsi(bits),
    repeat: field.repeat(bits),
    text: field.text(bits, 40, 161) ?? '',
  };
}
