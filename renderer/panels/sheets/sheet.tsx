import './sheets.css';
import { X } from 'lucide-react';
import { useEffect, useRef, type JSX } from 'react';
import { Boundary } from '../../app/boundary';
import { Button } from '../../controls/button';
import { showSheet, type SheetName } from '../../store/layout';
import { ChartsSheet } from '../charts/charts-sheet';
import { RoutesSheet } from '../routes/routes-sheet';
import { TrainingSheet } from '../studio/training';
import { ConnectionsSheet } from './connections';
import { HelpSheet } from './help';
import { LimitsSheet } from './limits';
import { RepeatersSheet } from './repeaters';
import { SettingsSheet } from './settings';

const SHEETS: Record<SheetName, { readonly title: string; readonly Body: () => JSX.Element }> = {
  charts: { title: 'Charts', Body: ChartsSheet },
  routes: { title: 'Routes', Body: RoutesSheet },
  training: { title: 'Training', Body: TrainingSheet },
  connections: { title: 'Connections', Body: ConnectionsSheet },
  limits: { title: 'Limits and profiles', Body: LimitsSheet },
  settings: { title: 'Settings', Body: SettingsSheet },
  repeaters: { title: 'Repeaters', Body: RepeatersSheet },
  help: { title: 'Keys', Body: HelpSheet },
};

/** Never modal: the chart, the alert strip and the keys all go on working beside it. */
export function SideSheet({ name }: { readonly name: SheetName }): JSX.Element {
  const { title, Body } = SHEETS[name];
  const body = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const opener = document.activeElement;
    body.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <div className="sheet" role="dialog" aria-label={title}>
      <div className="sheet-head">
        <h2>{title}</h2>
        <Button icon={X} look="quiet" label="Close" shortcut="Escape" onClick={() => showSheet(null)} />
      </div>
      <div className="scrolls" ref={body} role="group" aria-label={`${title}: contents`} tabIndex={0}>
        <Boundary name={`${title.toLowerCase()} sheet`}>
          <Body />
        </Boundary>
      </div>
    </div>
  );
}
