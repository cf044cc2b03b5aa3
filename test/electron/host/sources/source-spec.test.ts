import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  feedOf,
  labelOf,
  parseSerial,
  parseTcp,
  parseUdp,
} from '../../../../electron/host/sources/source-spec';

test.each([
  [parseUdp, '10110', { host: null, port: 10110 }, 'UDP port 10110'],
  [parseUdp, ':10110', { host: null, port: 10110 }, 'UDP port 10110'],
  [parseUdp, '239.192.0.2:60002', { host: '239.192.0.2', port: 60002 }, 'UDP 239.192.0.2:60002'],
  [parseTcp, 'ais.example:39150', { host: 'ais.example', port: 39150 }, 'TCP ais.example:39150'],
  [parseTcp, '[::1]:2000', { host: '::1', port: 2000 }, 'TCP [::1]:2000'],
  [parseSerial, 'COM3', { path: 'COM3', baud: null }, 'Serial COM3'],
  [parseSerial, '/dev/ttyUSB0@38400', { path: '/dev/ttyUSB0', baud: 38400 }, 'Serial /dev/ttyUSB0'],
  [parseSerial, '/home/a@b/tty', { path: '/home/a@b/tty', baud: null }, 'Serial /home/a@b/tty'],
])('reads a source (%#)', (parse, text, config, label) => {
  expect(parse(text)).toMatchObject(config);
  expect(labelOf(parse(text))).toBe(label);
});

test.each([
  [parseUdp, '', /port must be/],
  [parseUdp, '70000', /1 to 65535/],
  [parseUdp, '1e3', /port must be/],
  [parseUdp, '::1:2000', /brackets/],
  [parseTcp, '2000', /no host/],
  [parseTcp, 'ais.example', /HOST:PORT/],
  [parseSerial, '@4800', /no path/],
  [parseSerial, 'COM3@fast', /baud rate/],
  [parseSerial, 'x'.repeat(2000), /path/],
])('names what is wrong with one (%#)', (parse, text, cause) => {
  expect(() => parse(text)).toThrow(cause);
});

test('feeds have short, safe names that tell ports apart, whatever the baud rate', () => {
  const name = (path: string, baud: number | null = null) => feedOf({ kind: 'serial', path, baud });
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (path) => {
      expect(name(path)).toMatch(/^[\w.-]{1,40}$/);
      expect(name(path, 4800)).toBe(name(path));
      expect(name('/a/' + path)).not.toBe(name('/b/' + path));
    }),
    { seed: 1 },
  );
});
