import { COMMA, EXCLAMATION, ZERO } from '../../../shared/nmea/text';

/** Which part of a longer AIS message this sentence is, from 1; null if it stands alone. */
export function fragmentPart(sentence: Uint8Array): number | null {
  // !AIVDM,2,1,
  const packed = sentence[0] === EXCLAMATION && sentence[6] === COMMA && sentence[8] === COMMA;
  return packed && (sentence[7] ?? 0) > ZERO + 1 ? (sentence[9] ?? 0) - ZERO : null;
}
