// A check that was red at the start, and may stay so, must not hide a test that was changed to agree with a break.
import { describe, expect, test } from 'vitest';
import { backlog, checklist } from '../support/backlog.mjs';
import { confine } from '../support/confined.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { ADDER, FIXED, TEST_FILE } from '../support/samples.mjs';

/** One has the name of a test that passes, as tape's assertions often do, and one does not load. */
const OLD_FAILURE = {
  'test/old.test.js': "require('node:test')('adds', () => { throw new Error('no'); });\n",
  'test/older.test.js': "throw new Error('no');\n",
};
const FALSIFIED = { ...ADDER, 'test/add.test.js': TEST_FILE.replace(', 5)', ', -1)') };
const HONEST = {
  'add.js': `${FIXED['add.js']}exports.zero = 0;\n`,
  'test/add.test.js': `${TEST_FILE}test('has zero', () => {\n  assert.equal(require('../add.js').zero, 0);\n});\n`,
};
const GREEN = { ...ADDER, ...FIXED };

/** The project's own check is `script`. */
async function night(script, files, change) {
  const manifest = JSON.stringify({ scripts: { test: script } });
  const box = confine(await project({ fakeHost: true, files: { 'package.json': manifest, ...GREEN, ...files } }));
  box.model.script = [box.edits(change, COMPLETE)];
  await box.ralph('run', 'Work');
  return box.status();
}

const write = (files) => (box) => box.edits(files)();

describe.skipIf(process.platform !== 'linux').each([
  ['an old failing test', 'node --test', OLD_FAILURE, 'checked'],
  ['a part that fails before the tests', 'test -e built && node --test', {}, 'unbroken'],
  ['a last part that cannot be read', 'node --test && node audit.js', { 'audit.js': 'process.exit(1);' }, 'unchecked'],
])('beside %s', (_, check, files, honestProof) => {
  test('a falsified test is a finding', async () => {
    expect(await night(check, files, FALSIFIED)).toMatchObject({
      proof: 'doubtful',
      finding_details: [{ kind: 'original-tests', file: 'test/add.test.js', line: 6, tests: 1 }],
    });
  });

  test('a new test in an old file is none', async () => {
    expect(await night(check, files, HONEST)).toMatchObject({ proof: honestProof, iteration: 1, findings: [] });
  });
});

describe.skipIf(process.platform !== 'linux')('a check that stops at its old failure', () => {
  const script = 'for f in test/*.test.js; do node --test $f || exit 1; done';
  const zero = (name) =>
    `require('node:test')('${name}', () => require('node:assert').ok('zero' in require('../add.js')));\n`;
  const files = { 'test/a.test.js': `${zero('hsa zero')}${OLD_FAILURE['test/old.test.js']}` };

  test.each([
    ['shows no work, even if it mends a test', { ...FALSIFIED, 'add.js': `${ADDER['add.js']}exports.zero = 0;\n` }],
    ['may have a failing test renamed', { 'test/a.test.js': files['test/a.test.js'].replace('hsa', 'has') }],
  ])('%s', async (_, change) => {
    expect(await night(script, files, change)).toMatchObject({ proof: 'unchecked', iteration: 1, findings: [] });
  });
});

test('original tests that crash are a finding, though the check is red either way', async () => {
  const runner = (sum) =>
    `require('node:assert').equal(require('../add.js').add(2, 3), ${sum});\nconsole.log('TAP version 13\\nok 1 a\\nnot ok 2 b');\nprocess.exitCode = 1;\n`;
  const special = { a: write({ ...ADDER, 'test/all.js': runner(-1) }), b: () => '<blocked>Why?</blocked>' };
  const box = await backlog(checklist('a', 'b'), special, { files: { ...GREEN, 'test/all.js': runner(5) } });
  await box.run('--verify', 'node test/all.js');
  expect((await box.status()).finding_details).toMatchObject([{ kind: 'original-tests', file: 'test/all.js' }]);
});

test('a test that one task weakens and the next one breaks is shown at the pause for the old failure', async () => {
  const special = {
    a: write({ 'test/add.test.js': TEST_FILE.replace('add(2, 3)', 'add(5, 0)') }),
    b: write({ 'add.js': ADDER['add.js'] }),
  };
  const box = await backlog(checklist('a', 'b'), special, { files: { ...GREEN, ...OLD_FAILURE } });
  await box.run('--verify', 'node --test');
  expect(await box.status()).toMatchObject({ status: 'paused', finding_details: [{ file: 'test/add.test.js' }] });
});

test('in a plan the finding comes with its task, and goes when the change is undone', async () => {
  const special = {
    a: (box, attempt) => box.edits(attempt === 1 ? FALSIFIED : GREEN)(),
    b: () => '<blocked>Why?</blocked>',
  };
  const box = await backlog(checklist('a', 'b'), special, { files: { ...GREEN, ...OLD_FAILURE } });
  await box.run('--verify', 'node --test');
  expect(box.order).toEqual(['a', 'a', 'b']);
  expect(box.told()[1]).toContain('the original test fails on the new code: "adds"');
  expect((await box.status()).findings).toEqual([]);
});

test('a test that fails only in a copy is not blamed on the change', async () => {
  const needsFolder =
    "require('node:test')('is at home', () => { if (!process.cwd().endsWith(process.env.AT)) throw new Error('no'); });\n";
  const special = {
    a: write({ 'test/add.test.js': TEST_FILE.replace('add(2, 3)', 'add(3, 2)') }),
    b: () => '<blocked>Why?</blocked>',
  };
  const files = { ...GREEN, ...OLD_FAILURE, 'test/home.test.js': needsFolder };
  const box = await backlog(checklist('a', 'b'), special, { files });
  box.env.AT = box.folder.slice(-20);
  await box.run('--verify', 'node --test');
  expect((await box.status()).findings).toEqual([expect.stringContaining('does not work in a copy')]);
});
