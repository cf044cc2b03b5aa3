// Packs the fields of an AIS message, in order. What is absent, or does not fit, is "not available".

import { wrap360 } from '../geo/angle';
import { clamp } from '../geo/units';
import { armour } from '../nmea/six-bit';
import { ALPHABET, isOnEarth } from './fields';
import type { Dimensions } from './message';

type Maybe<T> = T | null | undefined;

export class PayloadWriter {
  private readonly armoured: number[] = [];
  private held = 0;
  private heldBits = 0;

  /** The low bits of an integer, which serves for signed fields too. */
  bits(width: number, value: Maybe<number>): void {
    for (let left = width; left > 0;) {
      const taken = Math.min(left, 6 - this.heldBits);
      left -= taken;
      this.held = (this.held << taken) | (((value ?? 0) >> left) & ((1 << taken) - 1));
      this.heldBits += taken;
      if (this.heldBits < 6) return;
      this.armoured.push(armour(this.held));
      this.held = this.heldBits = 0;
    }
  }

  flag(value: Maybe<boolean>): void {
    this.bits(1, value ? 1 : 0);
  }

  /** A code or identifier, which would mean something else if it were cut to fit. */
  code(width: number, value: Maybe<number>, unavailable = 0): void {
    const fits = typeof value === 'number' && value >= 0 && value < 2 ** width;
    this.bits(width, fits ? value : unavailable);
  }

  /** A measure in steps of 1/`perUnit`. All ones is "not available", and the value below is "or more". */
  measure(width: number, value: Maybe<number>, perUnit: number): void {
    const unavailable = 2 ** width - 1;
    const known = typeof value === 'number' && value >= 0;
    this.bits(width, known ? Math.min(Math.round(value * perUnit), unavailable - 1) : unavailable);
  }

  direction(width: number, degrees: Maybe<number>, perDegree: number, unavailable: number): void {
    const known = typeof degrees === 'number' && Number.isFinite(degrees);
    this.bits(width, known ? Math.round(wrap360(degrees) * perDegree) % (360 * perDegree) : unavailable);
  }

  /** Longitude, then latitude in one bit fewer. */
  position(
    width: number,
    { lat, lon }: { lat?: number | null; lon?: number | null },
    perDegree: number,
  ): void {
    const known = typeof lat === 'number' && typeof lon === 'number' && isOnEarth(lat, lon);
    this.bits(width, Math.round((known ? lon : 181) * perDegree));
    this.bits(width - 1, Math.round((known ? lat : 91) * perDegree));
  }

  /** A size whose greatest value is "or more", and whose zero is "not available". */
  size(width: number, value: Maybe<number>, perUnit = 1): void {
    this.bits(width, clamp(Math.round((value ?? 0) * perUnit), 0, 2 ** width - 1));
  }

  dimensions(dimensions: Maybe<Dimensions>): void {
    this.size(9, dimensions?.toBowM);
    this.size(9, dimensions?.toSternM);
    this.size(6, dimensions?.toPortM);
    this.size(6, dimensions?.toStarboardM);
  }

  /** Cut or padded to `length` characters. */
  text(length: number, text: Maybe<string>): void {
    const spelt = inAlphabet(text);
    for (let at = 0; at < length; at++) this.bits(6, at < spelt.length ? ALPHABET.indexOf(spelt[at]!) : 0);
  }

  /** Transmissions are whole bytes. */
  padToByte(): void {
    this.bits(-(this.armoured.length * 6 + this.heldBits) & 7, 0);
  }

  finish(): { payload: string; fill: number } {
    const fill = (6 - this.heldBits) % 6;
    this.bits(fill, 0);
    return { payload: String.fromCharCode(...this.armoured), fill };
  }
}

/** The nearest that AIS can spell: capitals without accents, and ? for anything else. */
export function inAlphabet(text: Maybe<string>): string {
  return (text ?? '')
    .toUpperCase()
    .replace(/[ÆØ]/g, (letter) => (letter === 'Æ' ? 'AE' : 'OE'))
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .replace(/[^ -_]/gu, '?');
}
