import { Trash2 } from 'lucide-react';
import type { JSX } from 'react';
import { ConfirmButton } from '../controls/confirm-button';
import { useCanOperate } from '../store/display';

export function RemoveButton({
  name,
  onRemove,
}: {
  readonly name: string;
  readonly onRemove: () => void;
}): JSX.Element {
  return (
    <ConfirmButton
      icon={Trash2}
      look="quiet"
      label={`Remove ${name}`}
      question="Remove"
      questionLabel={`Yes, remove ${name}`}
      disabled={!useCanOperate()}
      onConfirm={onRemove}
    />
  );
}
