import { describe, expect, test } from 'vitest';
import { paletteCss } from '../../../renderer/plugins/palettes';
import { tokensOf, type Token } from '../../../renderer/theme/tokens';
import { PALETTES } from '../../../shared/protocol/settings';

/** As WCAG 2 defines them. */
function luminance(colour: string) {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const value = parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}
function contrast(a: string, b: string) {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const INKS: Token[] = [
  'text',
  'textDim',
  'accent',
  'focus',
  'danger',
  'warning',
  'caution',
  'safe',
  'trial',
  'replay',
  'exercise',
  'own',
  'ais',
  'radar',
  'aid',
  'tool',
];
const READ_ON: [ground: Token, inks: Token[]][] = [
  ...(['bg', 'panel', 'raised', 'sea', 'land'] as const).map((ground): [Token, Token[]] => [ground, INKS]),
  ...(['accent', 'trial', 'replay', 'exercise', 'safe'] as const).map((ground): [Token, Token[]] => [
    ground,
    ['onAccent'],
  ]),
  ['danger', ['onDanger']],
  ['warning', ['onWarning']],
  ['caution', ['onWarning']],
];

describe.each(PALETTES)('the %s palette', (palette) => {
  const tokens = tokensOf(palette);
  const least = palette === 'night' ? 3 : 4.5;

  test.each(READ_ON)(`keeps ${least} to 1 for all that is read on %s`, (ground, inks) => {
    expect(inks.filter((ink) => contrast(tokens[ink], tokens[ground]) < least)).toEqual([]);
  });

  test('is in the style sheet', () => {
    const rule = paletteCss()
      .split('\n')
      .find((line) => line.includes(`'${palette}'`));
    expect(rule).toContain(`--text-dim: ${tokens.textDim};`);
  });
});

test('nothing is bright at night, and what covers the screen is all but black', () => {
  const night = tokensOf('night');
  expect(Math.max(...Object.values(night).map(luminance))).toBeLessThan(0.21);
  for (const ground of [night.bg, night.panel, night.raised, night.sea, night.land]) {
    expect(luminance(ground)).toBeLessThan(0.006);
  }
});

test('the dimmer darkens every colour', () => {
  const [full, dim] = [tokensOf('day'), tokensOf('day', 0.5)];
  expect(dim.raised).toBe('#808080');
  for (const token of INKS) expect(luminance(dim[token])).toBeLessThan(luminance(full[token]));
});
