// A pnpm workspace of two packages, whose tests turbo runs and caches.
import { javascript, manifest, SUM } from '../languages/javascript.mjs';
import { pinned } from '../support/npm-registry.mjs';

const SUM_TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { sum } from "./index.js";

test("sum", () => {
  assert.equal(sum([1, 2]), 3);
});
`;

export const pnpm = {
  code: javascript({ folder: 'packages/shop/', sumFrom: '@shop/sum' }),
  npmTools: ['pnpm'],
  env: () => ({ TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' }),
  files: () => ({
    '.gitignore': 'node_modules/\n.turbo/\n',
    'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
    'turbo.json': '{ "tasks": { "test": { "dependsOn": ["^test"] } } }\n',
    'package.json': manifest({
      name: 'shop-workspace',
      private: true,
      packageManager: `pnpm@${pinned('pnpm').pnpm}`,
      scripts: { test: 'turbo run test' },
      devDependencies: pinned('prettier', 'turbo'),
    }),
    'packages/shop/package.json': manifest({
      name: 'shop',
      scripts: { test: 'node --test' },
      dependencies: { '@shop/sum': 'workspace:*' },
    }),
    'packages/sum/package.json': manifest({ name: '@shop/sum', main: 'index.js', scripts: { test: 'node --test' } }),
    'packages/sum/index.js': SUM,
    'packages/sum/index.test.js': SUM_TEST,
  }),
  lock: 'pnpm install --lockfile-only',
  setup: 'pnpm install --frozen-lockfile',
  check: 'pnpm test',
  commands: {
    addDependency: 'pnpm --filter shop add shop-money',
    format: 'pnpm exec prettier --write packages',
    testOne: 'node --test packages/shop/test/label.test.js',
  },
};
