import { availableParallelism } from 'node:os';
import { defineConfig, type UserWorkspaceConfig } from 'vitest/config';
import { SHORT_RUN_FLAGS } from './test/support/node-flags.ts';
import { plainExports } from './test/support/plain-exports.ts';

/** These replace modules or globals, or leave state in the page's stores. */
const ISOLATED = [
  'test/renderer/store/{acknowledge,receive,route-draft,triage,view,with-frame}.test.ts',
  'test/endurance.test.ts',
];

const BROWSER = 'test/browser/**/*.test.ts';

// Node reads these at each start, which can double its cost, and no test trusts a certificate by them.
delete process.env.NODE_EXTRA_CA_CERTS;

function project(files: UserWorkspaceConfig['test']): UserWorkspaceConfig {
  return {
    plugins: [plainExports],
    test: {
      execArgv: SHORT_RUN_FLAGS,
      restoreMocks: true,
      unstubEnvs: true,
      // Generous, because nothing is judged by its speed here: a limit only ends a test that hangs.
      testTimeout: 180_000,
      hookTimeout: 60_000,
      expect: { poll: { interval: 100, timeout: 20_000 } },
      ...files,
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: Math.min(availableParallelism(), 4),
    // Each module is then compiled once, and not again for another project or the next run.
    experimental: { fsModuleCache: true },
    globalSetup: 'test/support/run-folder.ts',
    projects: [
      project({ name: 'isolated', include: ISOLATED }),
      // Files share a process, and so the engine is loaded and made fast once, and not for each of them.
      project({
        name: 'node',
        include: ['test/**/*.test.ts'],
        exclude: [...ISOLATED, BROWSER],
        isolate: false,
      }),
      project({ name: 'browser', include: [BROWSER], isolate: false }),
    ],
  },
});
