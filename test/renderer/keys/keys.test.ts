import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keyCap } from '../../../renderer/keys/key-cap';
import { KEY_GROUPS } from '../../../renderer/keys/keys';

const keys = KEY_GROUPS.flatMap((group) => group.keys.map(({ key }) => key));

test('no key has two uses', () => {
  expect(keys).toEqual([...new Set(keys)]);
});

test('the manual lists every key', () => {
  const manual = readFileSync(new URL('../../../docs/watch.md', import.meta.url), 'utf8');
  const table = manual.slice(manual.indexOf('## Keys'));
  expect(keys.filter((key) => !table.includes(`\`${keyCap(key)}\``))).toEqual([]);
});
