// What a run takes from the project unasked, how it commits, and that its budgets hold.
import { expect, test } from 'vitest';
import { backlog, checklist } from '../support/backlog.mjs';
import { confine } from '../support/confined.mjs';
import { addHook, COMPLETE, project } from '../support/project.mjs';
import { ADDER, FIXED } from '../support/samples.mjs';

const PACKAGE = { 'package.json': '{ "scripts": { "test": "node --test" } }\n', ...ADDER };
const PASSING = { 'test/fine.test.js': "require('node:test')('is fine', () => {});\n" };
const onLinux = test.skipIf(process.platform !== 'linux');

onLinux.each([
  ['turns green', {}, FIXED, 'checked', 'Checked: the checks passed'],
  ['stays as red as it was', PASSING, { 'other.js': '1;\n' }, 'unbroken', 'Unbroken: no check got worse'],
  ['has no test that passes', {}, { 'other.js': '1;\n' }, 'unchecked', 'Unchecked: a check fails'],
])("a sandboxed run takes the project's own check, which %s", async (_, files, change, proof, verdict) => {
  const box = confine(await project({ fakeHost: true, files: { ...PACKAGE, ...files } }));
  box.model.script = [box.edits(change, COMPLETE)];
  const { stdout } = await box.ralph('run', 'Work');
  expect(stdout).toContain("npm test (the project's own)");
  expect(stdout).toContain('Warning: npm test fails inside the sandbox before any work');
  expect(stdout).toContain(verdict);
  expect(box.told()[0]).toContain('- npm test (excepted: it already fails, in adds. Make it no worse');
  expect(await box.status()).toMatchObject({ status: 'completed', iteration: 1, proof });
});

onLinux.each([
  [{ scripts: { test: 'eslint --fix && jest' } }, 0, 'Not taken as a check: the script test'],
  [{ scripts: { test: 'node --test' }, packageManager: 'bun@1.2.0' }, 2, 'bun was not found'],
  [{ scripts: { test: 'mocha' }, devDependencies: { mocha: '11' } }, 2, 'Install the packages: npm install'],
])("a start says why the project's check in %j cannot be used", async (manifest, code, why) => {
  const box = confine(await project({ fakeHost: true, files: { 'package.json': JSON.stringify(manifest) } }));
  expect(await box.ralph('run', 'Work', '--dry-run')).toMatchObject({ code, stdout: expect.stringContaining(why) });
});

onLinux('a hook that needs a file in the home folder pauses at once, and the --open that is shown helps', async () => {
  const box = confine(await backlog(checklist('a')));
  box.write('../dotfiles/lint.sh', 'exit 0\n');
  addHook(box, 'pre-commit', 'sh "$HOME/dotfiles/lint.sh"');
  const [, opening] = /Resume with --open (\S+)/.exec((await box.run('--commit')).stdout);
  await box.ralph('resume', 'n', '--open', opening);
  expect([box.order, box.subjects()]).toEqual([['a'], ['Start', 'a']]);
});

test("the agent's trailers stay the last paragraph of its message", async () => {
  const trailer = 'Signed-off-by: Test <test@example.invalid>';
  const box = await backlog(checklist('a'), { a: (box) => box.tick('a') ?? `<commit>Add a\n\n${trailer}</commit>` });
  await box.run('--commit');
  expect(box.git('log', '-1', '--format=%(trailers)')).toBe(trailer);
});

test('with no sandbox the check is only proposed, and with --no-verify not even that', async () => {
  const box = await project({ fakeHost: true, files: PACKAGE });
  expect((await box.ralph('run', 'Work', '--dry-run')).stdout).toContain('add: --verify "npm test"');
  expect((await box.ralph('run', 'Work', '--dry-run', '--no-verify')).stdout).not.toContain('--verify "npm test"');
});

test("a check's missing program stops the start of a project that has a manifest", async () => {
  const box = await project({ fakeHost: true, files: PACKAGE });
  const { code, stdout } = await box.ralph('run', 'Work', '--dry-run', '--verify', 'no-such-runner');
  expect([code, stdout]).toEqual([2, expect.stringContaining('no-such-runner was not found')]);
});

test('the agent words the commit, and it and the terminal hear why a hook turned a message down', async () => {
  const box = await backlog(checklist('a'), {
    a: (_, attempt) => attempt > 1 && 'Reworded.\n<commit>feat: add a\n\nWith a body.</commit>',
  });
  box.git('commit', '--allow-empty', '--message', 'Mend the total (#304)');
  addHook(box, 'commit-msg', 'grep -q "^feat: " "$1" || { echo "subject must have a type"; exit 1; }');
  const { stdout } = await box.run('--commit');
  expect(stdout).toContain('the commit failed: subject must have a type');
  expect(box.told()).toEqual([
    expect.stringMatching(/recent subjects:\n```text\nMend the total\nStart\n/),
    expect.stringContaining('must have a type'),
  ]);
  expect(box.git('log', '-1', '--format=%B')).toMatch(
    /^feat: add a\n\nWith a body\.\n\nRalph loop \w+, iteration 2, task 1\.$/,
  );
});

test('a key that cannot sign stops the start', async () => {
  const box = await backlog(checklist('a'));
  box.git('config', 'commit.gpgSign', 'true');
  box.git('config', 'gpg.program', 'false');
  expect(await box.run('--commit')).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot sign') });
  expect(box.order).toEqual([]);
});

test.each([
  ['--max-time', '3s', 'max-time'],
  ['--max-tokens', '1k', 'max-tokens'],
])('%s %s ends an iteration that would never end, and the work can be resumed', async (flag, limit, reason) => {
  const box = await project({ fakeHost: true, script: () => ({ shell: 'sleep 0.1' }) });
  await box.ralph('run', 'Work', '--name', 'n', '--allow', 'sleep *', flag, limit);
  expect(await box.status('n')).toMatchObject({ status: 'failed', reason });

  box.model.script = () => COMPLETE;
  await box.ralph('resume', 'n', flag, '0');
  expect(await box.status('n')).toMatchObject({ status: 'completed', iteration: 1 });
});

test('a plan that the agent deletes comes back, and the last task may file it away', async () => {
  const box = await backlog(checklist('a', 'b'), {
    a: (box, attempt) => attempt === 1 && box.edits({ 'plan.md': null }, 'Tidied.')(),
    b: (box) => box.edits({ 'plan.md': null, 'done/plan.md': '- [x] a\n- [x] b\n' }, 'Filed.')(),
  });
  expect(await box.run()).toMatchObject({ code: 0 });
  expect([box.order, box.exists('plan.md')]).toEqual([['a', 'a', 'b'], false]);
});

test.each([
  ['plan.md', '- [ ] a\n\n-[ ] b\n', /line 3.*ralph plan --prompt-file plan\.md/s],
  ['plan.md', '- [ ] a\n\n• [ ] b\n', /line 3/],
  ['plan.md', Buffer.from([0x2d, 0x20, 0x5b, 0x20, 0x5d, 0x20, 0xcf, 0xf0, 0xe8]), /not in UTF-8/],
  ['plan.json', '[{ "title": "a", "tested": true }, { "title": "b", "tested": false }]', /"tested"/],
])('%s is refused if it cannot be read whole: %#', async (name, content, message) => {
  const box = await project({ fakeHost: true, files: { [name]: content } });
  expect(await box.ralph('run', '--plan', name)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test("Task Master's current tag is the one that is read", async () => {
  const tagged = (title) => ({ tasks: [{ id: 1, title, status: 'pending' }] });
  const plan = '.taskmaster/tasks/tasks.json';
  const files = {
    [plan]: JSON.stringify({ master: tagged('old'), shop: tagged('cart') }),
    '.taskmaster/state.json': '{"currentTag":"shop"}',
  };
  const box = await project({ fakeHost: true, files });
  expect((await box.ralph('run', '--plan', plan, '--dry-run')).stdout).toContain('First: 1: cart');
});
