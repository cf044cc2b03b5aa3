// `npm start`: sets up whatever is missing, then runs the plotter.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { attempt, installAndBuild, ROOT } from './setup.mjs';

installAndBuild();

const [major, minor] = process.versions.node.split('.').map(Number);
const canFetchElectron = major > 22 || (major === 22 && minor >= 12);
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
if (canFetchElectron && hasDisplay && !existsSync(join(ROOT, 'node_modules/electron/path.txt'))) {
  // If this fails, as it will at sea, the plotter says so and serves a browser instead.
  attempt('npm', 'run', '--silent', 'desktop:install');
}

// npm has moved to the project's root, but the user's paths are from where they were.
process.chdir(process.env.INIT_CWD ?? ROOT);
await import(pathToFileURL(join(ROOT, 'out/cli/searoom.js')).href);
