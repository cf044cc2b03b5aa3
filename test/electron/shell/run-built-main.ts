// A stand-in for Electron's binary: `run-built-main.ts MAIN -- ARGS...`, with an `electron` package beside MAIN
// that exports `globalThis.electronStandIn`. It prints the mode of the first frame that the window gets, and quits.

import { pathToFileURL } from 'node:url';
import { decodeHostMessage } from '../../../shared/protocol/codec';
import { linkOver, standIn } from './stand-in';

const fake = standIn();
const [binary = '', , main = '', ...args] = process.argv;
Object.assign(globalThis, { electronStandIn: fake.api });
Object.assign(process, { argv: [binary, main, ...args], defaultApp: true });

await fake.launch(() => import(pathToFileURL(main).href));
linkOver(fake.window().page().searoom).onMessage((bytes) => {
  const message = decodeHostMessage(bytes);
  if (message.type !== 'frame') return;
  console.log(`${message.frame.mode} on ${fake.window().background}`);
  fake.api.app.quit();
});
process.exit(await fake.exited);
