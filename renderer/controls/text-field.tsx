import type { ComponentProps, JSX } from 'react';

export function TextField({
  label,
  ...input
}: { readonly label: string } & ComponentProps<'input'>): JSX.Element {
  return (
    <label className="named">
      <span>{label}</span>
      <input
        className="text-field"
        type="text"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...input}
      />
    </label>
  );
}
