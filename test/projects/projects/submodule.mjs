// Code that imports from a git submodule, which a new worktree has as an empty folder.
import { javascript, manifest, SUM } from '../languages/javascript.mjs';
import { pinned } from '../support/npm-registry.mjs';

export const submodule = {
  code: javascript({ sumFrom: '../vendor/sum/index.js' }),
  submodules: { 'vendor/sum': { 'package.json': manifest({ name: 'sum' }), 'index.js': SUM } },
  files: () => ({
    '.gitignore': 'node_modules/\n',
    'package.json': manifest({ name: 'shop', scripts: { test: 'node --test' }, devDependencies: pinned('prettier') }),
  }),
  lock: 'npm install --package-lock-only',
  setup: 'git submodule update --init && npm ci',
  check: 'npm test',
  commands: {
    addDependency: 'npm install shop-money',
    format: 'npx prettier --write src test',
    testOne: 'node --test test/label.test.js',
  },
};
