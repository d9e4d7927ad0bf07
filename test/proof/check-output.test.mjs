// A failure that is buried in a long log, as real test runners and compilers word it.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { excerptOfLog } from '../../dist/checks/excerpt.js';
import { needs } from '../support/needs.mjs';
import { runForPeak } from '../support/peak-memory.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';

const NOISE = 'copied one more asset to the output folder\n';
const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

async function excerptOf(log, from) {
  const excerpt = await excerptOfLog(join(folderWith({ log }), 'log'), from);
  expect(Buffer.byteLength(excerpt)).toBeLessThanOrEqual(4000);
  return excerpt;
}

const tool = (path) => join(ROOT, 'tools/node_modules', path);
const suite = (failure) =>
  times(200, (n) => (n === 100 ? `test('adds', () => ${failure});` : `test('an Error ${n} FAILED', () => {});`));
const NODE_TEST = {
  'a.test.js': `const { test } = require('node:test');\n${suite("require('assert').strictEqual(2 - 3, 5)")}`,
};
const nodeTest = (reporter) => () => [process.execPath, '--test', `--test-reporter=${reporter}`];
const CARGO = '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n[lib]\npath = "a.rs"\n';

test.each([
  ['node:test as TAP', NODE_TEST, nodeTest('tap'), /not ok \d+ - adds.*-1 !== 5/s],
  ['node:test', NODE_TEST, nodeTest('spec'), /✖ adds.*-1 !== 5.*a\.test\.js:102/s],
  [
    'vitest',
    { 'a.test.js': suite('expect(2 - 3).toBe(5)') },
    () => [process.execPath, tool('vitest/vitest.mjs'), 'run', '--globals', '--reporter=verbose', '--color'],
    /adds.*expected -1 to be 5.*a\.test\.js:101/s,
  ],
  [
    'tsc',
    { 'a.ts': 'const a: number = "x";' },
    () => [process.execPath, tool('typescript/bin/tsc'), '--noEmit', '--pretty', '--lib', 'es5', 'a.ts'],
    /a\.ts:1:7 - error TS2322: Type 'string'/,
  ],
  [
    'pytest',
    {
      'test_a.py': times(
        200,
        (n) => `def test_${'abc'.repeat(n % 30)}_${n}():\n    assert ${n % 5 ? 5 : '2 - 3'} == 5`,
      ),
    },
    () => [needs('pytest'), '-v'],
    /test__0 .*E +assert \(2 - 3\) == 5.*test_a\.py:2/s,
  ],
  [
    'cargo test',
    {
      'Cargo.toml': CARGO,
      'a.rs': times(200, (n) => `#[test] fn t${n}() { assert_eq!(${n === 100 ? '2 - 3' : 5}, 5); }`),
    },
    () => [needs('cargo'), 'test', '--offline'],
    /'t100'.* panicked at a\.rs:101.*left: -1/s,
  ],
  [
    'cargo build',
    { 'Cargo.toml': CARGO, 'a.rs': `${times(60, (n) => `fn f${n}() { let x = 1; }`)}\npub fn g() -> i32 { "x" }` },
    () => [needs('cargo'), 'build', '--offline'],
    /error\[E0308\]: mismatched types\s+--> a\.rs:61/,
  ],
])('a failure of %s is picked out', async (_, files, command, expected) => {
  const [program, ...args] = command();
  const { stdout, stderr } = spawnSync(program, args, { cwd: folderWith(files), encoding: 'utf8' });
  const excerpt = await excerptOf(`${NOISE.repeat(5000)}${stdout}${stderr}${NOISE.repeat(5000)}The end`);
  expect(excerpt).toMatch(expected);
  expect(excerpt).toMatch(/The end$/);
  expect(excerpt).not.toContain('\x1b');
});

test('short output, and output whose failure is near its end, is shown unbroken', async () => {
  expect(await excerptOf('a\nnot ok 1\n\nb\n')).toBe('a\nnot ok 1\n\nb');
  expect(await excerptOf(`${NOISE.repeat(900)}not ok 1\n${NOISE.repeat(60)}`)).not.toContain('…');
});

test('errors that passing tests log, and one failure repeated, do not crowd out another failure', async () => {
  const logged = times(3000, (n) => `Error: retry ${n.toString(36)}\nok ${n}\nnot ok ${n} - later # TODO`);
  const repeated = times(3000, (n) => `FAIL case ${n}\nok ${n}`);
  const excerpt = await excerptOf(`${logged}\n${repeated}\nnot ok 9 - the other one\n${NOISE.repeat(900)}`);
  expect(excerpt).toMatch(/FAIL case 0.*the other one/s);
});

test("an earlier check's output in the same log is left out", async () => {
  const earlier = 'not ok 1 - earlier\n';
  const excerpt = await excerptOf(`${earlier}TypeError: later\n${NOISE.repeat(900)}`, earlier.length);
  expect(excerpt).toMatch(/^TypeError: later/);
});

test.each([-30, -12, -1, 0, 1])('a failure %i bytes from where two reads meet is whole', async (offset) => {
  const log = `${'x'.repeat(2 ** 20 + offset - 1)}\nnot ok 1 - 加法\r\n  got -1\r\n${NOISE.repeat(900)}`;
  expect(await excerptOf(log)).toContain('not ok 1 - 加法\n  got -1\n');
});

test('memory does not grow with the log', async () => {
  const file = join(folderWith({}), 'log');
  const block = NOISE.repeat(250_000);
  for (let count = 0; count < 30; count++) appendFileSync(file, count === 15 ? `not ok 7 - buried\n${block}` : block);
  const script = `require('./dist/checks/excerpt.js').excerptOfLog(${JSON.stringify(file)})
    .then((text) => console.log(JSON.stringify({ text, kilobytes: process.resourceUsage().maxRSS })))`;
  const { text, kilobytes } = JSON.parse(runForPeak(['-e', script], { cwd: ROOT }));
  expect(text).toMatch(/^not ok 7 - buried/);
  expect(kilobytes * 1024).toBeLessThan((30 * block.length) / 2);
});

test('a failure in the middle of a check reaches the agent', async () => {
  const check = `const noise = ${JSON.stringify(NOISE)}.repeat(5000);
    console.log(noise + 'not ok 7 - buried\\n' + noise); process.exitCode = 1;`;
  const box = await project({ fakeHost: true, files: { 'check.js': check }, script: [COMPLETE, 'Two.'] });
  await box.ralph('run', 'Build it', '--verify', 'node check.js', '--max-iterations', '2');
  expect(box.told()[1]).toContain('not ok 7 - buried');
});
