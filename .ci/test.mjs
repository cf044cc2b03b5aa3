// `npm test`: sets up whatever is missing, then runs the tests. Arguments go to vitest.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { hasElectron, installAndBuild, ROOT, run } from './setup.mjs';

const VITEST = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run'];

async function vitest(args, output) {
  const child = spawn(process.execPath, [...VITEST, ...args], {
    cwd: ROOT,
    stdio: ['inherit', output, output],
  });
  const printed = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : Promise.resolve('')));
  const [code] = await once(child, 'close');
  if (code !== 0) process.exitCode = 1;
  return (await Promise.all(printed)).join('');
}

installAndBuild();
run('node', '.ci/test-tools.mjs', ...(hasElectron() ? ['--window'] : []));

if (process.argv.length > 2) await vitest(process.argv.slice(2), 'inherit');
else {
  // The browser's tests mostly wait and the rest mostly compute, so they run side by side. In one run of vitest
  // every process would load both kinds. The browser's report is held back, so that the two are not mixed.
  const [inBrowser] = await Promise.all([
    vitest(['--project=browser'], 'pipe'),
    vitest(['--project=!browser'], 'inherit'),
  ]);
  process.stdout.write(inBrowser);
}
