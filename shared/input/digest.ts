// FNV-1a, cut to a small integer. It tells whether two things differ without keeping either.

export function digestWith(digest: number, value: number): number {
  return Math.imul(digest ^ value, 0x01000193);
}

/** Goes on from the digest of whatever came before the text. */
export function digestOf(text: string, before = 0, start = 0, end = text.length): number {
  let digest = before;
  for (let at = start; at < end; at++) digest = digestWith(digest, text.charCodeAt(at));
  return digestWith(digest, 0) >>> 2;
}
