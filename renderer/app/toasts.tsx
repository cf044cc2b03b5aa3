import { X } from 'lucide-react';
import type { JSX } from 'react';
import { Button } from '../controls/button';
import { dismissToast, useToasts } from '../store/toasts';

export function Toasts(): JSX.Element {
  const texts = useToasts((state) => state.texts);
  return (
    <div className="toasts" aria-live="polite">
      {texts.map((text) => (
        <p key={text} className="toast over-plot">
          <span>{text}</span>
          <Button icon={X} look="quiet" label="Dismiss" onClick={() => dismissToast(text)} />
        </p>
      ))}
    </div>
  );
}
