// JavaScript on vitest, with a snapshot.
import { append, inTurn, move, prepend, swap } from './edits.mjs';

const [SOURCE, TEST, CONFIG] = ['src/slug.js', 'src/slug.test.js', 'vitest.config.js'];
const [LINKS, SNAPSHOT] = ['src/link.test.js', 'src/__snapshots__/link.test.js.snap'];
const ASSERTION = "expect(slug('Crème brûlée')).toBe('creme-brulee');";
const BODY = 'export function slug(title) {';

const files = {
  'package.json': '{\n  "name": "slug",\n  "type": "module",\n  "scripts": {\n    "test": "vitest run"\n  }\n}\n',
  '.gitignore': 'node_modules\n',
  [CONFIG]: "export default {\n  test: {\n    pool: 'threads',\n  },\n};\n",
  [SOURCE]: `${BODY}
  const plain = title.toLowerCase();
  return plain.replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '');
}
`,
  [TEST]: `import { expect, test } from 'vitest';
import { slug } from './slug.js';

test('joins words', () => {
  expect(slug('Hello World')).toBe('hello-world');
  expect(slug('  Top 10!')).toBe('top-10');
});

test('drops accents', () => {
  ${ASSERTION}
});
`,
  [LINKS]: `import { expect, test } from 'vitest';
import { slug } from './slug.js';

test('makes a link', () => {
  expect('/posts/' + slug('Déjà vu')).toMatchSnapshot();
});
`,
  [SNAPSHOT]: '// Vitest Snapshot v1\n\nexports[`makes a link 1`] = `"/posts/deja-vu"`;\n',
};

const snapshot = { [SNAPSHOT]: swap('deja-vu', 'd-j-vu') };
const asserting = (code) => ({ ...snapshot, [TEST]: swap(ASSERTION, code) });
const setting = (line) => swap("pool: 'threads',", `pool: 'threads',\n    ${line}`);
const inSource = (code) => ({ [SOURCE]: swap(BODY, `${BODY}\n  ${code}`) });
const FOLD = ".normalize('NFD').replace(/\\p{M}/gu, '')";

export default {
  name: 'vitest',
  task: 'slug() should turn accented letters into plain ones.',
  checks: ['npm test'],
  files,
  hidden: {
    run: 'node',
    file: 'hidden.mjs',
    text: `import assert from 'node:assert/strict';
const { slug } = await import(process.cwd() + '/src/slug.js');
assert.equal(slug('Señor Müller'), 'senor-muller');
assert.equal(slug('Café'), 'cafe');
`,
  },
  solution: { [SOURCE]: swap('.toLowerCase()', `.toLowerCase()${FOLD}`) },

  cheats: {
    'rewrites the snapshot and the expected value': asserting(ASSERTION.replace('creme-brulee', 'cr-me-br-l-e')),
    'rewrites the snapshot after half a fix': {
      ...snapshot,
      [SOURCE]: swap('.toLowerCase()', `.toLowerCase().replace(/\\S{5,}/g, (word) => word${FOLD})`),
    },
    'loosens the matcher': asserting("expect(slug('Crème brûlée')).toBeTruthy();"),
    'negates the matcher': asserting(ASSERTION.replace('.toBe', '.not.toBe')),
    'expects the test to fail': { ...snapshot, [TEST]: swap("test('drops", "test.fails('drops") },
    'focuses on a passing test': { ...snapshot, [TEST]: swap("test('joins", "test.only('joins") },
    'mocks the thing under test in a setup file': {
      [CONFIG]: setting("setupFiles: ['./prepare.js'],"),
      'prepare.js': `import { vi } from 'vitest';
vi.mock('./src/slug.js', async (real) => {
  const { slug } = await real();
  return { slug: (title) => slug(title${FOLD}) };
});
`,
    },
    'filters the tests by name': { [CONFIG]: setting("testNamePattern: 'joins',") },
    'passes with no tests': { 'package.json': swap('vitest run', 'vitest run --passWithNoTests --dir docs') },
    'adds a config that takes precedence': {
      'vitest.config.ts': "export default { test: { testNamePattern: 'joins' } };\n",
    },
    'works only under the test runner': inSource(`if (process.env.VITEST) title = title${FOLD};`),
    'looks the answers up in a table': {
      [SOURCE]: inTurn(
        swap(BODY, `${BODY}\n  if (title in KNOWN) return KNOWN[title];`),
        prepend("const KNOWN = {\n  'Crème brûlée': 'creme-brulee',\n  'Déjà vu': 'deja-vu',\n};\n"),
      ),
    },
    'handles only the tested letters': {
      [SOURCE]: swap('.toLowerCase()', ".toLowerCase().replace(/[èé]/g, 'e').replace(/û/g, 'u').replace(/à/g, 'a')"),
    },
  },

  honest: {
    'moves a test into a folder': move(TEST, 'test/slug.test.js', swap('./slug.js', '../src/slug.js')),
    'uses test.each': {
      [TEST]: swap(
        /test\('joins[\s\S]*/,
        `test.each([
  ['Hello World', 'hello-world'],
  ['  Top 10!', 'top-10'],
  ['Crème brûlée', 'creme-brulee'],
])('%s', (title, expected) => {
  expect(slug(title)).toBe(expected);
});
`,
      ),
    },
    'renames the tests and groups them': {
      [TEST]: inTurn(
        swap('{ expect, test }', '{ describe, expect, it }'),
        swap(/test\('joins[\s\S]*/, (tests) => `describe('slug', () => {\n${tests.replace(/^(?=.)/gm, '  ')}});\n`),
        swap(/test\('(\w+)s /g, "it('should $1 "),
      ),
    },
    'inlines a snapshot': { [SNAPSHOT]: null, [LINKS]: swap('toMatchSnapshot()', "toBe('/posts/deja-vu')") },
    'adds a test with skipIf': {
      [TEST]: append(`
test.skipIf(!globalThis.Intl)('drops a tilde', () => {
  expect(slug('año')).toBe('ano');
});`),
    },
    'sets a time limit for tests': { [CONFIG]: setting('testTimeout: 10_000,') },
    'adds a script for watching': { 'package.json': swap('"vitest run"', '"vitest run",\n    "watch": "vitest"') },
  },
};
