import { memo, type JSX } from 'react';
import { encode } from 'uqr';

export const QrCode = memo(function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The address as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
});
