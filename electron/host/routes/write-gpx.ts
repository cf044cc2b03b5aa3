import type { Position } from '../../../shared/geo/position';
import type { Route, RouteBook, SavedTrack, Waypoint } from '../../../shared/protocol/route';

const ESCAPES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** XML cannot hold control characters at all, escaped or not. */
function nameTag(name: string): string {
  const text = name
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (mark) => ESCAPES[mark] ?? '');
  return name === '' ? '' : `<name>${text}</name>`;
}

/** GPX has no longitude 180, only -180. */
function point(tag: string, { lat, lon }: Position, contents: string): string {
  return `<${tag} lat="${lat.toFixed(7)}" lon="${lon.toFixed(7).replace(/^180\./, '-180.')}">${contents}</${tag}>`;
}

function element(tag: string, lines: readonly string[]): string[] {
  return [`<${tag}>`, ...lines.filter(Boolean).map((line) => `  ${line}`), `</${tag.split(' ')[0]}>`];
}

function routeLines({ name, waypoints }: Route): string[] {
  return element('rte', [
    nameTag(name),
    ...waypoints.map((each) => point('rtept', each, nameTag(each.name))),
  ]);
}

function trackLines({ name, segments }: SavedTrack): string[] {
  const timeTag = (time: number | null): string =>
    time === null ? '' : `<time>${new Date(time).toISOString()}</time>`;
  const lines = segments.flatMap((fixes) =>
    element(
      'trkseg',
      fixes.map((fix) => point('trkpt', fix, timeTag(fix.time))),
    ),
  );
  return element('trk', [nameTag(name), ...lines]);
}

/** GPX 1.1, in the order that its schema asks: marks, routes, tracks. */
export function writeGpx({
  routes,
  tracks,
  marks,
}: RouteBook & { readonly marks: readonly Waypoint[] }): string {
  const lines = element('gpx version="1.1" creator="Searoom" xmlns="http://www.topografix.com/GPX/1/1"', [
    ...marks.map((mark) => point('wpt', mark, nameTag(mark.name))),
    ...routes.flatMap(routeLines),
    ...tracks.flatMap(trackLines),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}
