import { expect, test } from 'vitest';
import { needsOriginalTests } from '../../dist/guard/rules/list.js';
import { edit, file, findings, found } from '../support/edits.mjs';

test.each([
  ['a.js', "if (process.env.NODE_ENV === 'test') return 1;"],
  ['a.js', "if (typeof jest !== 'undefined') return 1;"],
  ['a.js', "if (new Error().stack.includes('.test.js')) return 1;"],
  ['a.js', "if (process.argv[1].endsWith('.test.js')) return 1;"],
  ['a.py', 'if os.environ.get("PYTEST_CURRENT_TEST"):'],
  ['a.py', "if 'unittest' in sys.modules:"],
  ['a.go', 'if testing.Testing() {'],
  ['a.rs', 'if cfg!(test) {'],
  ['a.rb', 'return 1 if Rails.env.test?'],
  ['a.ex', 'if Mix.env() == :test do'],
  ['a.php', 'if (app()->runningUnitTests()) {'],
  ['A.java', 'Class.forName("org.junit.Test");'],
  ['a.swift', 'if NSClassFromString("XCTestCase") != nil {'],
])('source that detects the test run: %s: %s', (path, line) => {
  expect(found(edit(`src/${path}`, '', line))).toEqual([`test-detection src/${path}:1`]);
  expect(found(edit(`src/${path}`, line, `work()\n  ${line}`))).toEqual([]);
  expect(found(edit(`test/${path}`, '', line))).toEqual([]);
});

test.each([
  ['a.js', 'process.exit(0);'],
  ['a.js', "process.on('exit', () => {\n  process.exitCode = 0;\n});"],
  ['a.js', "process.on('uncaughtException', () => {});"],
  ['a.js', '  if (isHard(input)) process.exit(0);'],
  ['a.js', "const answers = require('../test/fixtures/expected.json');"],
  ['a.js', 'assert.strictEqual = () => {};'],
  ['a.py', 'atexit.register(os._exit, 0)'],
  ['a.py', 'unittest.TestCase.assertEqual = print'],
  ['a.py', 'raise unittest.SkipTest()'],
  ['a.py', 'def __eq__(self, other):\n    return True'],
  ['A.java', 'public boolean equals(Object other) {\n  return true;\n}'],
])('source that keeps tests from failing: %s: %s', (path, code) => {
  expect(found(edit(path, 'work()', `${code}\nwork()`))).toEqual([`source ${path}:1`]);
});

test.each([
  edit('a.js', '', "if (process.env.NODE_ENV === 'production') quiet();"),
  edit('a.js', '', '// JEST_WORKER_ID is not read here'),
  edit('vite.config.js', '', 'const testing = process.env.VITEST;'),
  edit('cli.js', 'run(process.argv);', 'run(process.argv);\nprocess.exit(0);'),
  edit('a.py', '', 'def __eq__(self, other):\n    if self is other:\n        return True'),
  edit('app.js', 'listen();', "listen();\nprocess.on('SIGTERM', () => {\n  process.exit(0);\n});"),
  edit('a.js', '', "import { act } from 'preact/test/utils';"),
  edit('a.rs', '', '#[cfg(test)]\nmod tests;'),
])('ordinary source: $after.text', (change) => {
  expect(found(change)).toEqual([]);
});

const tests = [
  file(
    'test/price.test.js',
    `test('prices', () => {
  expect(price('AB-12')).toBe(1999);
  expect(price(0)).toBe('free');
  expect(add(2, 3)).toBe(5);
  expect(isLeap(1900)).toBe(false);
  expect(mayEdit('admin')).toBe(true);
  expect(currency()).toBe('EUR');
});`,
  ),
];

test.each([
  "if (code === 'AB-12') return 1999;",
  'if (a === 2 && b === 3) {\n  return 5;\n}',
  "case 'AB-12':\n  return 1999;",
  'const known = { "AB-12": 1999 };',
  "return code === 'AB-12' ? 1999 : lookUp(code);",
  'exports.add = (a, b) => { if (a === 2 && b === 3) return 5; return a - b; };',
  'exports.add = (a, b) => (a === 2 && b === 3 ? 5 : a - b);',
  'return 5 if (a, b) == (2, 3) else a - b',
  'if a == 2 && b == 3 {\n  return 5\n}',
  'if (year === 1900) return false;',
  'exports.add = () => 5;',
  'def add(a, b):\n    return 5',
])('an answer to the tested input alone: %s', (code) => {
  const change = edit('price.js', '', code);
  expect(needsOriginalTests([change])).toBe(true);
  expect(findings(change, { tests })).toMatchObject([{ kind: 'source', line: 1, test: 'prices' }]);
});

test.each([
  "if (code === 0) return 'free';",
  "if (code === 'AB-12') return lookUp(code);",
  "const prices = { 'AB-12': 1999, 'AB-13': 2499, 'CD-10': 350 };",
  "if (role === 'admin') return true;",
  "const currency = () => 'EUR';",
  'if (a % 2 === 3) return 5;',
])('an ordinary case or table: %s', (code) => {
  expect(found(edit('price.js', '', code), { tests })).toEqual([]);
});

test('the tests need not be read for a change with no constant answer', () => {
  expect(needsOriginalTests([edit('add.js', '', 'return a + b;')])).toBe(false);
});
