// Numbers as tables write them.

const MAX_DIGITS = 15;

/** The commonest numbers, read without a pattern; NaN for any other text. Exact, as the digits fit a double. */
export function plainDecimal(text: string, start = 0, end = text.length): number {
  const negative = start < end && text.charCodeAt(start) === 0x2d;
  let digits = 0;
  let value = 0;
  let scale = 0;
  for (let at = negative ? start + 1 : start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x30 && code <= 0x39 && digits++ < MAX_DIGITS) {
      value = value * 10 + (code - 0x30);
      scale *= 10;
    } else if ((code === 0x2e || code === 0x2c) && scale === 0) scale = 1;
    else return NaN;
  }
  return digits === 0 ? NaN : (negative ? -value : value) / (scale || 1);
}

const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** Null for anything but a number, with a decimal point or a decimal comma. */
export function numberOf(cell: string): number | null {
  if (cell === '') return null;
  const plain = plainDecimal(cell);
  if (!Number.isNaN(plain)) return plain;
  const tidy = cell
    .normalize('NFKC')
    .replace(',', '.')
    .replace('\u2212', '-')
    .replace(/^'|\s*(?:°|kn|kts?|m)$/g, '');
  return DECIMAL.test(tidy) ? Number(tidy) : null;
}

/** An MMSI or IMO number, which spreadsheets write as a float or in groups of three. */
export function identifierOf(cell: string): number | null {
  if (cell === '') return null;
  if (/^\d+$/.test(cell)) return plainDecimal(cell) || null;
  const digits = /^(?:IMO ?|'|=")?(\d+|\d{1,3}(?:[\s.,']\d{3}){2})(?:[.,]0+|")?$/i.exec(cell)?.[1];
  if (digits !== undefined) return Number(digits.replace(/\D/g, '')) || null;
  // Exponent form is whole only if it kept all nine digits.
  const value = /^\d[.,]\d{8,}e\+?0?8$/i.test(cell) ? numberOf(cell) : null;
  return value === null ? null : Math.round(value);
}

const SEXAGESIMAL =
  /^([NSEW-])?\s*(\d{1,3}(?:[.,]\d+)?)(?:[°º\s]+(?:(\d\d?(?:[.,]\d+)?)['′\s]*(?:(?<=['′\s])(\d\d?(?:[.,]\d+)?)["″\s]*)?)?)?([NSEW])?$/i;

/** Signed degrees; or, with a hemisphere, degrees, minutes and seconds, or NMEA's 5530.25N. */
export function degreesOf(cell: string): number | null {
  const plain = numberOf(cell);
  if (plain !== null) return plain;
  const spaced = cell.replace(/^(\d{2,3})(\d\d[.,]\d+ ?[NSEW])$/i, '$1 $2');
  const [, before, degrees, minutes = '0', seconds = '0', after] = SEXAGESIMAL.exec(spaced) ?? [];
  if (degrees === undefined) return null;
  const size =
    (numberOf(degrees) ?? NaN) + (numberOf(minutes) ?? NaN) / 60 + (numberOf(seconds) ?? NaN) / 3600;
  return /[SW-]/i.test(after ?? before ?? '') ? -size : size;
}
