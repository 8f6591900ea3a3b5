import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { compiledSource } from './test/support/compiled.js';

// Many tests run whole commands, so they get time to spare on a busy machine.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    globalSetup: 'test/support/compiled.js',
    projects: [
      {
        plugins: [compiledSource],
        test: {
          name: 'node',
          include: ['test/**/*.test.js'],
          exclude: ['test/browser/**'],
          server: { deps: { external: [/\/\.build\/tests\//] } },
          // Files share a worker, and so the code that it has loaded and optimised. A test puts back what it changes.
          isolate: false,
          maxWorkers: Math.min(availableParallelism(), 4),
          execArgv: ['--max-semi-space-size=64'],
          ...patience,
        },
      },
      { test: { name: 'browser', include: ['test/browser/*.test.js'], fileParallelism: false, ...patience } },
    ],
  },
});
