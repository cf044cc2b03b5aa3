import type { JSX } from 'react';
import type { Target, TargetDetail } from '../../../shared/protocol/target';
import { useUnits } from '../../store/display';
import { particularsOf } from '../../words/particulars';
import { Figure } from '../figure';

export function ParticularsList({
  target,
  detail,
}: {
  readonly target: Target;
  readonly detail: TargetDetail;
}): JSX.Element {
  return (
    <dl className="particulars">
      {particularsOf(target, detail, useUnits()).map((line) => (
        <Figure key={line.label} {...line} />
      ))}
    </dl>
  );
}
