import { resolve } from 'node:path';

/** Where `npm run build` put the program. */
export const BUILT = resolve(import.meta.dirname, '../..', process.env.SEAROOM_OUT ?? 'out');

export const SEAROOM = resolve(BUILT, 'cli/searoom.js');
export const WORKER = resolve(BUILT, 'worker/worker.cjs');
export const CHART_THREAD = resolve(BUILT, 'charts/charts.cjs');
