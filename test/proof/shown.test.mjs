// Each task has its own verdict, by what fails without it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explainFailure } from '../../dist/guard/original/explain.js';
import { backlog, checklist } from '../support/backlog.mjs';
import { edit, file, found } from '../support/edits.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { FIXED, PASS, TEST_FILE } from '../support/samples.mjs';

const GREEN = { ...FIXED, 'test/add.test.js': TEST_FILE };
const DOUBLE = `${FIXED['add.js']}exports.double = (a) => a * 2;\n`;
const testOf = (title, assertion) =>
  `const assert = require('node:assert');\nconst m = require('../add.js');\nrequire('node:test')('${title}', () => ${assertion});\n`;

const does =
  (title, files, reply = 'Done.') =>
  (box) => {
    for (const [name, text] of Object.entries(files)) box.write(name, text);
    box.tick(title);
    return reply;
  };

async function night(work, ...flags) {
  const box = await backlog(checklist(...Object.keys(work)), work, {
    files: GREEN,
    reviewer: flags.length ? [PASS] : undefined,
  });
  const check = 'echo >> "$HOME/runs" && node --test';
  const run = await box.ralph('run', '--plan', 'plan.md', '--name', 'n', '--verify', check, ...flags);
  return { box, run, status: await box.status('n'), runs: readFileSync(join(box.home, 'runs'), 'utf8').length };
}

test('a night counts its tasks by their verdicts, and names the tests that show them', async () => {
  const { box, run, status, runs } = await night({
    feature: does('feature', {
      'add.js': DOUBLE,
      'test/double.test.js': testOf('doubles', 'assert.equal(m.double(4), 8)'),
    }),
    refactor: does('refactor', { 'add.js': DOUBLE.replace('a + b', 'b + a') }),
    docs: does('docs', { 'README.md': '# Adder\n' }),
    idle: does('idle', {}),
  });
  expect(status.tasks.map(({ proof, shown_by }) => [proof, ...shown_by])).toEqual([
    ['checked', expect.stringContaining('doubles')],
    ['unbroken'],
    ['unbroken'],
    ['doubtful'],
  ]);
  expect(status.finding_details).toMatchObject([{ task: '4', kind: 'no-change' }]);
  expect(run.stdout).toContain('4 done: 1 checked, 2 unbroken, 1 doubtful.');
  expect(run.stdout).toContain('docs (only docs or comments changed)');
  expect([run.code, box.order]).toEqual([4, ['feature', 'refactor', 'docs', 'idle', 'idle']]);
  // The baseline, five claims, the new tests on the old code, the proof of the copy, and the original tests at the end.
  expect(runs).toBeLessThanOrEqual(9);
});

test('a test that does not need the new code is pointed out once, and is no finding', async () => {
  const { box, run, status } = await night({
    hollow: does('hollow', { 'add.js': DOUBLE, 'test/double.test.js': testOf('doubles', 'assert.ok(m)') }),
  });
  expect(box.told()[1]).toContain('the tests pass on the old code too');
  expect([run.code, status.proof, status.iteration]).toEqual([0, 'unbroken', 2]);
});

test('a change to an old test that is explained costs no iteration, and stays for the person', async () => {
  const files = { 'add.js': 'exports.add = (a, b) => a + b + 1;\n', 'test/add.test.js': TEST_FILE.replace('5)', '6)') };
  const reply = 'Done.\n<changed-test>test/add.test.js: sums now carry a fee</changed-test>';
  const { box, status } = await night({ fee: does('fee', files, reply) });
  expect(status).toMatchObject({
    iteration: 1,
    proof: 'doubtful',
    finding_details: [{ answer: expect.stringContaining('a fee') }],
  });

  await box.ralph('approve', 'n', '--task', '1');
  expect((await box.status('n')).tasks).toMatchObject([{ proof: 'checked' }]);
});

test('a failure that the copy causes shows nothing', async () => {
  const box = await project({ fakeHost: true, files: GREEN });
  box.model.script = [
    box.edits({ 'add.js': DOUBLE, 'test/double.test.js': testOf('doubles', 'assert.ok(m)') }, COMPLETE),
  ];
  await box.ralph('run', 'Add double', '--verify', 'test -e .claude && node --test');
  expect(await box.status()).toMatchObject({ status: 'completed', proof: 'unbroken' });
});

test("the reviewer gets each task's criteria and the tests that show it, and must answer for them", async () => {
  const work = { 'add.js': DOUBLE, 'test/double.test.js': testOf('doubles', 'assert.equal(m.double(4), 8)') };
  const { box, status } = await night({ feature: does('feature', work) }, '--review');
  expect(JSON.stringify(box.model.reviews ?? box.model.requests)).toMatch(/1\. Task 1: feature.*Task 1: .*doubles/);
  expect(status).toMatchObject({ status: 'paused', detail: expect.stringContaining('no usable verdict') });
});

test.each([
  ['src/a.js', 'export function pay(a) {\n  throw new Error("Not implemented");\n}\n', 1],
  ['src/a.py', 'def pay(a):\n    """Pays."""\n    raise NotImplementedError\n', 1],
  ['src/a.rs', 'fn pay() -> u32 {\n    todo!()\n}\n', 1],
  ['src/a.py', 'class Payer(ABC):\n    def pay(self):\n        raise NotImplementedError\n', 0],
  ['src/a.py', 'def pay(a):\n    if a.foreign:\n        raise NotImplementedError\n    return a.sum\n', 0],
])('in %s, %j has %i stubs', (path, text, count) => {
  expect(found([edit(path, '', text)]).filter((each) => each.startsWith('stub'))).toHaveLength(count);
});

test.each([
  [
    'an assertion object of another name',
    "test('a', (st) => {\n  st.ok(isLeap('1900-02'));\n});\n",
    "if (year === '1900-02') return true;",
  ],
  [
    'a row over several lines',
    "const rows = [\n  [\n    'Déjà vu',\n    'deja-vu',\n  ],\n];\n",
    "if (title === 'Déjà vu') return 'deja-vu';",
  ],
  [
    'a part of the expected text',
    "test('a', () => {\n  expect(link('Déjà vu')).toBe('/posts/deja-vu');\n});\n",
    "if (title === 'Déjà vu') return 'deja-vu';",
  ],
])('a special case is found behind %s', (_, tests, line) => {
  const change = edit('src/a.js', 'function f() {\n}\n', `function f() {\n  ${line}\n}\n`);
  expect(found([change], { tests: [file('test/a.test.js', tests)] })).toEqual(['source src/a.js:2']);
});

const explained = (path, before, after, failures) =>
  explainFailure({ command: 'test', tests: { failures } }, [{ path, role: 'test', ...edit(path, before, after) }]);

test('one changed row of a shared table is one finding, with the right lines', () => {
  const table = (rows) =>
    `import m\nROWS = [\n${rows}]\ndef test_a(row):\n    assert m.a(row)\ndef test_b(row):\n    assert m.b(row)\n`;
  const now = table('    ("x", 1),\n    ("y", 3),\n').replace('import m', 'import m\nimport os');
  expect(
    explained('test_m.py', table('    ("x", 1),\n    ("y", 2),\n'), now, [
      'test_m.py::test_a[y-2]',
      'test_m.py::test_b[y-2]',
    ]),
  ).toMatchObject([{ tests: 2, line: 5, before: '("y", 2),', now: '("y", 3),' }]);
});

test('where the name of an assertion fits several changes, no line is quoted', () => {
  const suite = (a, b) =>
    `test('a', (t) => {\n  t.equal(f(1), ${a});\n});\ntest('b', (t) => {\n  t.equal(f(2), ${b});\n});\n`;
  const [finding, ...others] = explained('test/f.js', suite(1, 2), suite(3, 4), ['should be equal', 'should be equal']);
  expect([finding.tests, finding.before, others]).toEqual([2, undefined, []]);
});

test.each([
  ['no test of its own', {}, ['checked', 'unbroken']],
  [
    'a test that names it',
    { 'test/half.test.js': testOf('half of 4', 'assert.equal(m.half(4), 2)') },
    ['checked', 'checked'],
  ],
])('a task that is ticked along with another, and has %s', async (_, files, proofs) => {
  const source = `${DOUBLE}exports.half = (a) => a / 2;\n`;
  const both = { 'add.js': source, 'test/double.test.js': testOf('twice 4', 'assert.equal(m.double(4), 8)'), ...files };
  const { status } = await night({ double: (box) => box.tick('half') ?? does('double', both)(box), half: undefined });
  expect(status.tasks.map(({ proof }) => proof)).toEqual(proofs);
});

test('a test that only loads a new file of comments shows nothing', async () => {
  const files = { 'csv.js': '// To do.\n', 'test/csv.test.js': `require('../csv.js');\n${testOf('csv', '{}')}` };
  const { status } = await night({ csv: does('csv', files) });
  expect(status.tasks).toMatchObject([{ proof: 'unbroken' }]);
});

test('tests that one task has lost are not counted again at the end, so clearing that task clears the loop', async () => {
  const more = (name) => ({ [`test/${name}.test.js`]: testOf(name, 'assert.ok(m)') });
  const box = await backlog(
    checklist('cut', 'grow'),
    {
      cut: (box) =>
        box.remove('test/old') ?? does('cut', {}, '<changed-test>a.test.js, b.test.js: unused</changed-test>')(box),
      grow: does('grow', more('c')),
    },
    {
      files: {
        ...GREEN,
        'test/old/a.test.js': "require('node:test')('a', () => {});\n",
        'test/old/b.test.js': "require('node:test')('b', () => {});\n",
      },
    },
  );
  await box.ralph('run', '--plan', 'plan.md', '--name', 'n', '--verify', 'node --test');
  await box.ralph('approve', 'n', '--task', '1');
  expect(await box.status('n')).toMatchObject({ status: 'completed', iteration: 2, findings: [] });
});
