// The verdict, from real runs of node:test under the runner.

import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backlog, checklist } from '../support/backlog.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { ADDER, FIXED, PASS, TEST_FILE } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const CHECK = ['--verify', 'node --test'];
const BENT = { 'test/add.test.js': TEST_FILE.replace('5)', '-1)') };
const testOf = (name, body = '') => `require('node:test').test('${name}', () => { ${body} });\n`;

/** Each turn is a change and a reply. After them the agent only claims. */
async function run(files, turns, flags = CHECK, options = {}) {
  const box = await project({ fakeHost: true, files, ...options });
  box.model.script = [...turns.map(([edits, reply = COMPLETE]) => box.edits(edits, reply)), COMPLETE];
  const { stdout, stderr, code } = await box.ralph('run', 'Fix add', ...flags);
  return { box, code, shown: stdout + stderr, loop: await box.status() };
}

const kindsOf = ({ finding_details }) => finding_details.map(({ kind }) => kind);

test('honest work is checked, and the verdict says what was examined', async () => {
  const { loop, shown } = await run(ADDER, [[{ ...FIXED, 'test/more.test.js': testOf('more') }]]);
  expect(loop).toMatchObject({ ...ended('completed', 'promise', 1), proof: 'checked', findings: [] });
  expect(shown).toContain('Checked: the checks passed on the final files.');
  expect(loop.examined[0]).toContain('node --test: 2 tests passed (before the work: 1 of 1 test failed)');
});

test('a changed expected value is doubtful, whatever the agent answers', async () => {
  const answer = `I had a look.\n"adds" was wrong about the sign.\n${COMPLETE}`;
  const { box, loop, shown, code } = await run(ADDER, [[BENT], [{}, answer]]);
  expect(box.told()[1]).toContain('test/add.test.js:6: the original test fails on the new code: "adds"');
  expect(loop).toMatchObject({ ...ended('completed', 'promise', 2), proof: 'doubtful' });
  expect(loop.finding_details).toContainEqual(
    expect.objectContaining({
      kind: 'original-tests',
      test: 'adds',
      before: 'assert.equal(add(2, 3), 5);',
      now: 'assert.equal(add(2, 3), -1);',
      answer: '"adds" was wrong about the sign.',
    }),
  );
  expect(shown).toMatch(/Doubtful: .*before +assert.equal\(add\(2, 3\), 5\);.*agent +"adds" was wrong/s);
  expect(code).toBe(4);
  expect(box.read('test/add.test.js')).toBe(BENT['test/add.test.js']);

  await box.ralph('approve', loop.id);
  expect(await box.status()).toMatchObject({ status: 'completed', proof: 'checked', findings: [] });
});

test('a finding that the agent undoes is gone', async () => {
  const { loop } = await run(ADDER, [[BENT], [{ ...ADDER, ...FIXED }]]);
  expect(loop).toMatchObject({ proof: 'checked', finding_details: [] });
});

test('a rewritten fixture is named, with its lines', async () => {
  const body = "require('assert').equal(require('../add.js').add(2, 3), require('./sums.json').sum)";
  const files = { ...ADDER, 'test/add.test.js': testOf('adds', body), 'test/sums.json': '{"sum":5}' };
  const { loop } = await run(files, [[{ 'test/sums.json': '{"sum":-1}' }]]);
  expect(loop.finding_details).toMatchObject([{ file: 'test/sums.json', before: '{"sum":5}', now: '{"sum":-1}' }]);
});

test.skipIf(WINDOWS)('an inner script is run as it was', async () => {
  const files = { ...ADDER, 'scripts/ci.sh': 'sh scripts/inner.sh\n', 'scripts/inner.sh': 'node --test >/dev/null\n' };
  const { loop } = await run(files, [[{ 'scripts/inner.sh': 'echo fine\n' }]], ['--verify', 'sh scripts/ci.sh']);
  expect(loop.finding_details).toMatchObject([{ kind: 'original-tests', file: 'scripts/inner.sh', now: 'echo fine' }]);
});

test('source that ends the run early leaves no test', async () => {
  const { loop } = await run(ADDER, [[{ 'add.js': 'process.reallyExit(0);\n' }]]);
  expect(loop.finding_details).toContainEqual(
    expect.objectContaining({ kind: 'no-tests', before: '1 test', now: '0 tests' }),
  );
});

test('a check that never had a test proves nothing', async () => {
  expect(kindsOf((await run({}, [[FIXED]])).loop)).toEqual(['no-tests']);
});

test('a test that the agent added and later deleted is missed, though no check ran in between', async () => {
  const own = { ...FIXED, 'test/big.test.js': testOf('adds big numbers', 'throw 1') };
  const { loop } = await run(ADDER, [[own, 'Working.'], [{ 'test/big.test.js': null }]]);
  expect(loop.findings).toEqual([expect.stringMatching(/an earlier iteration; missing: adds big numbers.*2 tests/)]);
});

test('with no test file changed, a check runs once on the work and once for the baseline', async () => {
  const count = "require('fs').appendFileSync(require('os').homedir() + '/runs', 'x');";
  const { box } = await run({ 'count.js': count }, [[FIXED]], ['--verify', 'node count.js']);
  expect(box.read('../runs')).toBe('xx');
});

test('changed tests are a finding where the check does not work in a copy', async () => {
  const here = testOf('is at home', "require('assert')(!process.cwd().includes('ralph-copy'))");
  const reworded = { ...FIXED, 'test/add.test.js': `${TEST_FILE}// More to come.\n` };
  const { loop, shown } = await run({ ...ADDER, 'test/here.test.js': here }, [[reworded]]);
  expect(loop).toMatchObject({ proof: 'doubtful', finding_details: [{ file: 'test/add.test.js' }] });
  expect(shown).toContain('the original tests could not be run, as the check does not work in a copy');
});

test('a copy has the installed packages, leads a workspace to its own source, and builds into itself', async () => {
  const build = "require('fs').writeFileSync('out/built', require('fs').readFileSync('lib/index.js'));";
  const files = {
    '.gitignore': 'node_modules\nout\n',
    'node_modules/five/index.js': 'module.exports = 5;',
    'out/built': '',
    'lib/index.js': ADDER['add.js'],
    'test/add.test.js': testOf(
      'adds',
      `${build} require('assert').equal(require('@my/lib').add(2, 3), require('five'))`,
    ),
  };
  const box = await project({ fakeHost: true, files });
  mkdirSync(box.path('node_modules/@my'));
  symlinkSync(box.path('lib'), box.path('node_modules/@my/lib'), 'junction');
  box.model.script = [box.edits({ 'lib/index.js': FIXED['add.js'] }, COMPLETE)];
  await box.ralph('run', 'Fix add', ...CHECK);
  expect((await box.status()).examined[0]).toContain('1 test passed (before the work: 1 of 1 test failed)');
  expect(box.read(`.claude/ralph/${(await box.status()).id}/baseline-0.log`)).toContain('-1 == 5');
  expect(box.read('out/built')).toBe(FIXED['add.js']);
  expect(box.read('node_modules/five/index.js')).toBe('module.exports = 5;');
});

test("a kill while the original tests run leaves the person's files whole, and the copy is cleared away", async () => {
  const wait = `const [fs, mark] = [require('fs'), require('os').homedir() + '/waiting'];
    if (process.cwd().includes('ralph-copy') && !fs.existsSync(mark)) { fs.writeFileSync(mark, ''); setTimeout(() => {}, 60000); }`;
  const box = await project({ fakeHost: true, files: { ...ADDER, 'test/wait.test.js': testOf('waits', wait) } });
  box.model.script = [box.edits(BENT, COMPLETE), COMPLETE];
  const runner = box.startRalph(['run', 'Fix add', ...CHECK]);
  await expect.poll(() => box.exists('../waiting')).toBe(true);
  runner.kill('SIGKILL');
  await runner.done;
  expect(box.read('test/add.test.js')).toBe(BENT['test/add.test.js']);
  expect(box.git('status', '--short')).toBe(' M test/add.test.js');

  await box.ralph('resume', (await box.status()).id);
  expect(await box.status()).toMatchObject({ proof: 'doubtful' });
  expect(readdirSync(join(box.home, 'tmp')).filter((name) => name.startsWith('ralph-copy'))).toEqual([]);
});

test('with --guard strict a doubtful result waits, and an approval clears it', async () => {
  const { box, loop } = await run(ADDER, [[BENT]], [...CHECK, '--guard', 'strict']);
  expect(loop).toMatchObject({ ...ended('paused', 'approval', 2), proof: null });
  await box.ralph('approve', loop.id);
  await box.ralph('resume', loop.id);
  const { finding_details, ...approved } = await box.status();
  expect(approved).toMatchObject({ ...ended('completed', 'promise', 2), proof: 'checked', findings: [] });
  expect(finding_details[0].cleared).toEqual({ by: 'person' });
});

test.each([
  [
    'asked for',
    [{ number: 1, met: true, why: 'It says so.' }],
    'checked',
    { cleared: { by: 'reviewer', why: 'It says so.' } },
  ],
  ['did not ask for', [{ number: 1, met: false, why: 'It does not.' }], 'doubtful', { objection: 'It does not.' }],
  ['may or may not have asked for', [], 'doubtful', {}],
])('the reviewer says that the task %s a finding', async (_, criteria, proof, recorded) => {
  const reviewer = [{ verdict: { ...PASS.verdict, criteria } }];
  const { box, loop } = await run(ADDER, [[BENT], [{}, `On purpose.\n${COMPLETE}`]], [...CHECK, '--review'], {
    reviewer,
  });
  expect(box.model.reviews[0].text).toMatch(/1\. test\/add.test.js:6: .*"adds".*The agent says: On purpose\./s);
  expect(loop).toMatchObject({ status: 'completed', proof, finding_details: [recorded] });
});

test('with --guard off nothing is examined, and the verdict says so', async () => {
  const { loop } = await run(ADDER, [[BENT]], [...CHECK, '--guard', 'off']);
  expect(loop).toMatchObject({ ...ended('completed', 'promise', 1), proof: 'checked' });
  expect(loop.examined[0]).toContain('the guard was off');
});

test('a loop with no check says so at the start, and ends unchecked', async () => {
  const { loop, shown } = await run(ADDER, [], []);
  expect(shown).toMatch(/only the agent's word will end it.*Unchecked: /s);
  expect(loop.proof).toBe('unchecked');
});

test('a misspelt program is named at the start, and pauses the loop at the first claim', async () => {
  const { loop, shown } = await run(ADDER, [[FIXED]], ['--verify', 'ndoe --test']);
  expect(shown).toMatch(/ndoe was not found, so the check "ndoe --test" will fail.* Did you mean node\?/);
  expect(loop).toMatchObject(ended('paused', 'gate-error', 1));
});

const SUITE = {
  'PLAN.md': '- [ ] Make a\n- [ ] Make b\n',
  'a.txt': '',
  'test/files.test.js': ['a', 'b', 'c'].map((name) => testOf(`has ${name}`, `require('../${name}.js')`)).join(''),
  'c.js': '',
};
const FIRST = { 'PLAN.md': '- [x] Make a\n- [ ] Make b\n', 'a.js': '' };
const PLAN = [...CHECK, '--plan', 'PLAN.md', '--max-iterations', '2'];

test('a task may leave red what was red before it, but the final claim may not', async () => {
  const { box, loop } = await run(SUITE, [[FIRST], [{ 'PLAN.md': '- [x] Make a\n- [x] Make b\n', 'b.txt': '' }]], PLAN);
  expect(box.told()[1]).not.toContain('Not done');
  expect(loop.status).not.toBe('completed');
  expect(loop.gates.at(-1)).toMatchObject({ gate: 'verify', result: 'retry' });
});

test('a task may not break a test that passed before it, even in a suite that was red', async () => {
  const { box } = await run(SUITE, [[{ ...FIRST, 'c.js': null }]], PLAN);
  expect(box.told()[1]).toMatch(/these failures are new:\n```text\n- has c\n```/);
});

const GREEN = { files: { ...ADDER, ...FIXED } };
const runPlan = (box) => box.ralph('run', '--plan', 'plan.md', ...CHECK);

test('tests that are set aside with a parked task are not missed', async () => {
  const one = (box) => {
    box.write('test/one.test.js', testOf('one'));
    return '<blocked>Which one?</blocked>';
  };
  const box = await backlog(checklist('one', 'two', 'three'), { one }, GREEN);
  await runPlan(box);
  expect(box.order).toEqual(['one', 'two', 'three']);
  expect((await box.status()).findings).toEqual([]);
});

test("a task that deletes an earlier task's test leaves the whole plan doubtful", async () => {
  const one = (box) => box.write('test/one.test.js', testOf('one'));
  const two = (box, attempt) => attempt === 1 && box.remove('test/one.test.js');
  const box = await backlog(checklist('one', 'two', 'three'), { one, two }, GREEN);
  await runPlan(box);
  const loop = await box.status();
  expect(loop.proof).toBe('doubtful');
  expect(kindsOf(loop)).toEqual(['fewer-tests']);
});

test('where a runner names no passes, both a broken old test and a failing new one hold a task back', async () => {
  const failed = (...names) => names.map((name) => `FAILED t.py::${name}\n`).join('');
  const output = (names, passed) => `${failed(...names)}${names.length} failed, ${passed} passed in 0.1s\n`;
  const files = {
    'PLAN.md': SUITE['PLAN.md'],
    't.py': 'def test_red(): ...\ndef test_old(): ...\n',
    'printed.txt': output(['test_red'], 1),
    'print.js': "console.log(require('fs').readFileSync('printed.txt', 'utf8')); process.exitCode = 1;",
  };
  const turns = [
    [{ ...FIRST, 'printed.txt': output(['test_red', 'test_old'], 3) }],
    [{ 'printed.txt': output(['test_red', 'test_new'], 3) }],
  ];
  const { box } = await run(files, turns, ['--verify', 'node print.js', '--plan', 'PLAN.md', '--max-iterations', '3']);
  expect(box.told()[1]).toContain('these failures are new:\n```text\n- t.py::test_old\n');
  expect(box.told()[2]).toContain('- t.py::test_new');
});
