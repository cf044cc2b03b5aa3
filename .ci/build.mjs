// `npm run build`: the page and the five programs of vite.config.ts.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './setup.mjs';

// `npm install --global GIT_URL` asks for a build without having installed what it needs.
if (!existsSync(join(ROOT, 'node_modules/vite'))) {
  const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: fromGit } = process.env;
  if (fromGit && npm_config_global === 'true' && npm_config_install_links !== 'true') {
    console.error('Add --install-links. Without it npm links to a clone of Searoom, which it then deletes.');
    process.exit(1);
  }
  run('npm', 'ci', '--global=false', '--prefix=.', '--include=dev', '--ignore-scripts');
}

// Vite bundles its config, as our plugins need, and would otherwise warn of that once for each of the six.
process.env.VITE_CONFIG_NATIVE_IGNORE_WARNING = 'true';

const { createBuilder } = await import('vite');
await (await createBuilder({ builder: {} })).buildApp();
