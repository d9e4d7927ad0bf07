// Yarn 4 with Plug'n'Play: there is no node_modules, and packages are found through files that git ignores.
import { javascript, manifest } from '../languages/javascript.mjs';
import { pinned } from '../support/npm-registry.mjs';

export const yarn = {
  code: javascript({ sumFrom: 'shop-sum' }),
  npmTools: ['yarn'],
  files: () => ({
    '.gitignore': '.pnp.*\n.yarn/\n',
    '.yarnrc.yml': 'nodeLinker: pnp\n',
    'package.json': manifest({
      name: 'shop',
      packageManager: `yarn@${pinned('@yarnpkg/cli-dist')['@yarnpkg/cli-dist']}`,
      scripts: { test: 'node --test' },
      dependencies: { 'shop-sum': '1.0.0' },
      devDependencies: pinned('prettier'),
    }),
  }),
  lock: 'yarn install',
  setup: 'yarn install --immutable',
  check: 'yarn test',
  commands: {
    addDependency: 'yarn add shop-money',
    format: 'yarn prettier --write src test',
    testOne: 'yarn node --test test/label.test.js',
  },
};
