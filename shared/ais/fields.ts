// The kinds of field that several AIS messages have, each read at a bit offset.

import { below, tenthsBelow, signed, unsigned, type Bits } from '../nmea/six-bit';
import type { ClassAPosition, Dimensions } from './message';

/** Positions are in ten-thousandths of a minute, but in tenths in long-range reports. */
export const FINE_STEPS = 600_000;
export const COARSE_STEPS = 600;

/** A rate of turn is sent as this many times its square root. */
export const TURN_SCALE = 4.733;
/** Sent, with a sign, by a ship that is turning and has no turn sensor. */
export const TURNING = 127;

/** What seconds 61, 62 and 63 mean. */
export const FIX_MODES = ['manual', 'dead-reckoning', 'inoperative'] as const;

/** The characters of text, by their six-bit codes. The first pads, and so ends, a text. */
export const ALPHABET = '@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_ !"#$%&\'()*+,-./0123456789:;<=>?';

export function repeat(bits: Bits): number {
  return unsigned(bits, 6, 2);
}

export function mmsi(bits: Bits, at = 8): number {
  return unsigned(bits, at, 30);
}

/** Longitude 181 and latitude 91 mean "not available", and anything else off the globe is no better. */
export function isOnEarth(lat: number, lon: number): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
}

export function longitude(bits: Bits, at: number): number {
  return signed(bits, at, 28) / FINE_STEPS;
}

export function latitude(bits: Bits, at: number): number {
  return signed(bits, at, 27) / FINE_STEPS;
}

export function speed(bits: Bits, at: number): number | null {
  return tenthsBelow(bits, at, 10, 1023);
}

export function course(bits: Bits, at: number): number | null {
  return tenthsBelow(bits, at, 12, 3600);
}

export function wholeDegrees(bits: Bits, at: number): number | null {
  return below(bits, at, 9, 360);
}

export function status(bits: Bits, at: number): number | null {
  return below(bits, at, 4, 15);
}

/** Every rate of turn that can be sent, from a root of -128 up. */
const TURNS = Array.from({ length: 256 }, (_, index) => {
  const root = index - 128;
  if (Math.abs(root) >= TURNING) return null;
  return Math.round((100 * root * Math.abs(root)) / (TURN_SCALE * TURN_SCALE)) / 100;
});

export function turn(bits: Bits, at: number): number | null {
  return TURNS[signed(bits, at, 8) + 128] ?? null;
}

export function turning(bits: Bits, at: number): ClassAPosition['turning'] {
  const root = signed(bits, at, 8);
  return root === TURNING ? 'starboard' : root === -TURNING ? 'port' : null;
}

export function second(bits: Bits, at: number): number | null {
  return below(bits, at, 6, 60);
}

export function fixMode(bits: Bits, at: number): ClassAPosition['fixMode'] {
  const stamp = unsigned(bits, at, 6);
  return stamp > 60 ? FIX_MODES[stamp - 61]! : null;
}

/** A number from 1 to `most`; zero means "not available". */
export function ordinal(bits: Bits, at: number, width: number, most = Infinity): number | null {
  const value = unsigned(bits, at, width);
  return value >= 1 && value <= most ? value : null;
}

export function shipType(bits: Bits, at: number): number | null {
  return ordinal(bits, at, 8, 99);
}

export function fixDevice(bits: Bits, at: number): number | null {
  return ordinal(bits, at, 4);
}

/** The radio's state comes last, so it is what a message that is a few bits short has lost. */
export function radio(bits: Bits, at: number, width: number): number | null {
  return at + width <= bits.length ? unsigned(bits, at, width) : null;
}

export function dimensions(bits: Bits, at: number): Dimensions | null {
  if (unsigned(bits, at, 30) === 0) return null;
  return {
    toBowM: unsigned(bits, at, 9),
    toSternM: unsigned(bits, at + 9, 9),
    toPortM: unsigned(bits, at + 18, 6),
    toStarboardM: unsigned(bits, at + 24, 6),
  };
}

/** As many whole characters as were sent, up to the padding. Spaces are kept. */
export function characters(bits: Bits, at: number, most: number): string {
  const end = Math.min(at + most * 6, bits.length);
  let read = '';
  for (; at + 6 <= end; at += 6) {
    const code = unsigned(bits, at, 6);
    if (code === 0) break;
    read += ALPHABET[code]!;
  }
  return read;
}

export function text(bits: Bits, at: number, most: number): string | null {
  return characters(bits, at, most).trim() || null;
}
