import { expect, test } from 'vitest';
import { decodeSentence, noFragments, type Decoded } from '../../../shared/ais/decode-sentence';
import { rangeAndBearing } from '../../../shared/geo/plane';
import { asciiBytes } from '../../../shared/nmea/text';
import type { Fault } from '../../../shared/protocol/scenario';
import { heardOn } from '../../../shared/sim/bridge';
import {
  clearFaults,
  createWorld,
  giveOrder,
  injectFault,
  stepWorld,
  type World,
} from '../../../shared/sim/world';
import { alone, HER, meeting, OWN, sailed } from '../../support/exercise';

function listen(world: World, seconds: number, id = OWN) {
  const fragments = noFragments();
  return Array.from({ length: seconds }, () => {
    stepWorld(world);
    return heardOn(world, id).map((text) => decodeSentence(fragments, asciiBytes(text), '', 0));
  }).flat();
}

const messages = (heard: Decoded[], own = false) =>
  heard.flatMap((it) => (it.kind === 'ais' && it.own === own ? [it.message] : []));
const positions = (heard: Decoded[]) =>
  messages(heard).flatMap((it) => (it.type === 1 || it.type === 18 ? [it] : []));
const plots = (heard: Decoded[]) => heard.flatMap((it) => (it.kind === 'radar' ? it.plots : []));

function withFault(fault: Fault) {
  const world = createWorld(meeting({}));
  injectFault(world, fault);
  return world;
}

test.each([
  [{ speed: 14 }, 10],
  [{ speed: 20 }, 6],
  [{ speed: 25 }, 2],
  [{ speed: 0, navStatus: 'At anchor' }, 180],
  [{ speed: 6, static: { stationType: 'Class B mobile' } }, 30],
  [{ speed: 1, static: { stationType: 'Class B mobile' } }, 180],
  [{ speed: 20, static: { stationType: 'Class B SO mobile' } }, 15],
] as const)('%j reports every %d s, and her particulars every six minutes', (her, intervalS) => {
  const heard = listen(createWorld(meeting(her)), 360);
  expect(positions(heard)).toHaveLength(360 / intervalS);
  expect(messages(heard).filter((it) => 'name' in it && it.name)).toHaveLength(1);
  expect(heard.filter(({ kind }) => kind === 'skipped')).toEqual([]);
});

test('a turning ship reports three times as often', () => {
  const world = createWorld(meeting({}));
  giveOrder(world, HER, { type: 'rudder', rudder: 20 });
  listen(world, 30);
  expect(positions(listen(world, 60))).toHaveLength(18);
});

test('each bridge hears herself as class A VDO, and the other as she is fitted', () => {
  const world = createWorld(meeting({ static: { mmsi: 211_000_002, stationType: 2 } }), {
    crewed: [OWN, HER],
  });
  expect(messages(listen(world, 30, HER), true)).toContainEqual(
    expect.objectContaining({ type: 1, mmsi: 211_000_002 }),
  );
  expect(messages(listen(world, 30, OWN))).toContainEqual(
    expect.objectContaining({ type: 18, mmsi: 211_000_002 }),
  );
});

test('a silent ship is not heard until her fault ends', () => {
  const world = withFault({ kind: 'silent', ship: HER, forS: 61 });
  const heard = listen(world, 60);
  expect([...messages(heard), ...plots(heard)]).toEqual([]);
  expect(positions(listen(world, 10))).toHaveLength(1);
});

test('a ship seen by radar only is plotted where she is, until the fault is cleared', () => {
  const world = withFault({ kind: 'radar-only', ship: HER });
  const heard = listen(world, 30);
  const { rangeM, bearing } = rangeAndBearing(world.ships[0]!, world.ships[1]!);
  expect(messages(heard)).toEqual([]);
  expect(plots(heard).at(-1)).toMatchObject({
    rangeNm: expect.closeTo(rangeM / 1852, 1),
    bearing: expect.closeTo(bearing, 0),
  });
  clearFaults(world, HER);
  expect(plots(listen(world, 10))).toEqual([]);
});

test('an offset moves what she reports', () => {
  const [offset] = positions(listen(withFault({ kind: 'offset', ship: HER, bearing: 0, rangeM: 1112 }), 10));
  const [sound] = positions(listen(createWorld(meeting({})), 10));
  expect(offset!.lat! - sound!.lat!).toBeCloseTo(0.01, 4);
});

test('when own GNSS fails there is no fix, but the gyro goes on', () => {
  const heard = listen(withFault({ kind: 'gnss-fails', ship: OWN }), 10);
  expect(heard.filter((it) => it.kind === 'fix').map(({ position }) => position)).toEqual(
    Array(10).fill(null),
  );
  expect(messages(heard, true)[0]).toMatchObject({ lat: null, fixMode: 'inoperative' });
  expect(heard.filter(({ kind }) => kind === 'heading')).toHaveLength(10);
});

test('fog is in the log from when it falls until it lifts', () => {
  const faults = [{ atS: 20, fault: { kind: 'fog', visibilityNm: 0.3, forS: 30 } } as const];
  const { log, world } = sailed({ ...alone({ minutes: 2 }), searoom: { version: 1, faults } });
  const changes = log.flatMap(({ entries }) =>
    entries.flatMap((entry) =>
      entry.kind === 'event' && entry.event.type === 'settings'
        ? [[(entry.time - world.start) / 1000, entry.event.settings.restrictedVisibility]]
        : [],
    ),
  );
  expect(changes).toEqual([
    [0, false],
    [20, true],
    [50, false],
  ]);
});
