import './figure.css';
import type { JSX } from 'react';
import { UNKNOWN } from '../../shared/geo/format';

interface FigureProps {
  readonly label: string;
  readonly value: string | null;
  /** Why it is missing, for when it is. */
  readonly why?: string;
  readonly hint?: string;
  /** A second, smaller line. */
  readonly under?: string | false | null;
  readonly tone?: 'alarm' | 'warning' | 'caution';
}

/** A named value in a `dl`. What is unknown is a dash, with the reason on hover. */
export function Figure({ label, value, why, hint, under, tone }: FigureProps): JSX.Element {
  const missing = value === null || value === UNKNOWN;
  const [, figure, unit] = /^([-\d.]+) (NM|km|kn|km\/h|m|ft)$/.exec(value ?? '') ?? [];
  return (
    <div className="figure" data-tone={missing ? 'quiet' : tone} title={missing ? why : hint}>
      <dt>{label}</dt>
      <dd>
        {figure ?? value ?? UNKNOWN}
        {unit && <span className="unit"> {unit}</span>}
        {missing && why && <span className="spoken-only">{why}</span>}
      </dd>
      {under && <dd className="under">{under}</dd>}
    </div>
  );
}
