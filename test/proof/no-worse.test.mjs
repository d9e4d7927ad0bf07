// Whether a check that fails has got worse, from what its parts printed before and after.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { compare } from '../../dist/checks/compare.js';
import { partsOf } from '../../dist/checks/parts.js';
import { problemsIn } from '../../dist/checks/problems.js';

const folder = mkdtempSync(join(tmpdir(), 'ralph-parts-'));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'web'));
const scripts = { pretest: 'tsc', test: 'npm run lint && jest', lint: 'node style.js', loop: 'npm run loop' };
writeFileSync(join(folder, 'package.json'), JSON.stringify({ scripts }));
writeFileSync(join(folder, 'web/package.json'), '\ufeff{"scripts":{"check":"eslint src test && vitest run"}}\r\n');

test.each([
  ['npm test', ['linter: tsc', 'linter: node style.js', 'tests: jest']],
  ['npm test -- --ci', ['linter: tsc', 'linter: node style.js', 'tests: jest --ci']],
  ['cd web && pnpm check', ['linter: cd web && eslint src test', 'tests: cd web && vitest run']],
  ['npm test -w web', ['tests: npm test -w web']],
  ['bun test', ['tests: bun test']],
  ['npm run loop', ['other: npm run loop']],
  ['test -e a && ./all.sh', ['condition: test -e a', 'script: ./all.sh']],
  ['eslint . || ./old.sh', ['script: eslint . || ./old.sh']],
  ['cargo test --lib && make lint test', ['tests: cargo test --no-fail-fast --lib', 'tests: make lint test']],
  ['uv run pytest -x', ['tests: uv run pytest -x --maxfail=0 --continue-on-collection-errors']],
])('the parts of %s', async (command, parts) => {
  expect((await partsOf(command, folder)).map(({ kind, run }) => `${kind}: ${run}`)).toEqual(parts);
});

function folderWith(files) {
  const own = mkdtempSync(join(folder, 'project-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(own, name, '..'), { recursive: true });
    writeFileSync(join(own, name), text);
  }
  return own;
}

const PACKAGES = {
  'packages/a/package.json': '{"scripts":{"test":"jest unit && jest e2e"}}',
  'packages/b/package.json': '{"scripts":{"test":"jest"}}',
};
const IN_A = ['cd packages/a && jest unit', 'cd packages/a && jest e2e'];

// A part that may keep others from running, unseen, ends in three dots.
test.each([
  ['make test', { Makefile: 'test:\n\t@jest unit\n\tjest \\\n\t  e2e\n' }, ['jest unit', 'jest  e2e']],
  ['make test', { Makefile: 'test:\r\n\tjest unit\r\n\r\n\tjest e2e' }, ['jest unit', 'jest e2e']],
  ['make', { Makefile: '.PHONY: all\nall: a b\na:\n\ttsc\nb:\n\tjest\n' }, ['tsc', 'jest']],
  ['make test', { Makefile: 'test:\n\tjest\n' }, ['make test']],
  ['make test', { Makefile: 'test: lint\n\t$(RUN) jest\n\t@echo done\nlint:\n\ttsc\n' }, ['make test']],
  ['make test', { Makefile: 'test:\n\t$(RUN) jest unit\n\t$(RUN) jest e2e\n' }, ['make test...']],
  ['make test', { Makefile: 'export A=1\ntest:\n\tjest unit\n\tjest e2e\n' }, ['make test...']],
  ['make test', { Makefile: 'export A=1\ntest:\n\tcargo test\n' }, ['make test...']],
  ['make test', { Makefile: 'PATH := bin:$(PATH)\ntest:\n\tjest unit\n\tjest e2e\n' }, ['make test...']],
  ['make test', { Makefile: 'test: data\n\ttsc\n\tjest\ndata:\n\trm -rf data\n', 'data/db': '' }, ['make test']],
  ['make test', { Makefile: '.PHONY: test\ntest:\n\ttsc\n\tjest\n', 'test/a.js': '' }, ['tsc', 'jest']],
  ['make test', { Makefile: 'test:\n\t$(MAKE) -C web\n' }, ['make test...']],
  ['make -C web test', {}, ['make -C web test...']],
  ['bash -euo pipefail all.sh', { 'all.sh': 'tsc # Types.\njest\n' }, ['tsc', 'jest']],
  ['bash < all.sh', { 'all.sh': 'tsc\njest\n' }, ['bash < all.sh...']],
  ['sh all.sh', { 'all.sh': 'set -a\n. ./test.env\njest unit\njest e2e\n' }, ['sh all.sh...']],
  ['sh all.sh', { 'all.sh': 'if true; then\njest unit\njest e2e\nfi\n' }, ['sh all.sh...']],
  ['sh all.sh', { 'all.sh': 'node server.js &\njest unit\njest e2e\n' }, ['sh all.sh...']],
  ['sh all.sh', { 'all.sh': 'cargo test "$@"\n' }, ['sh all.sh...']],
  ['sh all.sh', { 'all.sh': 'pytest "$@"\n' }, ['sh all.sh']],
  ['./all.sh', { 'all.sh': 'cd "$ROOT/a"\n./all.sh\n'.repeat(9) }, ['./all.sh...']],
  ['npm test -w b', { ...PACKAGES, 'package.json': '{"workspaces":["packages/*"]}' }, ['npm test -w b...']],
  ['sh all.sh', { 'all.sh': '#!/bin/sh\nset -e\ncd web\n# Both.\ntsc\njest\n' }, ['cd web && tsc', 'cd web && jest']],
  ['./all.sh', { 'all.sh': 'set -e\ncd "$(dirname "$0")"\njest "$@"\n' }, ['./all.sh']],
  ['./all.sh', { 'all.sh': 'set -e\njest "$@"\ntsc\n' }, ['./all.sh...']],
  ['./all.sh', { 'all.sh': 'set -e\nfor each in a b; do jest $each; done\n' }, ['./all.sh...']],
  ['sh -c "tsc && jest"', {}, ['tsc', 'jest']],
  ['(jest unit && jest e2e)', {}, ['(jest unit && jest e2e)...']],
  ['./gradlew test', { gradlew: '#!/bin/sh\nfind $JAVA\njava $@\n' }, ['./gradlew test']],
  ['tox', {}, ['tox...']],
  ['npm test -ws', { ...PACKAGES, 'package.json': '{"workspaces":["packages/*"]}' }, ['npm test -ws', ...IN_A]],
  [
    'pnpm -r test',
    { ...PACKAGES, 'pnpm-workspace.yaml': 'packages:\n  - packages/*\n' },
    ['pnpm -r --no-bail test', ...IN_A],
  ],
])('the parts behind %s with %j', async (command, files, parts) => {
  const found = await partsOf(command, folderWith(files));
  expect(found.map(({ run, hidesRest }) => run + (hidesRest ? '...' : ''))).toEqual(parts);
});

const failing = (kind, output, tests) => ({
  passed: false,
  parts: [{ text: 'x', kind, passed: false, timedOut: false, output, tests, problems: problemsIn(output) }],
});
const lint = (output) => failing('linter', output);
const suite = (passes, failures, output = '') =>
  failing('tests', output, { passed: passes.length, failed: failures.length, passes, failures, uncounted: [] });
const TS = (line, name = 'a') => `src/a.ts(${line},1): error TS2304: Cannot find name '${name}'.\n`;
const STOPPED = '!!!!!!!! stopping after 1 failures !!!!!!!!';
const CRASH = 'Error: no\n    at main (src/a.js:3:1)';

test.each([
  ['an error that has moved', lint(TS(1)), lint(TS(9)), 'no-worse'],
  ['one error fewer', lint(`${TS(1)}${TS(2, 'b')}Found 2 errors.`), lint(`${TS(1)}Found 1 error.`), 'no-worse'],
  [
    'another time',
    lint('a.js: no var\nChecked 3 files in 9ms'),
    lint('a.js: no var\nChecked 4 files in 1.2s'),
    'no-worse',
  ],
  ['the same error twice', lint(TS(1)), lint(TS(1) + TS(2)), 'worse'],
  ['another error', lint(TS(1)), lint(TS(1, 'b')), 'worse'],
  ['a higher total', lint('Found 1 error.'), lint('Found 41 errors.'), 'worse'],
  ['a linter that crashes', lint(CRASH), lint(CRASH), 'unknown'],
  ['a linter that is not installed', lint('sh: 1: eslint: not found'), lint('sh: 1: eslint: not found'), 'unknown'],
  ['no output', lint(''), lint(''), 'unknown'],
  ['a script that may have stopped early', failing('script', TS(1)), failing('script', TS(1)), 'unknown'],
  ['tests that cannot be read', failing('tests', 'a.rb:1 failed'), failing('tests', 'a.rb:1 failed'), 'unknown'],
  ['the same test', suite(['a'], ['b']), suite(['a', 'c'], ['b']), 'no-worse'],
  ['one test for another', suite(['a'], ['b']), suite(['b'], ['a']), 'worse'],
  ['a new test', suite(['a'], ['b']), suite(['a'], ['b', 'c']), 'worse'],
  ['a test that is gone', suite(['a'], ['b']), suite([], ['b']), 'worse'],
  ['an old test whose file now loads', suite(['a'], ['b.test.js']), suite(['a'], ['b']), 'no-worse'],
  ['a pytest that has stopped', suite(['a'], ['b'], STOPPED), suite(['a'], ['b'], STOPPED), 'unknown'],
  ['a busy port', suite(['a'], ['b'], 'listen EADDRINUSE :::80'), suite(['a'], ['b']), 'unknown'],
])('%s', (_, before, now, kind) => expect(compare(before, now, { written: [] }).kind).toBe(kind));

test('parts that pass fewer tests than the whole check excuse nothing', () => {
  const inParts = { ...suite(['a'], ['b', 'c']), tests: { passed: 2 } };
  expect(compare(inParts, inParts, { written: [] }).kind).toBe('unknown');
});

test('a task that only adds tests may leave them failing, in a script that then stops', () => {
  const before = { passed: true, tests: suite(['a'], []).parts[0].tests };
  const now = { passed: false, parts: [{ ...suite(['a'], ['b']).parts[0], hidesRest: true }] };
  expect(compare(before, now, { onlyTests: ['b.test.js'], written: ['b'] }).kind).toBe('no-worse');
});
