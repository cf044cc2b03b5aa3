import type { Plugin } from 'vite';
import { PALETTES } from '../../shared/protocol/settings';
import { cssVariables, tokensOf } from '../theme/tokens';

/** A page that names no palette gets the night's: too dark by day does less harm than too bright by night. */
export function paletteCss(): string {
  return PALETTES.map((palette) => {
    const selector = `${palette === 'night' ? ':root, ' : ''}:root[data-palette='${palette}']`;
    const variables = cssVariables(tokensOf(palette)).map(([name, colour]) => `${name}: ${colour};`);
    return `${selector} { ${variables.join(' ')} }`;
  }).join('\n');
}

/** Puts the token table in the style sheet, so that the page has its colours before any script runs. */
export function palettes(): Plugin {
  return {
    name: 'searoom:palettes',
    enforce: 'pre',
    transform: (css, id) => (id.endsWith('/theme/theme.css') ? `${css}\n${paletteCss()}` : null),
  };
}
