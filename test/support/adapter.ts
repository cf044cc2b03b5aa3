import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** A pseudo-terminal that will appear at `path`, as a serial adapter that can be pulled. */
export function adapterAt(path: string) {
  const socat = spawn('socat', ['-u', 'STDIN', `PTY,raw,echo=0,link=${path}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const gone = once(socat, 'exit');
  return {
    say: (text: string) => socat.stdin.write(text, 'latin1'),
    pull: async () => {
      socat.kill();
      await gone;
    },
  };
}
