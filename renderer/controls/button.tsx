import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, JSX } from 'react';
import { keyCap } from '../keys/key-cap';

interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  readonly look?: 'plain' | 'quiet' | 'primary';
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  readonly shortcut?: string;
}

export function Button({
  icon: Icon,
  look = 'plain',
  label,
  shortcut,
  children,
  className = '',
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-look={look}
      data-bare={children === undefined || undefined}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={label && shortcut ? `${label} (${keyCap(shortcut)})` : label}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
      {shortcut && children !== undefined && <kbd aria-hidden data-cap={keyCap(shortcut)} />}
    </button>
  );
}
