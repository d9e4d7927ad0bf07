import { join } from 'node:path';

const tool = (name) => [name, join(import.meta.dirname, 'node_modules', name)];

const ON_HOSTS = 'test/**/*.hosts.test.mjs';
const ON_PROJECTS = 'test/projects/**/*.test.mjs';

const suite = (name, include, exclude) => ({ extends: true, test: { name, include, exclude } });

export default {
  root: join(import.meta.dirname, '..'),
  cacheDir: join(import.meta.dirname, 'node_modules/.vite'),
  resolve: { alias: Object.fromEntries(['fast-check', 'playwright-core'].map(tool)) },
  test: {
    projects: [
      suite('logic', ['test/**/*.test.mjs'], [ON_HOSTS, ON_PROJECTS, '**/node_modules/**']),
      suite('hosts', [ON_HOSTS], [ON_PROJECTS, '**/node_modules/**']),
      suite('projects', [ON_PROJECTS], ['**/node_modules/**']),
    ],
    // The tests run the compiled code, as Node loads it for users.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 180_000,
    hookTimeout: 300_000,
    maxWorkers: 3,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
};
