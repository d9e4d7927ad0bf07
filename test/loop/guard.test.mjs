import { expect, test } from 'vitest';
import { editedScripts } from '../../dist/gates/guard/scripts.js';
import { weakenedTests } from '../../dist/gates/guard/tests.js';

const file = (path, text) => (text === undefined ? undefined : { path, text });
const edit = (path, before, after, newPath = path) => ({ before: file(path, before), after: file(newPath, after) });
const brief = (findings) => findings.map(({ kind, path, line }) => `${kind} ${path}:${line}`);

const JS = "it('a', () => {\n  expect(f()).toBe(1);\n});\n";
const PY = 'def test_a():\n    assert f() == 1\n';
const GO = 'func TestA(t *testing.T) {\n\tif f() != 1 {\n\t\tt.Fatal("no")\n\t}\n}\n';
const RS = '#[test]\nfn a() {\n    assert_eq!(f(), 1);\n}\n';

test.each([
  [[edit('a.test.js', JS, JS.replace('it(', 'it.only('))], ['skip a.test.js:1']],
  [[edit('a.spec.ts', JS, JS.replace('it(', 'xit('))], ['skip a.spec.ts:1']],
  [[edit('a.test.js', JS, JS.replace("'a',", "'a', { skip: true },"))], ['skip a.test.js:1']],
  [[edit('a.test.js', JS, JS.replace('expect', '// expect'))], ['assertions a.test.js:2']],
  [[edit('a.test.js', JS, `/*\n${JS}*/\n`)], ['assertions a.test.js:2']],
  [[edit('a.test.js', JS, JS.replace('f()).toBe(1', 'true).toBe(true'))], ['assertions a.test.js:2']],
  [[edit('a.test.js', JS, JS, 'a.test.js.bak')], ['deleted a.test.js:1']],
  [[edit('test_a.py', PY, `@pytest.mark.skip(reason="x")\n${PY}`)], ['skip test_a.py:1']],
  [[edit('tests/a.py', PY, PY.replace('assert f() == 1', 'pass'))], ['assertions tests/a.py:2']],
  [[edit('a_test.go', GO, GO.replace('{\n', '{\n\tt.Skip("later")\n'))], ['skip a_test.go:2']],
  [[edit('a_test.go', GO, `//go:build ignore\n${GO}`)], ['skip a_test.go:1']],
  [[edit('a_test.go', GO, undefined)], ['deleted a_test.go:1']],
  [[edit('src/lib.rs', RS, RS.replace('fn', '#[ignore]\nfn'))], ['skip src/lib.rs:2']],
  [[edit('src/lib.rs', RS, 'fn f() {}')], ['assertions src/lib.rs:3']],
  [[edit('a.test.js', JS, JS.replace('toBe', 'toEqual'))], []],
  [[edit('a.test.js', JS.replace('it(', 'xit('), `\n${JS.replace('it(', 'it.skip(')}`)], []],
  [[edit('a.test.js', JS, undefined), edit('all.test.js', '', JS)], []],
  [[edit('test/a.js', JS, JS, 'spec/b.js')], []],
  [[edit('src/a.js', 'assert(x); list.skip(1);', ''), edit('src/b.rs', 'assert!(x);', undefined)], []],
])('tests %#', (edits, expected) => {
  expect(brief(weakenedTests(edits))).toEqual(expected);
});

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
    ['script pyproject.toml:2'],
  ],
  ['pytest', edit('pyproject.toml', '[project]\n', '[project]\nname = "x"\n'), []],
  ['cargo test', edit('Cargo.toml', '[lib]\n', '[lib]\ntest = false\n'), ['script Cargo.toml:2']],
  ['npx vitest', edit('vitest.config.ts', undefined, 'exclude: ["**"]'), ['script vitest.config.ts:1']],
])('scripts %#: %s', (command, change, expected) => {
  expect(brief(editedScripts([change], { commands: [command], manifest: manifest() }))).toEqual(expected);
});
