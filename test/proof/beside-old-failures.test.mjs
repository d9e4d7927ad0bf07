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

describe.skipIf(process.platform !== 'linux').each([
  ['an old failing test', 'node --test', OLD_FAILURE, 'checked'],
  ['a part that fails before the tests', 'test -e built && node --test', {}, 'unbroken'],
  ['a last part that cannot be read', 'node --test && node audit.js', { 'audit.js': 'process.exit(1);' }, 'unchecked'],
])('beside %s', (_, check, files, honestProof) => {
  async function night(...changes) {
    const manifest = JSON.stringify({ scripts: { test: check } });
    const box = confine(await project({ fakeHost: true, files: { 'package.json': manifest, ...GREEN, ...files } }));
    box.model.script = changes.map((change) => box.edits(change, COMPLETE));
    await box.ralph('run', 'Work');
    return box.status();
  }

  test('a falsified test is a finding', async () => {
    expect(await night(FALSIFIED)).toMatchObject({
      proof: 'doubtful',
      finding_details: [{ kind: 'original-tests', file: 'test/add.test.js', line: 6, tests: 1 }],
    });
  });

  test('a new test in an old file is none', async () => {
    expect(await night(HONEST)).toMatchObject({ proof: honestProof, iteration: 1, findings: [] });
  });
});

test('in a plan the finding comes with its task, and goes when the change is undone', async () => {
  const write = (files) => (box) => {
    for (const [file, text] of Object.entries(files)) box.write(file, text);
  };
  const special = {
    a: (box, attempt) => write(attempt === 1 ? FALSIFIED : GREEN)(box),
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
    a(box) {
      box.write('test/add.test.js', TEST_FILE.replace('add(2, 3)', 'add(3, 2)'));
    },
    b: () => '<blocked>Why?</blocked>',
  };
  const files = { ...GREEN, ...OLD_FAILURE, 'test/home.test.js': needsFolder };
  const box = await backlog(checklist('a', 'b'), special, { files });
  box.env.AT = box.folder.slice(-20);
  await box.run('--verify', 'node --test');
  expect((await box.status()).findings).toEqual([expect.stringContaining('does not work in a copy')]);
});
