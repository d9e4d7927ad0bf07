// npm, with husky running lint-staged, prettier and commitlint at each commit.
import { javascript, manifest } from '../languages/javascript.mjs';
import { pinned } from '../support/npm-registry.mjs';

export const npm = {
  code: javascript({ sumFrom: 'shop-sum' }),
  files: () => ({
    '.gitignore': 'node_modules/\n',
    // Without this, commitlint would bring TypeScript along, which it needs only for a config in that language.
    '.npmrc': 'legacy-peer-deps=true\n',
    '.husky/pre-commit': 'lint-staged\n',
    '.husky/commit-msg': 'commitlint --edit "$1"\ngit interpret-trailers --in-place --trailer "Linted: yes" "$1"\n',
    'package.json': manifest({
      name: 'shop',
      scripts: { prepare: 'husky', test: 'node --test', lint: 'prettier --check src test' },
      dependencies: { 'shop-sum': '1.0.0' },
      devDependencies: pinned('husky', 'lint-staged', 'prettier', '@commitlint/cli', '@commitlint/config-conventional'),
      'lint-staged': { '*.js': 'prettier --write' },
      commitlint: { extends: ['@commitlint/config-conventional'] },
    }),
  }),
  lock: 'npm install --package-lock-only --ignore-scripts',
  setup: 'npm ci',
  check: 'npm run lint && npm test',
  commands: {
    addDependency: 'npm install shop-money',
    format: 'npx prettier --write src test',
    testOne: 'node --test test/label.test.js',
  },
  trailer: 'Linted: yes',
};
