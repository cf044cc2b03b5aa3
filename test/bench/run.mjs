// `npm run bench [-- NAME [ARGUMENT...]]`: one benchmark, or all that need no log.
// Each is bundled first, as the product is; run from source, calls between modules cost several times more.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { installAndBuild } from '../../.ci/setup.mjs';

/** A benchmark is a file here whose opening comment gives its command. */
const usages = new Map(
  readdirSync('test/bench')
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => {
      const usage = /npm run bench -- (\S+)(.*)/.exec(readFileSync(`test/bench/${file}`, 'utf8'));
      return usage && `${usage[1]}.ts` === file ? [[usage[1], usage[2].trim()]] : [];
    }),
);

async function bench(name, args) {
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr: `test/bench/${name}.ts`, outDir: 'dist/bench', emptyOutDir: false, target: 'node20' },
  });
  const env = { SEAROOM_OUT: `${process.cwd()}/out`, ...process.env };
  if (spawnSync(process.execPath, [`dist/bench/${name}.js`, ...args], { stdio: 'inherit', env }).status !== 0)
    process.exitCode = 1;
}

const [name, ...args] = process.argv.slice(2);
if (name !== undefined && !usages.has(name)) {
  console.error(`There is no benchmark "${name}". There are: ${[...usages.keys()].join(', ')}.`);
  process.exit(2);
}
installAndBuild();
if (name !== undefined) await bench(name, args);
else {
  for (const [each, usage] of usages) {
    console.log(`\n== ${each}`);
    if (usage.startsWith('LOG'))
      console.log(`This one judges your own logs: npm run bench -- ${each} ${usage}`);
    else await bench(each, []);
  }
}
