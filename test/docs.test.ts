// The manual's relative links, and the paths that it names, lead somewhere.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '..');
const PAGES = [
  'README.md',
  ...readdirSync(resolve(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const proseOf = (path: string) => readFileSync(resolve(ROOT, path), 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
function anchorsIn(path: string) {
  return Array.from(proseOf(path).matchAll(/^#+ (.*)$/gm), ([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split('#');
  const target = file ? resolve(ROOT, dirname(page), file) : resolve(ROOT, page);
  return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
}

test.each(PAGES)('%s has no broken link, and names no file that is not there', (page) => {
  const prose = proseOf(page);
  const links = Array.from(prose.matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link = '']) => link);
  const paths = Array.from(
    prose.matchAll(/`((?:shared|electron|renderer|test|\.ci)\/[\w./-]+)`/g),
    ([, path = '']) => path,
  );
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  expect(paths.filter((path) => !existsSync(resolve(ROOT, path)))).toEqual([]);
});
