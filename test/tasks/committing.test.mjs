import { chmodSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { backlog, checklist } from '../support/backlog.mjs';
import { silence } from '../support/model.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const LINES = 'one\ntwo\nthree\nfour\nfive\nsix\n';

test("none of the person's uncommitted work goes in, even from a file that the task changes", async () => {
  const edit = (box) => {
    box.write('shared.txt', box.read('shared.txt').replace('six', 'SIX'));
    box.write('draft.txt', 'mine, and more\n');
  };
  const box = await backlog(checklist('a'), { a: edit }, { files: { 'shared.txt': LINES, 'staged.txt': 'old\n' } });
  box.write('shared.txt', LINES.replace('one', 'mine'));
  box.write('draft.txt', 'mine\n');
  box.write('staged.txt', 'new\n');
  box.git('add', 'staged.txt');
  const { stdout } = await box.run('--commit');
  expect(box.git('show', '--format=', '--name-only')).toBe('a.txt\nplan.md\nshared.txt');
  expect(box.git('show', 'HEAD:shared.txt')).toBe(LINES.replace('six', 'SIX').trim());
  expect(box.git('status', '--porcelain')).toBe(' M shared.txt\nM  staged.txt\n?? draft.txt');
  expect(stdout).toContain('mixed with your own uncommitted edits: draft.txt');
});

test.skipIf(WINDOWS)("the repository's hooks run, and a failure goes to the agent", async () => {
  const box = await backlog(checklist('a', 'b'), {
    a: (box, attempt) => box.write('style', attempt === 1 ? 'bad' : 'good'),
  });
  box.write('.git/hooks/pre-commit', '#!/bin/sh\n! grep -q bad style || { echo "style is bad"; exit 1; }\n');
  chmodSync(box.path('.git/hooks/pre-commit'), 0o755);
  await box.run('--commit');
  expect(box.told()[1]).toMatch(/could not be committed.*style is bad/s);
  expect([box.order, box.subjects()]).toEqual([
    ['a', 'a', 'b'],
    ['Start', 'a', 'b'],
  ]);
});

test("the agent's own commit stays, and line ends are converted as git would", async () => {
  const own = (box) => {
    box.write('a.txt', 'a\n');
    box.tick('a');
    box.git('add', '--all');
    box.git('commit', '--message', 'In my words');
    return 'Committed.';
  };
  const files = { '.gitattributes': '*.bat text eol=crlf\n', 'run.bat': 'old\r\n' };
  const box = await backlog(checklist('a', 'b'), { a: own, b: (box) => box.write('run.bat', 'new\r\n') }, { files });
  await box.run('--commit');
  expect([box.subjects(), box.git('status', '--porcelain')]).toEqual([['Start', 'In my words', 'b'], '']);
  expect(box.git('ls-files', '--eol', 'run.bat')).toMatch(/^i\/lf +w\/crlf/);
});

test('--commit is refused with no repository, and from an agent', async () => {
  const box = await backlog(checklist('a'), {}, { git: false });
  expect((await box.run('--commit')).stderr).toContain('needs a git repository');
  const fromAgent = await box.startRalph(['run', 'Build it', '--commit'], { env: { CLAUDECODE: '1' } }).done;
  expect(fromAgent.stderr).toContain('Only the person can let a loop use --commit');
});

test('what the person had staged of a file that the task changes stays staged', async () => {
  const edit = (box) => box.write('shared.txt', box.read('shared.txt').replace('six', 'SIX'));
  const box = await backlog(checklist('a'), { a: edit }, { files: { 'shared.txt': LINES } });
  box.write('shared.txt', LINES.replace('one', 'mine'));
  box.git('add', 'shared.txt');
  await box.run('--commit');
  expect(box.git('show', 'HEAD:shared.txt')).toBe(LINES.replace('six', 'SIX').trim());
  expect(box.git('status', '--porcelain')).toBe('M  shared.txt');
});

test('no commit is made in the middle of a merge, where it would pass for the whole merge', async () => {
  const merges = (box) => void box.git('merge', '--no-commit', '--no-ff', 'feature');
  const box = await backlog(checklist('a'), { a: (box, attempt) => attempt === 1 && merges(box) });
  box.git('switch', '--create', 'feature');
  box.git('commit', '--allow-empty', '--message', 'Feature');
  box.git('switch', 'main');
  await box.run('--commit', '--max-iterations', '2');
  expect([box.subjects(), box.told()[1]]).toEqual([['Start'], expect.stringContaining('middle of a merge')]);
  expect(await box.ralph('run', 'Go on', '--commit')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('middle of a merge'),
  });
});

test.skipIf(WINDOWS)("an edit during a pause stays the person's, though they then edit the state file", async () => {
  const box = await backlog(checklist('a'));
  const { script } = box.model;
  box.model.script = [{ shell: 'ls' }, box.onceStored({ shell: 'ls' }), silence];
  const runner = box.startRalph(['run', '--plan', 'plan.md', '--name', 'n', '--commit']);
  await box.untilRequests(3);
  runner.kill('SIGINT');
  await runner.done;
  await sleep(50);
  box.write('draft', 'mine\n');
  await sleep(50);
  box.write(box.stateFile(), box.read(box.stateFile()).replace(/max_iterations: \d+/, 'max_iterations: 5'));
  box.model.script = script;
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect(box.git('status', '--porcelain')).toBe('?? draft');
});
