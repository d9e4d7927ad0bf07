import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { findCommand } from '../../tools/programs.mjs';
import { backlog, blocked, checklist } from '../support/backlog.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

/** A plan of the tasks a and b that has been run in a worktree. `before` readies the project first. */
async function night({ special, flags = [], before, files } = {}) {
  const box = await backlog(checklist('a', 'b'), special, { files });
  before?.(box);
  const { folder } = box;
  const { script } = box.model;
  box.there = (work) => {
    box.worktree ??= /^worktree (.*-ralph-.*)$/m.exec(box.git('worktree', 'list', '--porcelain'))[1];
    box.folder = box.worktree;
    try {
      return work();
    } finally {
      box.folder = folder;
    }
  };
  box.model.script = (request) => box.there(() => script(request));
  box.summary = (await box.run('--worktree', ...flags)).stdout;
  box.land = (...args) => box.ralph('land', 'n', ...args);
  box.commit = (edits) => {
    box.edits(edits)();
    box.git('add', '--all');
    box.git('commit', '--message', 'Mine');
  };
  box.state = () => [box.git('rev-parse', 'HEAD'), box.git('status', '--porcelain'), existsSync(box.worktree)];
  return box;
}

test('uncommitted work lands, the worktree and its branch go, and the records stay', async () => {
  const box = await night({ flags: ['--setup', 'echo key > local', '--verify', 'echo from the $((1+1))nd check'] });
  const { id } = await box.status('n');
  expect(box.summary).toContain(`ralph land ${id}`);
  box.write('draft', 'mine\n');
  expect(await box.land()).toMatchObject({ code: 0, stdout: expect.stringContaining('passed 2 checks') });
  expect(box.git('ls-files')).toBe('a.txt\nb.txt\nplan.md');
  expect([box.subjects(), ...box.state().slice(1)]).toEqual([['Start', 'a; b'], '?? draft', false]);
  expect([box.git('branch'), box.git('worktree', 'list').split('\n').length]).toEqual(['* main', 1]);

  expect(await box.status('n')).toMatchObject({ status: 'completed', proof: 'unbroken', plan: { done: 2 } });
  expect((await box.ralph('status', 'n')).stdout).not.toMatch(/changed since|ralph land/);
  expect(JSON.parse((await box.ralph('log', 'n', '--json')).stdout)).toHaveLength(2);
  expect((await box.ralph('diff', 'n', '--task', '2')).stdout).toContain('+++ b/b.txt');
  expect(readFileSync((await box.ralph('report', id)).stdout.trim(), 'utf8')).toContain('from the 2nd check');
  expect((await box.land()).stderr).toContain('has landed already');
});

test('the checks run on the merged result, and a failure leaves the branch as it was', async () => {
  const box = await night({ flags: ['--commit', '--verify', 'test ! -e a.txt || test ! -e rival'] });
  box.commit({ rival: '' });
  const before = box.state();
  const { code, stderr } = await box.land();
  expect([code, box.state()]).toEqual([2, before]);
  expect(stderr).toMatch(/"test ! -e a.txt.*fails on the merged result.*git merge main.*ralph land/s);

  box.commit({ rival: null, other: '' });
  const mine = box.git('rev-parse', 'HEAD');
  expect((await box.land()).code).toBe(0);
  expect([box.git('rev-parse', 'HEAD^1'), box.git('log', '--format=%s', 'HEAD^2')]).toEqual([mine, 'b\na\nStart']);
  expect([box.git('ls-files'), box.git('status', '--porcelain')]).toEqual(['a.txt\nb.txt\nother\nplan.md', '']);
});

test('an overlap or a conflict names the file, and what it says to type works', async () => {
  const box = await night();
  box.write('a.txt', 'mine\n');
  expect((await box.land()).stderr).toContain("uncommitted work overlaps with the loop's in: a.txt");
  box.commit({});
  const before = box.state();
  expect([(await box.land()).stderr, box.state()]).toEqual([expect.stringMatching(/conflicts.*in: a.txt/), before]);
  box.there(() => box.git('merge', '--strategy-option=theirs', 'main'));
  expect([(await box.land()).code, box.read('a.txt'), box.read('b.txt')]).toEqual([0, 'mine\n', 'b\n']);
});

test.skipIf(WINDOWS)('a landing that is killed at each of its last steps is finished by typing it again', async () => {
  const box = await night();
  box.commit({ other: '' });
  const bin = join(box.home, 'bin');
  mkdirSync(bin);
  const git = '#!/bin/sh\ncase "$*" in $KILL_AT*) kill -9 $PPID ;; *) exec "$REAL_GIT" "$@" ;; esac\n';
  writeFileSync(join(bin, 'git'), git, { mode: 0o755 });
  for (const KILL_AT of ['update-index -q', 'update-ref -m', 'worktree remove']) {
    const env = { KILL_AT, REAL_GIT: findCommand('git'), PATH: bin + delimiter + box.env.PATH };
    expect((await box.startRalph(['land', 'n'], { env }).done).code).toBe(null);
  }
  expect((await box.land()).stderr).toContain('has landed already');
  expect([box.subjects().length, box.git('ls-files')]).toEqual([4, 'a.txt\nb.txt\nother\nplan.md']);
  const remains = readdirSync(box.home).filter((name) => name.includes('-ralph-'));
  expect([box.git('status', '--porcelain'), box.git('branch'), remains]).toEqual(['', '* main', []]);
});

const untrack = (box) => {
  box.git('rm', '--cached', 'plan.md');
  box.git('commit', '--message', 'Untrack');
};

test("a loop that is blocked lands what is done, and the person's edited plan gets its marks", async () => {
  const box = await night({ special: { a: blocked('Which key?') }, before: untrack });
  box.write('plan.md', checklist('new', 'a', 'b'));
  expect((await box.land()).stdout).toContain('had not finished');
  expect([box.git('ls-files'), box.read('plan.md')]).toEqual(['b.txt', '- [ ] new\n- [ ] a\n- [x] b\n']);
  expect(await box.status('n')).toMatchObject({ status: 'cancelled', detail: expect.stringContaining('Landed on') });
});

test('an untracked plan that the agent has committed is not in the way', async () => {
  const commitsAll = (box) => {
    box.write('b.txt', 'b\n');
    box.tick('b');
    box.git('add', '--all');
    box.git('commit', '--message', 'All');
    return 'Done.';
  };
  const box = await night({ special: { b: commitsAll }, before: untrack });
  expect((await box.land()).code).toBe(0);
  expect([box.read('plan.md'), box.git('status', '--porcelain')]).toEqual(['- [x] a\n- [x] b\n', '']);
});

test.skipIf(WINDOWS)('a hook, a hidden check and an agent are each refused, and nothing is lost', async () => {
  const box = await night({ flags: ['--hidden-check', 'test ! -e secret'] });
  box.commit({ secret: '' });
  const before = box.state();
  box.write('.git/hooks/pre-commit', '#!/bin/sh\necho no style; exit 1\n');
  chmodSync(box.path('.git/hooks/pre-commit'), 0o755);
  expect((await box.land()).stderr).toMatch(/could not be committed.*no style/s);
  box.remove('.git/hooks/pre-commit');
  expect((await box.land()).stderr).toContain('A hidden check fails');
  expect((await box.startRalph(['land', 'n'], { env: { CLAUDECODE: '1' } }).done).stderr).toContain('Only the person');
  expect([box.state(), existsSync(join(box.worktree, 'b.txt'))]).toEqual([before, true]);
});

test('a file that is saved in the worktree as the checks run is named, and can be shown', async () => {
  const box = await night();
  const { stdout, stderr } = await box.land('--verify', 'echo mine > late.txt');
  expect(stdout + stderr).toMatch(/not landed: late.txt.*ralph diff \w+ landed/);
  expect((await box.ralph('diff', 'n', 'landed')).stdout).toMatch(/\+mine/);
});
