import { expect, test } from 'vitest';
import {
  DIRECTION,
  inUnit,
  parseQuantity,
  rangeWords,
  stepped,
  textOf,
  type Quantity,
} from '../../../renderer/controls/quantity';

const MILES: Quantity = { ...inUnit('nm'), least: 0.01, most: 20, decimals: 2, step: [0.1, 0.5, 1] };
const FEET: Quantity = { ...inUnit('ft'), least: 0, most: 30, decimals: 1, step: 0.5 };

test.each([
  ['0.5', 0.5],
  [' ,5 ', 0.5],
  ['20', 20],
  ['21', null],
  ['0', null],
  ['', null],
  ['-1', null],
  ['1e1', null],
  ['0x1', null],
])('"%s" is read as %s', (text, value) => expect(parseQuantity(text, MILES)).toBe(value));

test('a value is typed and shown in the unit in use, and stored in ours', () => {
  expect(parseQuantity('10', FEET)).toBeCloseTo(3.048);
  expect(textOf(3.048, FEET)).toBe('10');
  expect(textOf(stepped(3.048, 1, FEET), FEET)).toBe('10.5');
  expect(rangeWords(FEET)).toBe('From 0 to 98.4 ft');
});

test.each([
  [0.3, 1, MILES, 0.5],
  [0.5, -1, MILES, 0.1],
  [5, 1, MILES, 5],
  [0, -1, FEET, 0],
  [357, 1, DIRECTION, 0],
  [0, -1, DIRECTION, 355],
] as const)('%s steps by %i to a round value', (value, direction, quantity, next) => {
  expect(stepped(value, direction, quantity)).toBe(next);
});
