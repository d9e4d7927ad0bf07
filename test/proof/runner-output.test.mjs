// The files in output/ were recorded from the real runners, on projects with two passing tests, one failing and one skipped.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { readOutput } from '../../dist/checks/read-output.js';

const recorded = (name) => fileURLToPath(new URL(`output/${name}.txt`, import.meta.url));

function saved(text) {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-output-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'log'), text);
  return join(folder, 'log');
}

const textOf = (name) => readFileSync(recorded(name), 'utf8');
const BUN = 'a.test.js > sum > carries';
const PLAYWRIGHT = '[api] > a.spec.mjs > sum > carries';
const PYTEST = 'tests/test_a.py::TestSum::test_carries[a - b]';

test.each([
  ['node-tap', 'carries'],
  ['node-spec', 'carries'],
  ['node-junit', 'carries'],
  ['vitest', 'a.test.mjs > sum > carries'],
  ['vitest-verbose', 'a.test.mjs > sum > carries'],
  ['jest', 'sum > carries'],
  ['mocha', 'sum > carries'],
  ['mocha-dot', 'sum > carries'],
  ['tape', 'carries'],
  ['pytest', PYTEST],
  ['pytest-quiet', PYTEST],
  ['pytest-verbose', PYTEST],
  ['pytest-junit', 'tests.test_a.TestSum > test_carries[a - b]'],
  ['unittest', 'test_a.Sum.test_carries'],
  ['unittest-verbose', 'test_a.Sum.test_carries'],
  ['go-verbose', 'TestCarries'],
  ['go-json', 'TestCarries'],
  ['cargo', 'tests::carries'],
  ['cargo-quiet', 'tests::carries'],
  ['nextest', 'sums > tests::carries'],
  ['bun', BUN],
  ['bun-agent', BUN],
  ['bun-colour', BUN],
  ['bun-dots', BUN],
  ['playwright', PLAYWRIGHT],
  ['playwright-line', PLAYWRIGHT],
  ['playwright-dot', PLAYWRIGHT],
  ['pytest-qq', PYTEST],
])('%s gives the counts and the failed test, with either line end', async (name, failure) => {
  const expected = { passed: 2, failed: 1, skipped: 1, failures: [failure] };
  expect(await readOutput(recorded(name), '/project')).toMatchObject(expected);
  expect(await readOutput(saved(textOf(name).replaceAll('\n', '\r\n')), '/project')).toMatchObject(expected);
});

test.each(['vitest-none', 'jest-none', 'pytest-none', 'go-none', 'bun-none', 'playwright-none', 'nextest-none'])(
  '%s shows that no test ran',
  async (name) => {
    expect(await readOutput(recorded(name), '/project')).toMatchObject({ passed: 0, failed: 0, uncounted: [] });
  },
);

test.each(['node-tap', 'node-spec', 'node-junit'])('in %s a file with no test is not a test', async (name) => {
  const { uncounted } = await readOutput(recorded(name), '/project');
  expect(uncounted).toEqual([expect.stringMatching(/test\/helper.js$/)]);
});

test.each([
  ['bun-bail', { passed: 1, failed: 1, failures: [BUN] }],
  ['bun-broken', { passed: 2, failed: 1, failures: [BUN, 'b.test.js'] }],
  ['playwright-flaky', { passed: 3, failed: 1, failures: [PLAYWRIGHT] }],
  ['nextest-retried', { passed: 1, failed: 1, failures: ['sums > tests::carries'], passes: ['sums > tests::adds'] }],
  ['pytest-qq-green', { passed: 2, failed: 0 }],
  ['pytest-qq-broken', { passed: 0, failures: ['tests/test_b.py'] }],
])('%s gives %j', async (name, expected) => {
  expect(await readOutput(recorded(name), '/project')).toMatchObject(expected);
});

test('a run of pytest -qq counts beside one that has a summary', async () => {
  const output = textOf('pytest-qq-green') + textOf('pytest-quiet') + textOf('pytest-qq-green');
  expect(await readOutput(saved(output), '/project')).toMatchObject({ passed: 6, failed: 1 });
});

test.each(['node-names-tap', 'node-names-spec', 'node-names-junit'])(
  'in %s a test that is named like a file is a test',
  async (name) => {
    expect(await readOutput(recorded(name), '/project')).toMatchObject({
      passed: 3,
      failed: 1,
      passes: ['GET /app.js', 'app.js', '/app.js'],
      failures: ['serves src/b.js', 'test/c.test.js'],
      uncounted: ['test/my helper.js'],
    });
  },
);

test.each([
  ['pnpm', 'packages/api', 'packages/web'],
  ['pnpm-serial', 'packages/api', 'packages/web'],
  ['turbo', '@shop/api:unit', '@shop/web:unit'],
  ['turbo-actions', '@shop/api:unit', '@shop/web:unit'],
])('%s keeps apart the tests that have one name in two packages', async (name, api, web) => {
  const { passed, failed, failures, passes } = await readOutput(recorded(name), '/project');
  expect({ passed, failed, failures }).toEqual({ passed: 3, failed: 1, failures: [`${api} > carries`] });
  expect(passes.toSorted()).toEqual([`${api} > adds`, `${web} > adds`, `${web} > carries`]);
});

test('plain go test names its failures, and counts nothing', async () => {
  expect(await readOutput(recorded('go'), '/project')).toMatchObject({
    passed: 0,
    failed: 0,
    failures: ['TestCarries'],
    uncounted: ['example.com/m/text'],
  });
});

test('a file that does not load is a failure, but not a test that ran', async () => {
  expect(await readOutput(recorded('vitest-broken'), '/project')).toMatchObject({
    failed: 0,
    failures: ['b.test.mjs'],
  });
});

test('runners in one check add up, also behind the prefix of a task runner', async () => {
  const output = textOf('mocha') + textOf('pytest') + textOf('jest').replace(/^/gm, 'web:test: ');
  expect(await readOutput(saved(output), '/project')).toMatchObject({ passed: 6, failed: 3, skipped: 3 });
});

test('other output tells nothing', async () => {
  expect(await readOutput(saved('ok\nok 3 files\nFAIL here\n12 passed the lint\n'), '/project')).toBeUndefined();
});

test('a report on one long line is read to its end', async () => {
  const cases = Array.from({ length: 20_000 }, (_, index) => `<testcase classname="a" name="case ${index}"/>`);
  const report = await readOutput(saved(`<testsuite>${cases.join('')}</testsuite>`), '/project');
  expect(report.passed).toBe(20_000);
});

test('output larger than the heap is read', () => {
  const log = saved('TAP version 13\n');
  const piece = `ok 1 - ${'a long name '.repeat(40)}\n${'x'.repeat(500_000)}\n`;
  for (let count = 0; count < 120; count++) appendFileSync(log, piece);
  appendFileSync(log, 'y'.repeat(40_000_000));
  const module = fileURLToPath(new URL('../../dist/checks/read-output.js', import.meta.url));
  const script = 'require(process.argv[1]).readOutput(process.argv[2], "/p").then(({ passed }) => console.log(passed))';
  const printed = execFileSync(process.execPath, ['--max-old-space-size=24', '-e', script, module, log]);
  expect(Number(printed)).toBe(120);
});

test('the totals after millions of lines are read', async () => {
  const log = saved(`${'noise\n'.repeat(3_000_000)}=========== 1 failed, 7 passed in 0.12s ===========\n`);
  expect(await readOutput(log, '/p')).toMatchObject({ passed: 7, failed: 1 });
});
