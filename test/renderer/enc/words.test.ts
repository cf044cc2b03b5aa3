import { expect, test } from 'vitest';
import { pick } from '../../../renderer/enc/pick';
import { describe } from '../../../renderer/enc/words/describe';
import { characterOf } from '../../../renderer/enc/words/figures';
import { cellOf, harbour, pen } from '../../support/charts/drawn';

const { at, point } = pen();
const cell = cellOf(harbour());
const REACH = 50 / 111_000;

function told(east: number, north: number, isDrawn = () => true) {
  return pick(cell, at(east, north), REACH, isDrawn).map(({ feature, soundingM }) => {
    const { what, name, facts } = describe(feature, 'm', soundingM);
    return [what, name, ...facts.map((fact) => fact.join(': '))].filter(Boolean).join('; ');
  });
}

test.each([
  [
    -610,
    195,
    [
      'Lateral buoy; No 2; Kind: port hand; Shape: can; Colour: red',
      'Depth area; Depth: 10 m to 15 m',
      'Fairway',
    ],
  ],
  [
    10,
    -1000,
    [
      'Wreck; Mary Ann; Least depth: 2.5 m; Kind: dangerous; Level: always submerged',
      'Depth area; Depth: 10 m to 15 m',
    ],
  ],
  [1010, 100, ['Bridge; Clearance: 20 m; Kind: fixed', 'Depth area; Depth: 10 m to 15 m']],
  [-400, 1690, ['Sounding; Depth: 3.1 m', 'Depth area; Depth: 2 m to 7 m']],
  [0, 2600, ['Land; North Shore']],
])('a press %s m east and %s m north tells what is there', (east, north, words) => {
  expect(told(east, north)).toEqual(words);
});

test('a mark that is not drawn is not found, but an area is', () => {
  expect(told(-610, 195, () => false)).toEqual(['Depth area; Depth: 10 m to 15 m', 'Fairway']);
});

test.each([
  ['WRECKS', {}, ['Least depth', 'unknown']],
  ['CBLOHD', {}, ['Clearance', 'unknown']],
  ['BRIDGE', { VERCCL: 4.59, VERCOP: 40 }, ['Clearance', '4.5 m']],
  ['UWTROC', { VALSOU: -1.2 }, ['Least depth', 'dries 1.2 m']],
  ['RESARE', { RESTRN: [1, 7, 99] }, ['Rules', 'no anchoring, no entry, code 99']],
])('%s %j is told as %j', (acronym, attributes, fact) => {
  expect(describe(cellOf([point(acronym, [[0, 0]], attributes)]).features[0]!, 'm').facts[0]).toEqual(fact);
});

test.each([
  [{ LITCHR: 2, SIGGRP: '(1)', COLOUR: [1], SIGPER: 4 }, 'Fl 4s'],
  [{ LITCHR: 2, SIGGRP: '(2+1)', COLOUR: [3], SIGPER: 6, HEIGHT: 12, VALNMR: 5 }, 'Fl(2+1) R 6s 12m 5M'],
  [{ LITCHR: 25, SIGGRP: '(6)(1)', COLOUR: [1], SIGPER: 15 }, 'Q(6)+LFl 15s'],
  [{ LITCHR: 8, COLOUR: [1], SECTR1: 10, SECTR2: 20 }, 'Oc W'],
])('a light of %j is %s', (attributes, words) => {
  expect(characterOf(cellOf([point('LIGHTS', [[0, 0]], attributes)]).features[0]!, 'm', true)).toBe(words);
});
