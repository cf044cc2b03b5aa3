import { Copy } from 'lucide-react';
import type { JSX } from 'react';
import { toast } from '../store/toasts';
import { Button } from './button';

/** A repeater's page is not served securely, and so has only the older way to the clipboard. */
function copyBySelection(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const done = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return done;
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast('Copied.');
  } catch {
    toast(copyBySelection(text) ? 'Copied.' : 'This browser would not copy it: select the text instead.');
  }
}

export function CopyButton({
  what,
  text,
}: {
  readonly what: string;
  readonly text: () => string;
}): JSX.Element {
  return (
    <Button icon={Copy} look="quiet" label={`Copy ${what}`} onClick={() => void copy(text())}>
      Copy
    </Button>
  );
}
