import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';
export const EVERY_INTERFACE = '0.0.0.0';

/** The addresses at which a server that listens on `address` can be reached, the most useful first. */
export function reachableAt(address: string): string[] {
  if (address !== EVERY_INTERFACE && address !== '::') return [address];
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return outward.length > 0 ? outward.map((each) => each.address) : [LOOPBACK];
}

export function originOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function pageAddress(address: string, port: number, key: string): string {
  return `${originOf(address, port)}/?key=${key}`;
}
