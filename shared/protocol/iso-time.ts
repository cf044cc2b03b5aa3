const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)\s*(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** Null if it is no time. Left to itself, JavaScript would read one with no offset in the machine's zone. */
export function isoTime(text: string): number | null {
  const [, date = '', clock = '00:00', zone = 'Z'] = ISO_TIME.exec(text.trim()) ?? [];
  const offset = zone
    .toUpperCase()
    .replace(/^([+-]\d\d):?(\d\d)?$/, (_, hours: string, minutes = '00') => `${hours}:${minutes}`);
  const time = Date.parse(`${date}T${clock}${offset}`);
  // The 30th of February would be taken as a day in March.
  return Number.isNaN(time) || !new Date(date).toISOString().startsWith(date) ? null : time;
}
