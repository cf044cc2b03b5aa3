import type { JSX } from 'react';

interface SelectProps<Value extends string> {
  readonly label: string;
  /** Each value's words, in the order to offer them. */
  readonly words: Readonly<Record<Value, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of more than a segmented control has room for. */
export function Select<Value extends string>({
  label,
  words,
  value,
  onChange,
}: SelectProps<Value>): JSX.Element {
  return (
    <label className="named">
      <span>{label}</span>
      <select
        className="text-field"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {Object.entries<string>(words).map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
