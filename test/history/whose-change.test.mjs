// A person at work in the same folder. Nothing of theirs is moved or committed.
import { expect, test } from 'vitest';
import { backlog, breaks, checklist } from '../support/backlog.mjs';
import { addHook, COMPLETE, project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { scored } from '../support/scored.mjs';
import { nightLoop } from '../support/undo.mjs';

const PARK = ['--attempts', '1', '--max-iterations', '2', '--commit'];
const LINES = 'one\ntwo\nthree\nfour\nfive\nsix\n';

/** The person does this as the agent begins task a, which then goes on as `special` says. */
async function meanwhile(change, { special, files, plan = checklist('a', 'b') } = {}) {
  const box = await backlog(plan, special, { files });
  const { script } = box.model;
  box.model.script = async (request) => {
    if (request.index === 0) await box.asPerson(() => change(box));
    return script(request);
  };
  return box;
}

function commitMine(box) {
  box.write('mine.txt', 'mine');
  box.git('add', 'mine.txt');
  box.git('commit', '--message', 'Mine');
}

const committed = (box) => box.git('ls-tree', '-r', '--name-only', 'HEAD').split('\n');

test('what the person saves stays uncommitted through a commit and a parking, and is named', async () => {
  const box = await meanwhile((box) => box.write('notes.md', 'mine'), { special: { a: breaks('a') } });
  const { stdout } = await box.run(...PARK);
  expect([box.git('status', '--porcelain'), box.subjects()]).toEqual(['?? notes.md', ['Start', 'b']]);
  expect(stdout).toMatch(/Not the agent's work.*notes\.md/);
  expect(stdout).toContain('Set aside: broken.');
});

test("the person's commit stays on the branch, and the parked task's own goes", async () => {
  function commitsBreak(box) {
    breaks('a')(box);
    box.git('add', 'broken');
    box.git('commit', '--message', 'Quick');
    return 'Done.';
  }
  const box = await meanwhile(commitMine, { special: { a: commitsBreak } });
  await box.run(...PARK);
  expect([box.subjects(), box.git('status', '--porcelain')]).toEqual([['Start', 'Mine', 'b'], '']);
});

test('a file that both change, one after the other, is committed with only the lines of the agent', async () => {
  const box = await backlog(checklist('a'), {}, { files: { 'shared.txt': LINES } });
  const isSorted = () => box.loopGit(box.id, 'ls-files', '--modified') === '';
  box.model.script = [
    { shell: "sed -i.bak 's/one/ONE/' shared.txt && rm shared.txt.bak" },
    async () => {
      box.id = (await box.status()).id;
      await expect.poll(isSorted).toBe(true);
      await box.asPerson(() => box.write('shared.txt', box.read('shared.txt').replace('six', 'SIX')));
      box.tick('a');
      return 'Done.';
    },
  ];
  await box.run('--commit');
  expect(box.git('show', 'HEAD:shared.txt')).toBe(LINES.replace('one', 'ONE').trim());
  expect(box.read('shared.txt')).toBe(LINES.replace('one', 'ONE').replace('six', 'SIX'));
});

test('a rejected try leaves what the person has saved', async () => {
  async function worse(box) {
    await box.asPerson(() => box.write('notes.md', 'mine'));
    return box.edits({ 'size.txt': '200' }, 'Tried.')();
  }
  const box = await scored([worse]);
  await box.run('--max-iterations', '1');
  expect([box.read('notes.md'), box.read('size.txt')]).toEqual(['mine', '100']);
});

test('notes from before resume --commit are not committed', async () => {
  const box = await project({ fakeHost: true });
  box.model.script = [box.edits({ 'a.txt': 'a' }, '<blocked>Why?</blocked>'), box.edits({ 'b.txt': 'b' }, COMPLETE)];
  await box.ralph('run', 'Build it', '--name', 'n');
  box.write('notes.md', 'mine');
  await box.ralph('resume', 'n', '--commit');
  expect([committed(box), box.git('status', '--porcelain')]).toEqual([['a.txt', 'b.txt'], '?? notes.md']);
});

test.skipIf(WINDOWS)("after a kill, the agent's command is its work, and later notes are not", async () => {
  const box = await project({ fakeHost: true });
  box.model.script = [{ shell: 'echo a > a.txt && sleep 60' }, COMPLETE];
  const runner = box.startRalph(['run', 'Build it', '--name', 'n', '--commit']);
  await expect.poll(() => box.exists('a.txt')).toBe(true);
  runner.kill('SIGKILL');
  await expect.poll(() => box.spawn('kill', ['-0', box.model.requests[0].body.pid]).done).toMatchObject({ code: 1 });
  await box.status();
  box.write('notes.md', 'mine');
  await box.ralph('resume', 'n');
  expect([committed(box), box.git('status', '--porcelain')]).toEqual([['a.txt'], '?? notes.md']);
});

test('a switch of branch pauses the loop, and it goes on once the person is back', async () => {
  const box = await backlog(checklist('a'));
  box.git('switch', '--create', 'other');
  commitMine(box);
  box.git('switch', 'main');
  box.model.script = async () => {
    box.write('a.txt', 'a');
    box.tick('a');
    await box.asPerson(() => box.git('switch', 'other'));
    return 'Done.';
  };
  expect(await box.run('--commit')).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('belongs on the branch main'),
  });
  expect([box.subjects(), box.read('mine.txt')]).toEqual([['Start', 'Mine'], 'mine']);
  expect(await box.ralph('resume', 'n')).toMatchObject({ code: 2 });
  box.git('switch', 'main');
  expect(await box.ralph('resume', 'n')).toMatchObject({ code: 0 });
  expect([box.subjects(), committed(box)]).toEqual([
    ['Start', 'a'],
    ['a.txt', 'plan.md'],
  ]);
});

test('rewind 0 undoes what the loop did, and no more', async () => {
  const box = await nightLoop({ files: { 'shared.txt': LINES } });
  await box.asPerson(() => box.write('during.md', 'mine'));
  await box.iterate({ 'shared.txt': LINES.replace('one', 'ONE'), 'new.txt': 'new' }, COMPLETE);
  await box.asPerson(
    box.edits({ 'after.md': 'mine', 'shared.txt': LINES.replace('one', 'ONE').replace('six', 'SIX') }),
  );
  await box.rewind(0);
  expect(box.git('status', '--porcelain')).toBe(' M shared.txt\n?? after.md\n?? during.md');
  expect(box.read('shared.txt')).toBe(LINES.replace('six', 'SIX'));
});

test('a line that is only staged stays staged, and a flag stays set', async () => {
  const edit = (box) => box.edits({ 'x.txt': LINES.replace('one', 'ONE'), 'y.txt': 'new' })();
  const box = await backlog(checklist('a'), { a: edit }, { files: { 'x.txt': LINES, 'y.txt': 'old' } });
  box.write('x.txt', `${LINES}staged\n`);
  box.git('add', 'x.txt');
  box.write('x.txt', LINES);
  box.git('update-index', '--skip-worktree', 'y.txt');
  await box.run('--commit');
  expect(box.git('show', ':x.txt')).toBe(`${LINES.replace('one', 'ONE')}staged`);
  expect(box.git('ls-files', '-v', 'y.txt')).toBe('S y.txt');
});

test('git rm and git mv of a parked task are undone in the index too', async () => {
  function moves(box) {
    box.git('rm', 'x.txt');
    box.git('mv', 'y.txt', 'z.txt');
    return breaks('a')(box);
  }
  const box = await backlog(checklist('a', 'b'), { a: moves }, { files: { 'x.txt': 'x', 'y.txt': 'y' } });
  await box.run(...PARK);
  expect([box.git('status', '--porcelain'), box.subjects()]).toEqual(['', ['Start', 'b']]);
});

test.skipIf(WINDOWS)('a cancel during a slow hook leaves no commit to be made later', async () => {
  const box = await backlog(checklist('a'));
  addHook(box, 'pre-commit', 'echo $$ > ../hook; sleep 60');
  const runner = box.startRalph(['run', '--plan', 'plan.md', '--name', 'n', '--commit']);
  await expect.poll(() => box.exists('../hook')).toBe(true);
  await box.ralph('cancel', 'n');
  await runner.done;
  // Where nothing reaps it, an ended process stays on the list.
  const stateOfHook = async () =>
    (await box.spawn('ps', ['-o', 'stat=', '-p', box.read('../hook').trim()]).done).stdout;
  await expect.poll(stateOfHook, { timeout: 10_000 }).toMatch(/^\s*(?:Z|$)/);
  expect(box.subjects()).toEqual(['Start']);
});

test.skipIf(WINDOWS).each([
  ['stages it', 'git add a.txt'],
  ['leaves it unstaged', ''],
  ['fails', 'exit 1'],
])('a hook that reformats and %s costs no iteration', async (_, ending) => {
  const box = await backlog(checklist('a'));
  addHook(box, 'pre-commit', `grep -q formatted a.txt && exit 0; echo formatted > a.txt; ${ending}`);
  await box.run('--commit');
  expect([box.order, box.subjects(), box.git('show', 'HEAD:a.txt')]).toEqual([['a'], ['Start', 'a'], 'formatted']);
  expect(box.git('status', '--porcelain')).toBe('');
});

test.skipIf(WINDOWS)('a check that runs git clean -X does not cancel the loop', async () => {
  const box = await backlog(checklist('a', 'b'));
  expect(await box.run('--verify', 'git clean -fdXq && sleep 1')).toMatchObject({ code: 0 });
  expect(await box.tasks()).toEqual({ a: 'done', b: 'done' });
});

test('an ignored file that the agent overwrites is named, and a rewind brings it back', async () => {
  const box = await nightLoop({ files: { '.gitignore': '.env\n', '.env': 'PORT=1\n' } });
  expect(await box.iterate({ '.env': 'PORT=2\n' }, COMPLETE)).toContain(
    `.env. This brings yours back: ralph rewind ${box.id} 0`,
  );
  await box.rewind(0);
  expect(box.read('.env')).toBe('PORT=1\n');
  await box.rewind('undo-1');
  expect(box.read('.env')).toBe('PORT=2\n');
});

test('prune keeps work that was set aside, until the loop is named', async () => {
  const box = await backlog(checklist('a', 'b'), { a: breaks('a') });
  await box.run(...PARK);
  await box.ralph('finish', 'n');
  expect((await box.ralph('prune', '0')).stdout).toContain('the only copy of work that was set aside (aside-1)');
  expect((await box.ralph('diff', 'n', 'aside-1')).stdout).toContain('+++ b/broken');
  await box.ralph('prune', 'n');
  expect(await box.ralph('diff', 'n', 'aside-1')).toMatchObject({ code: 2 });
});
