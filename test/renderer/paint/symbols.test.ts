import { expect, test } from 'vitest';
import type { Plotted } from '../../../renderer/paint/plotted';
import type { Sheet } from '../../../renderer/paint/sheet';
import { paintSymbol } from '../../../renderer/paint/symbols';
import { aFrame, aTarget } from './frames';

test.each([
  [{}, false],
  [{ heading: null }, false],
  [{ heading: null, cog: null }, true],
  [{ heading: null, cog: null, stationary: true }, false],
])('with no own ship, a ship with %j is dotted: %s', (change, dotted) => {
  const dashes: number[] = [];
  const pen: Record<string | symbol, unknown> = { setLineDash: (dash: number[]) => dashes.push(...dash) };
  const ctx = new Proxy(pen, { get: (_, name) => pen[name] ?? (() => {}) });
  const sheet = { ctx, frame: aFrame({ own: null }), colours: {}, projection: { northAt: () => 0 } };
  paintSymbol(sheet as unknown as Sheet, { target: aTarget(change), at: { x: 0, y: 0 } } as Plotted);
  expect(dashes.length > 0).toBe(dotted);
});
