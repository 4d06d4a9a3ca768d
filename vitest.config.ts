import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Vite would pick graphql's other build than Node does, and the two do not mix.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: ['{apps,libs,services}/*/src/**/*.test.ts', 'e2e/**/*.test.ts'],
    // Most of a test's time goes to waiting for other processes, so no core is kept free.
    maxWorkers: '100%',
    // Tests run real models and real processes, and the first run downloads the models.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
