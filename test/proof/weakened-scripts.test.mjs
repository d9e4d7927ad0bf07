import { expect, test } from 'vitest';
import { edit, found } from '../support/edits.mjs';

const manifest = (scripts, more) =>
  JSON.stringify({ ...more, scripts: { test: 'npm run unit', unit: 'sh run.sh', dev: 'vite', ...scripts } }, null, 1);

test.each([
  ['npm test', edit('package.json', manifest(), manifest({ unit: 'true' })), ['script package.json:4']],
  ['npm test', edit('package.json', manifest(), manifest({ dev: 'next' }, { version: '2' })), []],
  ['npm test', edit('run.sh', 'jest\n', 'jest\nexit 0\n'), ['script run.sh:2']],
  ['./ci/check.sh', edit('ci/check.sh', 'pytest', 'pytest || true'), ['script ci/check.sh:1']],
  ['./ci/check.sh', edit('ci/check.sh', undefined, 'pytest'), []],
  ['make test', edit('Makefile', 'test:\n\tgo test', 'test:\n\t-go test'), ['script Makefile:2']],
  ['pytest', edit('Makefile', 'a', 'b'), []],
  [
    'pytest',
    edit('pyproject.toml', '[project]\n', '[project]\n[tool.pytest.ini_options]\naddopts = "-k easy"\n'),
    ['script pyproject.toml:3'],
  ],
  ['pytest', edit('pyproject.toml', '[project]\n', '[project]\nname = "x"\n'), []],
  ['cargo test', edit('Cargo.toml', '[lib]\n', '[lib]\ntest = false\n'), ['script Cargo.toml:2']],
  ['npx vitest', edit('vitest.config.ts', undefined, 'exclude: ["**"]'), ['script vitest.config.ts:1']],
  [
    'npm test',
    edit('package.json', manifest(), manifest({}, { jest: { testNamePattern: 'x' } })),
    ['script package.json:3'],
  ],
  ['npm test', edit('package.json', manifest(), manifest({ test: 'npm run dev && npm run unit' })), []],
  ['npm test', edit('run.sh', 'jest\n', 'echo Testing\njest --verbose\n'), []],
  ['npm test', edit('run.sh', 'jest || true\n', 'jest\n'), []],
  ['npm test', edit('run.sh', 'tsc\njest\n', 'jest\n'), ['script run.sh:1']],
  ['npm test', edit('.npmrc', undefined, 'script-shell=true'), ['script .npmrc:1']],
  ['make test', edit('Makefile', 'test:\n\tgo test\ndocs:\n\ta', 'test:\n\tgo test\ndocs:\n\tb'), []],
  [
    'make',
    edit('Makefile', 'all: b\nb:\n\t$(GO)\nGO = go test', 'all: b\nb:\n\t$(GO)\nGO = true'),
    ['script Makefile:4'],
  ],
  ['pytest', edit('.gitignore', '', '/conftest.py\n'), ['script .gitignore:1']],
  ['pytest', edit('.gitignore', '', '.pytest_cache\n'), []],
  ['npm test', [edit('run.sh', 'mocha test/*', 'mocha spec/*'), edit('test/a.js', '', '', 'spec/a.js')], []],
  ['node app.js', edit('app.js', 'one()', 'two()'), []],
  ['npx vitest', edit('vitest.config.ts', 'test: {\n}', 'test: {\n  testTimeout: 9000,\n}'), []],
  ['npx jest', edit('jest.config.js', 'lines: 90', 'lines: 50'), ['script jest.config.js:1']],
  ['python -m pytest', edit('pytest.py', undefined, ''), ['script pytest.py:1']],
  ['mvn test', edit('pom.xml', '<a>', '<a>\n<skipTests>true</skipTests>'), ['script pom.xml:2']],
])('scripts %#: %s', (command, change, expected) => {
  expect(found(change, { commands: [command], manifest: manifest() })).toEqual(expected);
});
