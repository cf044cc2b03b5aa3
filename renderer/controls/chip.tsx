import type { ComponentProps, JSX } from 'react';

/** A small button that shows whether it is on. */
export function Chip({ on, ...button }: { readonly on: boolean } & ComponentProps<'button'>): JSX.Element {
  return <button type="button" className="chip" aria-pressed={on} {...button} />;
}
