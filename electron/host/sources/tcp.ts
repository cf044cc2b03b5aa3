import { once } from 'node:events';
import { connect } from 'node:net';
import { ChannelError, type Channel, type ChannelListener, type ConfigOf } from './channel';
import { StreamLines } from './stream-lines';

const CONNECT_TIMEOUT_MS = 3000;
/** We never send, so only the system's probes can find a peer that vanished without a word. */
const KEEP_ALIVE_MS = 1000;

export async function openTcp({ host, port }: ConfigOf<'tcp'>, listener: ChannelListener): Promise<Channel> {
  const socket = connect({ host, port, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS });
  const timeout = setTimeout(() => socket.destroy(new ChannelError('ETIMEDOUT')), CONNECT_TIMEOUT_MS);
  try {
    await once(socket, 'connect');
  } finally {
    clearTimeout(timeout);
  }

  const lines = new StreamLines((line) => listener.onLine(line, null), listener.onNoise);
  let failure: Error = new ChannelError('HUNG_UP');
  socket.on('data', (bytes) => lines.push(bytes));
  socket.on('error', (error) => (failure = error));
  socket.on('close', () => {
    lines.end();
    listener.onLost(failure);
  });
  return { caveat: null, close: async () => void socket.destroy() };
}
