import { useEffect, useState, type ComponentProps, type JSX } from 'react';
import { Button } from './button';

const ASKS_FOR_MS = 5000;

interface ConfirmButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  /** What the button says after the first press. */
  readonly question: string;
  /** Its name then, where the question alone does not say what it is about. */
  readonly questionLabel?: string;
  readonly onConfirm: () => void;
}

/** For what cannot be undone. It asks in place, since a dialogue would hold up the picture and its alarms. */
export function ConfirmButton({
  question,
  questionLabel,
  onConfirm,
  ...button
}: ConfirmButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (!asking) return undefined;
    const timer = setTimeout(() => setAsking(false), ASKS_FOR_MS);
    return () => clearTimeout(timer);
  }, [asking]);

  function confirm(): void {
    setAsking(false);
    onConfirm();
  }

  if (!asking) return <Button {...button} onClick={() => setAsking(true)} />;
  return (
    <Button look="primary" label={questionLabel} onClick={confirm}>
      {question}
    </Button>
  );
}
