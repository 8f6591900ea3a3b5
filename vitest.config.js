import { defineConfig } from 'vitest/config';

// Many tests run the built command as a process, so they get time to spare on a busy machine.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'node', include: ['test/**/*.test.js'], exclude: ['test/browser/**'], ...patience } },
      { test: { name: 'browser', include: ['test/browser/*.test.js'], fileParallelism: false, ...patience } },
    ],
  },
});
