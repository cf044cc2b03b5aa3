import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, type JSX, type ReactNode } from 'react';
import { showPopover, useLayout, type PopoverName } from '../store/layout';
import { Button } from './button';

interface PopoverProps {
  readonly name: PopoverName;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly children: ReactNode;
}

/** A top bar button and its small panel, which opens below the alert strip so as never to hide an alert. */
export function Popover({ name, label, icon, children }: PopoverProps): JSX.Element {
  const open = useLayout((layout) => layout.popover === name);
  const holder = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!open) return undefined;
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !holder.current?.contains(target)) showPopover(null);
    };
    document.addEventListener('pointerdown', closeIfOutside, { capture: true });
    return () => document.removeEventListener('pointerdown', closeIfOutside, { capture: true });
  }, [open]);

  return (
    <div ref={holder}>
      <Button
        icon={icon}
        look="quiet"
        label={label}
        aria-expanded={open}
        onClick={() => showPopover(open ? null : name)}
      />
      {open && <div className="popover">{children}</div>}
    </div>
  );
}
