import { useMemo } from 'react';
import { usePicture } from '../store/picture';
import { tokensOf, type Tokens } from './tokens';

/** The colours now in force, for a canvas. Anything else uses the CSS variables. */
export function useTokens(): Tokens {
  const palette = usePicture((state) => state.settings.display.palette);
  const brightness = usePicture((state) => state.settings.display.brightness);
  return useMemo(() => tokensOf(palette, brightness), [palette, brightness]);
}
