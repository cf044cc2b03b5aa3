import { expect, onTestFinished, test, vi } from 'vitest';
import { usePicture } from '../../../renderer/store/picture';
import { listenToHost } from '../../../renderer/store/receive';
import { select, useSelection } from '../../../renderer/store/selection';
import { encodeHostMessage } from '../../../shared/protocol/codec';
import { defaultSettings } from '../../../shared/protocol/settings';
import type { HostStatus } from '../../../shared/protocol/status';
import { Watch } from '../../support/watch';
import { aTarget } from '../paint/frames';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}));

const picture = new Watch().wait(0).picture();
const frame = { ...picture, epoch: 1, mode: 'exercise', playback: null, advice: null } as const;

function aHost() {
  let show = (_bytes: Uint8Array) => {};
  vi.useFakeTimers();
  vi.stubGlobal('document', { documentElement: { dataset: { bridge: '' } } });
  vi.stubGlobal('window', { searoom: { connect: (listener: typeof show) => (show = listener), send() {} } });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  listenToHost(() => {});
  return show;
}

test.each([
  ['follows her to her new id', [11, 22], [22, 33, 11], 2],
  ['ends if she is not there', [11, 22], [22, 33], null],
  ['ends if her MMSI is now shared', [11, 22], [11, 11], null],
  ['ends if her MMSI was shared', [11, 11], [11], null],
  ['ends for a radar target', [null], [null], null],
])('after a jump in time the selection %s', (_, before, after, id) => {
  const show = aHost();
  function showShips(epoch: number, mmsis: (number | null)[]) {
    const targets = mmsis.map((mmsi, id) => aTarget({ id, mmsi }));
    show(encodeHostMessage({ type: 'frame', slot: 'watch', frame: { ...frame, epoch, targets } }));
  }
  showShips(1, before);
  select(0);
  showShips(2, after);
  expect(useSelection.getState().id).toBe(id);
});

test('a frame goes as soon as another exercise or a watch has taken its place', () => {
  const show = aHost();
  function staysAfter(watch: HostStatus['watch'], id?: string) {
    show(encodeHostMessage({ type: 'frame', slot: 'watch', frame }));
    const rest = { access: 'operator', settings: defaultSettings(), log: null, notices: [] };
    const status = { ...rest, watch, training: id ? { id } : null } as unknown as HostStatus;
    show(encodeHostMessage({ type: 'status', status }));
    return usePicture.getState().frames.watch !== null;
  }
  expect([staysAfter('exercise', 'a'), staysAfter('exercise', 'a')]).toEqual([true, true]);
  expect([staysAfter('exercise', 'b'), staysAfter('live'), staysAfter('live')]).toEqual([false, false, true]);
});
