import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** The parts of the built program. */
export interface Installation {
  readonly main: string;
  readonly preload: string;
  readonly worker: string;
  readonly charts: string;
  /** The folder that holds the page. */
  readonly bundle: string;
}

export function installationIn(folder: string): Installation {
  return {
    main: join(folder, 'main', 'main.js'),
    preload: join(folder, 'preload', 'preload.cjs'),
    worker: join(folder, 'worker', 'worker.cjs'),
    charts: join(folder, 'charts', 'charts.cjs'),
    bundle: join(folder, 'renderer'),
  };
}

/** The build that is running. Each of its programs lies one folder down. */
export function thisInstallation(): Installation {
  return installationIn(resolve(fileURLToPath(import.meta.url), '../..'));
}

/** Where settings and recordings live, for the desktop and `serve` alike. */
export function homeFolder(): string {
  return resolve(process.env.SEAROOM_HOME || envPaths('searoom', { suffix: '' }).data);
}
