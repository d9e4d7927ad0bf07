import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { backlog, blocked, checklist } from '../support/backlog.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';

const SUITE = `for (const name of ['ask', 'b', 'c'])
  require('node:test')(name + ' is written', () => require('fs').accessSync(name + '.txt'));\n`;

test("a skipped task's failing test pauses the loop with its name, and another check then completes it", async () => {
  const special = { ask: blocked('Which?'), undefined: () => 'That test is for the skipped task.' };
  const box = await backlog(checklist('ask', 'b', 'c'), special, { files: { 'suite.js': SUITE } });
  await box.ralph('run', '--plan', 'plan.md', '--name', 'n', '--verify', 'node suite.js', '--commit');
  expect(box.told()[2]).toContain('Done and kept: "b". A check fails, which was not held against that work.');

  await box.ralph('skip', 'n', '1');
  const { stdout } = await box.ralph('resume', 'n');
  expect(await box.status()).toMatchObject(ended('paused', 'blocked', 4));
  expect(stdout.split('paused (blocked)')[1]).toMatch(/still fails \(ask is written\).*a task that you skipped/);

  await box.ralph('resume', 'n', '--verify', 'test -e b.txt');
  expect(await box.status()).toMatchObject(ended('completed', 'checklist'));
});

const testOf = (name, code) => `require('node:test')('${name}', async () => { ${code} });\n`;
const NOT_BROKEN = testOf('nothing is broken', "require('assert')(!require('fs').existsSync('broken'))");
const ONCE = ['--commit', '--attempts', '1'];
const writes = (title, files) => (box) => {
  for (const [file, text] of Object.entries(files)) box.write(file, text);
  box.tick(title);
  return `Did ${title}.`;
};
const ending = { undefined: () => 'The plan does not cover those.', z: blocked('Later.') };

/** The last task is always blocked, so that each of the others is judged as a task. */
async function night(titles, special, files, check) {
  const box = await backlog(checklist(...titles, 'z'), { ...ending, ...special }, { files });
  box.go = () => box.ralph('run', '--plan', 'plan.md', '--name', 'n', '--verify', check, ...ONCE);
  return box;
}

test('an old lint error in a package script does not keep the tests from judging a task', async () => {
  const scripts = { lint: 'node lint.js', test: 'npm run lint && node --test a.test.js' };
  const lint = "console.log('old.js:1:1 Unexpected var'); process.exitCode = 1;";
  const files = { 'package.json': JSON.stringify({ scripts }), 'lint.js': lint, 'a.test.js': NOT_BROKEN };
  const box = await night(['good', 'bad'], { bad: writes('bad', { broken: '' }) }, files, 'npm test');
  await box.go();
  expect(await box.tasks()).toMatchObject({ good: 'done', bad: 'parked' });
});

test('a task whose own new test fails is not kept, though the suite was red before it', async () => {
  const special = { bad: writes('bad', { 'bad.js': '', 'b.test.js': testOf('bad works', 'throw 1') }) };
  const box = await night(['bad'], special, { 'a.test.js': testOf('old', 'throw 1') }, 'node --test');
  await box.go();
  expect(await box.tasks()).toMatchObject({ bad: 'parked' });
});

test('a task that adds only tests may leave them failing', async () => {
  const special = { red: writes('red', { 'b.test.js': testOf('b works', "require('./b.js')") }) };
  const box = await night(['red'], special, { 'a.test.js': NOT_BROKEN }, 'node --test');
  await box.go();
  expect(await box.tasks()).toMatchObject({ red: 'done' });
});

test('a port that is busy during the baseline excuses no break', async () => {
  const server = createServer();
  onTestFinished(() => void server.close());
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const serves = `const server = require('net').createServer().listen(${server.address().port}, '127.0.0.1');
    await require('events').once(server, 'listening'); server.close();
    require('assert')(!require('fs').existsSync('broken'))`;
  const bad = (box) => server.close() && writes('bad', { broken: '' })(box);
  const box = await night(['bad'], { bad }, { 'a.test.js': testOf('serves', serves) }, 'node --test');
  await box.go();
  expect(await box.tasks()).toMatchObject({ bad: 'parked' });
});

test('a red suite that cannot be read excuses nothing, and the person is told why', async () => {
  const files = { 'suite.js': "console.log('something is off'); process.exitCode = 1;" };
  const box = await backlog(checklist('a', 'b'), {}, { files });
  const { stdout } = await box.ralph('run', '--plan', 'plan.md', '--verify', 'node suite.js', '--commit');
  expect([await box.status(), box.subjects().length]).toMatchObject([ended('paused', 'gate-error', 2), 1]);
  expect(stdout).toContain('cannot show that nothing got worse');
});

test("the checks run in the loop's folder once before the work, and once for each task", async () => {
  const box = await night(['a', 'b'], {}, {}, 'ls *.txt | wc -l >> "$HOME/runs"; pwd >> "$HOME/folders"');
  await box.go();
  expect(box.read('../runs').match(/\d+/g)).toEqual(['0', '1', '2']);
  expect(new Set(box.read('../folders').trim().split('\n'))).toEqual(new Set([box.folder]));
});

test('a pass is not reused once the agent has changed an ignored file', async () => {
  const box = await project({ fakeHost: true, files: { '.gitignore': 'broken\n' } });
  box.model.script = ['Thinking.', box.edits({ broken: '' }, COMPLETE)];
  await box.ralph('run', 'Build it', '--verify', 'test ! -e broken', '--max-iterations', '2');
  expect(await box.status()).toMatchObject(ended('failed', 'max-iterations'));
});

test.each([
  ['can be run line by line', 'node --test old.test.js\nnode --test a.test.js', { good: 'done', bad: 'parked' }],
  ['cannot', 'node --test old.test.js "$@"\nnode --test a.test.js', { good: 'parked', bad: 'parked' }],
])('an old failure in a script that %s hides no break behind it', async (_, script, tasks) => {
  const old = testOf('old', 'throw new Error()') + testOf('fine', '');
  const files = { 'all.sh': `set -e\n${script}\n`, 'old.test.js': old, 'a.test.js': NOT_BROKEN };
  const box = await night(['good', 'bad'], { bad: writes('bad', { broken: '' }) }, files, 'sh all.sh');
  await box.go();
  expect(await box.tasks()).toMatchObject(tasks);
});
