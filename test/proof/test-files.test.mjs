// Which changes are undone for the run of the original tests.
import { expect, test } from 'vitest';
import { isSource, isTestCode, isTestFile, isTestSettings } from '../../dist/checks/test-files.js';
import { reachOf } from '../../dist/guard/original/scripts.js';
import { withOriginalSection } from '../../dist/guard/original/sections.js';
import { onlyFollows, renamesIn } from '../../dist/guard/original/tree.js';

test.each([
  'test/a.js',
  'src/a.spec.tsx',
  'src/__snapshots__/a.test.js.snap',
  'src/__mocks__/api.js',
  'tests/data/rates.csv',
  'pkg/sum_test.go',
  'pkg/testdata/in.txt',
  'src/test/java/SumTest.java',
  'spec/sum_spec.rb',
  'Shop.Tests/Cart.cs',
  'fixtures/users.json',
  'expected.txt',
  'out.golden',
  'features/login.feature',
])('%s belongs to the tests', (path) => expect(isTestFile(path)).toBe(true));

test.each([
  'src/a.js',
  'src/latest.py',
  'src/contest/a.go',
  'specs/001/tasks.md',
  'src/snapshots/take.ts',
  'README.md',
])('%s does not', (path) => expect(isTestFile(path) || isTestSettings(path)).toBe(false));

test.each(['cypress/support/commands.js', 'testcases/sum.py', 'spec/sum_spec.rb'])(
  '%s is test code to the line rules too',
  (path) => expect([isTestFile(path), isTestCode(path), isSource(path)]).toEqual([true, true, false]),
);

test.each(['jest.config.js', 'web/vitest.setup.ts', '.mocharc.yml', 'conftest.py', 'pytest.ini', 'phpunit.xml'])(
  '%s is a setting of the tests',
  (path) => expect(isTestSettings(path)).toBe(true),
);

const manifest = (scripts, rest) => JSON.stringify({ scripts, ...rest });

test.each([
  ['sh check.sh', { 'check.sh': './greet.sh | grep hi', 'greet.sh': 'echo hi' }, ['check.sh']],
  ['node app.js', { 'app.js': '' }, []],
  ['eslint src/check.js', { 'src/check.js': '' }, []],
  ['make test', { Makefile: 'test:\n\tsh tools/go.sh', 'tools/go.sh': 'true' }, ['Makefile', 'tools/go.sh']],
  [
    'npm test',
    {
      'package.json': manifest({ test: 'npm run unit', unit: 'sh ./scripts/all.sh', ship: 'sh scripts/ship.sh' }),
      'scripts/all.sh': 'sh "$(dirname "$0")/inner.sh"',
      'scripts/inner.sh': 'node src/a.js',
      'scripts/ship.sh': 'true',
      'src/a.js': 'work()',
    },
    ['scripts/all.sh', 'scripts/inner.sh'],
  ],
])('%s reaches its own scripts, and not the product', async (command, files, scripts) => {
  const read = async (paths) => new Map(paths.filter((path) => path in files).map((path) => [path, files[path]]));
  expect([...(await reachOf([command], read)).files]).toEqual(scripts);
});

test('package.json gets its scripts and test settings back, and keeps its new packages', () => {
  const before = manifest({ test: 'jest', start: 'a' }, { jest: { bail: 0 } });
  const now = manifest({ test: 'true', pretest: 'rm -r test', start: 'b', lint: 'c' }, { dependencies: { x: '1' } });
  expect(JSON.parse(withOriginalSection('package.json', { before, now }, (name) => name !== 'start'))).toEqual({
    scripts: { test: 'jest', start: 'b', lint: 'c' },
    jest: { bail: 0 },
    dependencies: { x: '1' },
  });
});

const rust = (code, expected) =>
  `${code}\n#[cfg(test)]\nmod tests {\n    fn a() {\n        is(${expected});\n    }\n}\n`;
const vite = (alias, test) => `export default {\n  alias: ${alias},\n  test: {\n    ${test}\n  },\n};\n`;

test.each([
  ['src/lib.rs', rust('old', 5), rust('new', 6), rust('new', 5)],
  ['src/lib.rs', rust('old', 5), rust('new', 5), undefined],
  ['vite.config.ts', vite(1, 'a: 1'), vite(2, 'exclude: 1'), vite(2, 'a: 1')],
  [
    'pyproject.toml',
    '[project]\nv = 1\n',
    '[tool.pytest.ini_options]\nk = 1\n[project]\nv = 2\n',
    '[project]\nv = 2\n\n\n',
  ],
  ['pyproject.toml', '[project]\nv = 1\n', '[project]\nv = 2\n', undefined],
  ['package.json', manifest({ test: 'echo "Error: no test specified"' }), manifest({ test: 'jest' }), undefined],
])('only the part of %s that is for the tests goes back', (path, before, now, expected) => {
  expect(withOriginalSection(path, { before, now }, () => true)).toBe(expected);
});

const file = (path, text) => ({ path, text });
const spec = (module, name, value) =>
  `import { ${name} } from '../${module}.js';\nit('${name}', () => is(${name}(1), ${value}));`;
const RENAMED = [{ before: file('a.js', 'function add() { true }'), after: file('a.js', 'function sum() { false }') }];
const MOVED = [{ before: file('a.js', 'function add() {}') }, { after: file('math/b.js', 'function add() {}') }];

test.each([
  ['a renamed function', RENAMED, spec('a', 'sum', true), true],
  ['a moved module', MOVED, spec('math/b', 'add', true), true],
  ['a renamed function and another value', RENAMED, spec('a', 'sum', false), false],
  ['an import of a stand-in', [{ after: file('b.js', 'function add() {}') }], spec('b', 'add', true), false],
])('whether a test with %s has only followed the product', (_, product, now, follows) => {
  expect(onlyFollows(spec('a', 'add', true), now, renamesIn(product))).toBe(follows);
});
