import { expect, test } from 'vitest';
import {
  decodeCommand,
  decodeHostMessage,
  encodeCommand,
  encodeHostMessage,
  LARGEST_COMMAND_BYTES,
} from '../../../shared/protocol/codec';
import { CHANNEL, hull, off, steady } from '../../support/sea';
import { Watch } from '../../support/watch';

test('a frame crosses the link unchanged, wherever its bytes lie in memory', () => {
  const ships = [
    { mmsi: 211000001, at: steady(off(CHANNEL, 1, 2), 180, 10), name: '<B>X', dimensions: hull(90, 14) },
    { mmsi: 211000002, at: steady(off(CHANNEL, 90, 2), 0, 10) },
  ];
  const picture = new Watch().sail({ own: steady(CHANNEL, 0, 10), ships }, 70).picture({ selected: [1] });
  const message = {
    type: 'frame',
    slot: 'watch',
    frame: { ...picture, epoch: 1, mode: 'live', playback: null },
  } as const;
  const shifted = new Uint8Array([0, ...encodeHostMessage(message)]).subarray(1);
  expect(decodeHostMessage(shifted)).toEqual(JSON.parse(JSON.stringify(message)));
});

test('a command crosses too', () => {
  const command = { type: 'rate', slot: 'replay', rate: 60 } as const;
  expect(decodeCommand(encodeCommand(command))).toEqual({ command });
});

test.each([
  ['text', 'not json', /JSON/],
  ['a value out of range', '{"type":"rate","slot":"replay","rate":1e9}', /^rate: /],
  ['an unknown type', '{"type":"scuttle"}', /^type: /],
  ['too much', ' '.repeat(LARGEST_COMMAND_BYTES + 1), /at most/],
])('%s is refused with its cause', (_, text, problem) => {
  expect(decodeCommand(new TextEncoder().encode(text))).toEqual({ problem: expect.stringMatching(problem) });
});
