import { useState, type JSX } from 'react';
import type { PlotterAddress } from '../../../shared/protocol/training';
import { Section } from '../../controls/section';
import { Switch } from '../../controls/switch';
import { TextField } from '../../controls/text-field';
import { send } from '../../link/host';

function addressIn(text: string): PlotterAddress | null {
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^\s:]+)):(\d{1,5})$/.exec(text.trim()) ?? [];
  const host = bracketed ?? plain;
  return host ? { host, port: Number(port) } : null;
}

export function PlotterFeedFields({ feeding }: { readonly feeding: PlotterAddress | null }): JSX.Element {
  const [text, setText] = useState('');
  const to = addressIn(text);
  return (
    <Section title="Feed another plotter">
      <TextField
        label="Its address and UDP port"
        placeholder="192.168.1.20:10110"
        value={feeding ? `${feeding.host}:${feeding.port}` : text}
        disabled={feeding !== null}
        onChange={(event) => setText(event.target.value)}
      />
      <Switch
        label="Send what this bridge hears"
        hint="It will take these ships for real. Never feed a plotter that is in use at sea."
        on={feeding !== null}
        disabled={!feeding && !to}
        onChange={(on) => send({ type: 'feed-plotter', to: on ? to : null })}
      />
    </Section>
  );
}
