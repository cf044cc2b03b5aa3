import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import { coastline } from './renderer/plugins/coastline';
import { palettes } from './renderer/plugins/palettes';
import { tides } from './renderer/plugins/tides';

const here = import.meta.dirname;

/** SEAROOM_OUT lets a build go elsewhere, so that it does not disturb a plotter running from `out`. */
const out = resolve(here, process.env.SEAROOM_OUT ?? 'out');

/** Each bundle is accompanied by the licence of every library in it. */
const license = { fileName: 'LICENSES.md' };

/** The typeface comes in through CSS, which that list does not see. */
const fontLicense: Plugin = {
  name: 'font-license',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle() {
    const source = readFileSync(resolve(here, 'node_modules/@fontsource-variable/inter/LICENSE'));
    this.emitFile({ type: 'asset', fileName: 'FONT-LICENSE.txt', source });
  },
};

/** A program for Node with its libraries bundled in, bar Electron's API and the native serial driver. */
function program(entry: string, folder: string, file: string): EnvironmentOptions {
  const commonJs = file.endsWith('.cjs');
  return {
    consumer: 'server',
    // write-file-atomic reads it, and an ES module has none.
    define: commonJs ? {} : { __filename: 'import.meta.filename' },
    resolve: { noExternal: true, external: ['electron', 'serialport'] },
    build: {
      target: 'node20',
      outDir: resolve(out, folder),
      emptyOutDir: true,
      copyPublicDir: false,
      license,
      rolldownOptions: {
        input: resolve(here, entry),
        // Constants that stay constant in the bundle are folded into the hot loops.
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        // Making a schema is slow, and each program checks only some of the formats.
        treeshake: { manualPureFunctions: ['z'] },
        output: {
          topLevelVar: false,
          format: commonJs ? 'cjs' : 'es',
          entryFileNames: file,
          chunkFileNames: `[name]-[hash].${commonJs ? 'cjs' : 'js'}`,
        },
      },
    },
  };
}

export default defineConfig({
  // Packing the coastline is slow, once, and that is no news.
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  root: resolve(here, 'renderer'),
  base: './',
  logLevel: 'warn',
  plugins: [react(), palettes(), coastline(), tides(), fontLicense],
  environments: {
    client: {
      build: { outDir: resolve(out, 'renderer'), emptyOutDir: true, license, chunkSizeWarningLimit: 1500 },
    },
    cli: program('electron/cli/searoom.ts', 'cli', 'searoom.js'),
    main: program('electron/main.ts', 'main', 'main.js'),
    preload: program('electron/preload.ts', 'preload', 'preload.cjs'),
    worker: program('electron/worker/entry.ts', 'worker', 'worker.cjs'),
    charts: program('electron/worker/charts/entry.ts', 'charts', 'charts.cjs'),
  },
});
