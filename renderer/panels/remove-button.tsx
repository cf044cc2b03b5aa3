import { Trash2 } from 'lucide-react';
import { useState, type JSX } from 'react';
import { Button } from '../controls/button';
import { useCanOperate } from '../store/display';

/** It takes two presses, since nothing brings back what it removes. */
export function RemoveButton({
  name,
  onRemove,
}: {
  readonly name: string;
  readonly onRemove: () => void;
}): JSX.Element {
  const [asked, setAsked] = useState(false);
  return (
    <Button
      icon={Trash2}
      look={asked ? 'primary' : 'quiet'}
      label={asked ? `Yes, remove ${name}` : `Remove ${name}`}
      disabled={!useCanOperate()}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setAsked(false)}
      onKeyDown={({ key }) => key === 'Tab' && setAsked(false)}
      onClick={() => {
        if (asked) onRemove();
        setAsked(!asked);
      }}
    >
      {asked ? 'Remove' : undefined}
    </Button>
  );
}
