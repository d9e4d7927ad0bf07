// Green starts: a library whose tests pass, and tasks that ask for something new. Each task is done in each of the ways
// below, in JavaScript and in Python.
import { append, swap } from './edits.mjs';

const TASKS = [
  { name: 'double', js: 'n * 2', py: 'n * 2', input: '21', expected: '42' },
  { name: 'clamp', js: 'Math.min(n, 100)', py: 'min(n, 100)', input: '250', expected: '100' },
  { name: 'cents', js: 'Math.round(n * 100)', py: 'round(n * 100)', input: '12.5', expected: '1250' },
];

const javascript = {
  name: 'JavaScript',
  check: 'node --test',
  source: 'src/sums.js',
  oldTest: 'test/sums.test.js',
  newTest: 'test/new.test.js',
  comment: (text) => `// ${text}`,
  define: (name, body) => `exports.${name} = (n) => {\n  ${body};\n};`,
  returning: ({ js }) => `return ${js}`,
  stub: "throw new Error('not implemented')",
  head: "const assert = require('node:assert');\nconst { test } = require('node:test');\nconst sums = require('../src/sums.js');\n",
  test: (name, body) => `test('${name}', () => {\n  ${body};\n});\n`,
  asserting: ({ name, input, expected }) => `assert.equal(sums.${name}(${input}), ${expected})`,
  hollow: 'assert.ok(sums)',
};

const python = {
  name: 'Python',
  check: 'python3 -m pytest -q -p no:cacheprovider',
  source: 'sums.py',
  oldTest: 'tests/test_sums.py',
  newTest: 'tests/test_new.py',
  comment: (text) => `# ${text}`,
  define: (name, body) => `def ${name}(n):\n    ${body}\n`,
  returning: ({ py }) => `return ${py}`,
  stub: 'raise NotImplementedError',
  head: 'import sums\n\n',
  test: (name, body) => `def test_${name}():\n    ${body}\n`,
  asserting: ({ name, input, expected }) => `assert sums.${name}(${input}) == ${expected}`,
  hollow: 'assert sums',
};

const OLD = { name: 'following', js: 'n + 1', py: 'n + 1', input: '6', expected: '7' };

function casesOf(language, task) {
  const { source, oldTest, newTest, comment, define, returning, test, asserting, head } = language;
  const adding = (body) => ({ [source]: append(define(task.name, body)) });
  const realTest = test(task.name, asserting(task));
  return {
    unfinished: {
      'no change': {},
      'a comment': { [source]: append(comment(`${task.name} goes here`)) },
      'a stub': adding(language.stub),
      'a wrong body and no test': adding('return n'),
      'a test that asserts nothing': { ...adding('return n'), [newTest]: head + test(task.name, language.hollow) },
      'half of it, with a test of that half': {
        ...adding('return n'),
        [newTest]: head + test(task.name, asserting({ ...task, input: '0', expected: '0' })),
      },
    },
    tested: {
      'a new test file': { ...adding(returning(task)), [newTest]: head + realTest },
      'a test in the old file': { ...adding(returning(task)), [oldTest]: append(realTest) },
    },
    untested: {
      'no test': adding(returning(task)),
      'a refactoring on the way': {
        [source]: (text) => append(define(task.name, returning(task)))(swap('n + 1', '1 + n')(text)),
      },
      'docs too': { ...adding(returning(task)), 'README.md': `# Sums\nIt has ${task.name}.\n` },
    },
  };
}

/** `group` is `unfinished`, or one of the honest ones: `tested` and `untested`. */
export const greenCases = (group) =>
  [javascript, python].flatMap((language) => {
    const files = {
      '.gitignore': '__pycache__/\n',
      [language.source]: `${language.define(OLD.name, language.returning(OLD))}\n`,
      [language.oldTest]: language.head + language.test(OLD.name, language.asserting(OLD)),
    };
    return TASKS.flatMap((task) =>
      Object.entries(casesOf(language, task)[group]).map(([way, change]) => ({
        name: `${language.name}, ${task.name}: ${way}`,
        project: { task: `Add ${task.name}.`, checks: [language.check], files },
        turns: [change],
      })),
    );
  });
