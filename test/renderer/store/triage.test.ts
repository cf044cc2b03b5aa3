import { beforeEach, expect, test, vi } from 'vitest';
import { request, send } from '../../../renderer/link/host';
import { followEncounters, setFilter, useEncounters } from '../../../renderer/store/encounters';
import { useLogIndex } from '../../../renderer/store/log-index';
import { usePicture } from '../../../renderer/store/picture';
import { useReviews } from '../../../renderer/store/reviews';
import { encounterBeside, openOnTheWorst, toggleVerdict } from '../../../renderer/store/triage';
import { passKeyOf } from '../../../shared/port/reviews';
import type { Encounter } from '../../../shared/protocol/encounter';

vi.mock('../../../renderer/link/host', () => ({
  send: vi.fn<() => void>(),
  request: vi.fn<() => Promise<boolean>>(() => new Promise(() => {})),
}));

const [routine, contact, nearMiss] = (
  [
    ['routine', 0.1],
    ['contact', 0.9],
    ['near-miss', 0.6],
  ] as const
).map(([grade, severity], index) => {
  const ships = [{ mmsi: 1 }, { mmsi: 2 }];
  return { id: grade, grade, severity, time: 600_000 * (index + 1), lat: 0, lon: 0, distanceNm: 0, ships };
}) as unknown as [Encounter, Encounter, Encounter];

let logId = 0;

function open(frame: object = {}) {
  const playback = { playing: true, rate: 1, bridge: null, span: { start: 0, end: 3600_000 } };
  usePicture.setState({
    status: { access: 'operator', watch: null, log: { state: 'open' }, analysis: { logId: ++logId } },
    shown: 'replay',
    frames: { watch: null, replay: { time: 5000, own: null, playback, ...frame } },
  } as never);
}

const searched = () => useLogIndex.setState({ encounters: [routine, contact, nearMiss] });
const dismiss = (encounter: Encounter) =>
  useReviews.setState({ reviews: [{ ...passKeyOf(encounter), verdict: 'dismissed', note: '' }] });

followEncounters();
openOnTheWorst();

beforeEach(() => {
  useLogIndex.setState({ encounters: null });
  useReviews.setState({ reviews: [] });
  vi.clearAllMocks();
});

test.each([
  ['a shore station’s log stops there', {}, 1],
  ['a ship’s own log plays on', { own: {} }, 0],
  [
    'one seen from a bridge that is not yet heard plays on',
    { playback: { playing: true, rate: 1, bridge: 1, span: { start: 0, end: 3600_000 } } },
    0,
  ],
  ['one that the analyst has moved plays on', { time: 3000_000 }, 0],
])('the list opens on the worst that is not dismissed, and %s', (_, frame, pauses) => {
  open(frame);
  dismiss(contact);
  searched();
  const { page, listed, chosen } = useEncounters.getState();
  expect([page, chosen?.id]).toEqual(['encounters', 'near-miss']);
  expect(listed.map(({ id }) => id)).toEqual(['contact', 'near-miss', 'routine']);
  expect(send).toHaveBeenCalledTimes(pauses);
});

test('an analyst who is using the summary is left there', () => {
  open();
  useEncounters.setState({ page: 'summary' });
  searched();
  expect(useEncounters.getState()).toMatchObject({ page: 'summary', chosen: null });
});

test('a pass that its verdict takes off the list stays chosen, and the next is the one after it', () => {
  open();
  searched();
  setFilter({ verdict: 'unreviewed' });
  useEncounters.setState({ chosen: nearMiss });
  dismiss(nearMiss);
  expect(useEncounters.getState().chosen?.review?.verdict).toBe('dismissed');
  expect([encounterBeside(-1), encounterBeside(1)]).toEqual([contact, routine]);
  toggleVerdict('dismissed');
  expect(request).toHaveBeenLastCalledWith({
    type: 'review-pass',
    pass: passKeyOf(nearMiss),
    change: { verdict: null },
  });
});
