import type { Protocol } from 'electron';
import type { Host } from '../host/host';
import { routes } from '../host/web/routes';

const SCHEME = 'app';
const AUTHORITY = 'searoom';
export const PAGE_URL = `${SCHEME}://${AUTHORITY}/`;

/** By protocol and host, because a custom scheme's origin reads as "null". */
export function isOurs(url: string | undefined): boolean {
  if (!url || !URL.canParse(url)) return false;
  const { protocol, host } = new URL(url);
  return protocol === `${SCHEME}:` && host === AUTHORITY;
}

/** Once, and before Electron is ready. */
export function registerScheme(protocol: Protocol): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);
}

/** After Electron is ready, and before the page loads. Only our window can ask, so it needs no key. */
export function serveScheme(protocol: Protocol, host: Host): void {
  const app = routes(host, () => 'operator');
  protocol.handle(SCHEME, (request) =>
    isOurs(request.url) ? app.fetch(request) : new Response(null, { status: 404 }),
  );
}
