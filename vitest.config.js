import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { compiledSource } from './test/support/compiled.js';

// Many tests run whole commands, so they get time to spare on a busy machine.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

// The workers fill every core, so V8's helper threads would only take turns with them. Much of the code runs too briefly
// to repay its optimising; the flag that puts that off is Node 20's alone.
const V8_FLAGS = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--single-threaded-gc',
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=500000'] : []),
];

/** A clean clone has no timings to go by, and a long file that began last would leave the other workers idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => /\/(kits|playout|boards|reports|third-game)\.test\.js$/.test(moduleId);
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    globalSetup: 'test/support/compiled.js',
    sequence: { sequencer: LongestFirst },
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
          execArgv: V8_FLAGS,
          ...patience,
        },
      },
      { test: { name: 'browser', include: ['test/browser/*.test.js'], fileParallelism: false, ...patience } },
    ],
  },
});
