import { join } from 'node:path';

const tool = (name) => [name, join(import.meta.dirname, 'node_modules', name)];

export default {
  root: join(import.meta.dirname, '..'),
  cacheDir: join(import.meta.dirname, 'node_modules/.vite'),
  resolve: { alias: Object.fromEntries(['fast-check', 'playwright-core'].map(tool)) },
  test: {
    include: ['test/**/*.test.mjs'],
    // The tests run the compiled code, as Node loads it for users.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 180_000,
    hookTimeout: 300_000,
    maxWorkers: 3,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
};
