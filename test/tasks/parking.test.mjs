import { chmodSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backlog, blocked, breaks, checklist } from '../support/backlog.mjs';
import { COMPLETE, ended } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

test('a blocked and a breaking task are parked, and the others are done and committed', async () => {
  const box = await backlog(checklist('one', 'ask', 'hard', 'four'), {
    ask: blocked('Which colour?'),
    hard: breaks('hard'),
  });
  const { stdout } = await box.run('--commit', '--attempts', '2', '--max-iterations', '6');
  expect(box.order).toEqual(['one', 'ask', 'hard', 'hard', 'four', 'hard']);
  expect(box.told()[4]).toMatch(
    /Parked.*ask \(Which colour\?\); hard \(Not done after 2 iterations: test ! -e broken failed/,
  );
  expect(box.told()[4]).not.toContain('Tried hard the quick way');
  expect(box.told()[5]).toMatch(/parked before.*earlier changes are back.*Not done: the check/s);
  expect(stdout).toMatch(/Parked task 2, "ask": Which colour\?\n.*Set aside.*half.txt/);

  const status = await box.status();
  expect(status).toMatchObject({ ...ended('failed', 'max-iterations'), plan: { done: 2, total: 4 } });
  expect(status.tasks).toMatchObject([
    { id: '1', status: 'done', iterations: 1, tokens: 120, commit: box.git('rev-parse', 'HEAD~') },
    { id: '2', status: 'parked', note: 'Which colour?', commit: null },
    { id: '3', status: 'parked', iterations: 3 },
    { id: '4', status: 'done', commit: box.git('rev-parse', 'HEAD') },
  ]);
  expect([box.subjects(), box.git('status', '--porcelain')]).toEqual([['Start', 'one', 'four'], '']);
  expect((await box.ralph('diff', 'n', 'aside-6')).stdout).toContain('+try 3');
});

test('with only blocked tasks left it pauses with each question, and a resume tries them again', async () => {
  const once = (question) => (box, attempt) => attempt === 1 && blocked(question)(box);
  const plan = `${checklist('a', 'b')}- [ ] c (needs: 1)\n`;
  const box = await backlog(plan, { a: once('Which port?'), b: once('Which key?') });
  expect((await box.run()).code).toBe(3);
  expect(await box.status()).toMatchObject({
    ...ended('paused', 'blocked', 2),
    detail: expect.stringMatching(/Which port\?.*Which key\?/s),
    tasks: [
      { status: 'parked' },
      { status: 'parked' },
      { status: 'open', note: 'It waits for task 1, which is parked.' },
    ],
  });
  await box.ralph('steer', 'n', 'Use 8080');
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect(box.order).toEqual(['a', 'b', 'b', 'a', 'c']);
  expect(box.told()[3]).toMatch(/Earlier guidance.*Use 8080.*blocked before/s);
});

test('three blocked tasks in a row pause the loop', async () => {
  const box = await backlog(checklist('a', 'b', 'c', 'd'), {
    a: blocked('No login'),
    b: blocked('No login'),
    c: blocked('No login'),
  });
  await box.run();
  expect(await box.status()).toMatchObject({
    ...ended('paused', 'blocked', 3),
    detail: expect.stringContaining('shared cause'),
  });
});

test('a ticked task stays current until its gates pass, and with --attempts 0 is never parked', async () => {
  const box = await backlog(checklist('hard', 'easy'), { hard: breaks('hard') });
  await box.run('--attempts', '0', '--max-iterations', '3');
  expect([box.order, await box.tasks()]).toEqual([['hard', 'hard', 'hard'], { hard: 'open', easy: 'open' }]);
  expect(box.told()[2]).toMatch(/it is done once Ralph has checked it.*Tried on this task before.*Iteration 1 failed/s);
});

test('a task that is unticked and ticked again must pass its gates again', async () => {
  const box = await backlog(checklist('a', 'b', 'c'), {
    b(box, attempt) {
      if (attempt === 1) box.write('plan.md', checklist('a', 'b', 'c'));
      else breaks('a')(box, attempt);
      return 'Changed my mind.';
    },
  });
  await box.run('--max-iterations', '3');
  expect(await box.status()).toMatchObject({
    gates: [
      { gate: 'claim', detail: 'ticked: a' },
      { gate: 'verify', result: 'retry' },
    ],
  });
  expect((await box.tasks()).a).toBe('open');
});

test('stuck tasks that change nothing stall the loop, and do not take turns for ever', async () => {
  const box = await backlog(checklist('a', 'b'), { a: () => 'Hm.', b: () => 'Hm.' });
  await box.run('--attempts', '1', '--stall', '3', '--max-iterations', '0');
  expect(await box.status()).toMatchObject(ended('paused', 'stalled', 4));
});

test('a skipped task is set aside and never done, and the rest completes without a further iteration', async () => {
  const box = await backlog(checklist('a', 'ask'), { ask: blocked('Which?') });
  await box.run('--max-iterations', '2');
  expect((await box.ralph('skip', 'n', '9')).stderr).toContain('There is no task "9". This plan has 1 (a), 2 (ask).');
  expect((await box.startRalph(['skip', 'n', '2'], { env: { CLAUDECODE: '1' } }).done).stderr).toContain(
    'Only the person',
  );
  await box.ralph('skip', 'n', '2');
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect([await box.tasks(), box.exists('half.txt'), box.order]).toEqual([
    { a: 'done', ask: 'skipped' },
    false,
    ['a', 'ask'],
  ]);
  expect((await box.status()).plan).toEqual({ done: 1, total: 2 });
});

test('a blocked task that the person does themselves needs no iteration', async () => {
  const box = await backlog(checklist('ask'), { ask: blocked('Which?') });
  await box.run();
  box.tick('ask');
  expect([(await box.ralph('resume', 'n')).code, box.order]).toEqual([0, ['ask']]);
});

test("an edit that the person makes in a pause outlives the task's parking", async () => {
  const box = await backlog(checklist('hard', 'easy'), { hard: breaks('hard') });
  await box.run('--attempts', '2', '--max-iterations', '1', '--commit');
  box.write('notes.txt', 'mine\n');
  await box.ralph('resume', 'n', '--max-iterations', '3');
  expect([await box.tasks(), box.git('status', '--porcelain')]).toEqual([
    { hard: 'parked', easy: 'done' },
    '?? notes.txt',
  ]);
});

test("a parked task's own commits leave the branch, and are kept", async () => {
  const box = await backlog(checklist('hard', 'easy'), {
    hard(box, attempt) {
      breaks('hard')(box, attempt);
      box.git('add', '--all');
      box.git('commit', '--message', 'Quick way');
      return 'Committed.';
    },
  });
  const { stdout } = await box.run('--attempts', '1', '--max-iterations', '2', '--commit');
  box.git('fetch', /git fetch '(.*)' HEAD/.exec(stdout)[1], 'HEAD');
  expect([box.subjects(), box.git('log', '-1', '--format=%s', 'FETCH_HEAD'), box.git('status', '--porcelain')]).toEqual(
    [['Start', 'easy'], 'Quick way', ''],
  );
});

test('where the plan has no box, a promise finishes one task, and the plan stays as it is', async () => {
  const plan = '# Plan\n\n## Task 1: a\nDo it.\n\n## Task 2: b\nDo that.\n';
  const box = await backlog(plan, { Task: (box, attempt) => box.edits({ work: `${attempt}` }, COMPLETE)() });
  await box.run();
  expect(box.told()[0]).toContain(`when this task is done end your reply with ${COMPLETE}`);
  expect(await box.status()).toMatchObject({
    ...ended('completed', 'checklist', 2),
    plan: { done: 2, total: 2 },
    tasks: [{ status: 'done' }, { status: 'done' }],
  });
  expect(box.read('plan.md')).toBe(plan);
});

test('a conversation parks a task too, and says so', async () => {
  const box = await backlog(checklist('ask', 'two'));
  await box.command('ralph', 'plan.md --commit');
  box.write('half.txt', 'half');
  const { systemMessage, hookSpecificOutput } = await box.stop('<blocked>Which?</blocked>');
  expect([systemMessage, box.exists('half.txt')]).toEqual([
    expect.stringContaining('Parked task 1, "ask": Which?'),
    false,
  ]);
  expect(hookSpecificOutput.additionalContext).toContain('Current task (0 of 2 done): two');
});

test('with checkpoints off, what is set aside can still be shown and brought back', async () => {
  const files = { '.claude/ralph.yaml': 'checkpoints: false\n' };
  const box = await backlog(checklist('a', 'b'), { a: blocked('Which?') }, { files });
  await box.run();
  expect((await box.ralph('diff', 'n', 'aside-1')).stdout).toContain('+half');
  await box.ralph('rewind', 'n', 'aside-1');
  expect(box.read('half.txt')).toBe('half\n');
});

test.skipIf(WINDOWS)('parking a ticked task keeps a file that was left out, and a private file private', async () => {
  const careless = (box) => {
    box.edits({ 'data.db': 'shrunk', key: null })();
    return breaks('a')(box, 1);
  };
  const box = await backlog(checklist('a', 'b'), { a: careless }, { files: { key: 'secret' } });
  box.write('data.db', Buffer.alloc(11 * 2 ** 20));
  chmodSync(box.path('key'), 0o600);
  await box.run('--attempts', '1', '--max-iterations', '2');
  expect(await box.tasks()).toEqual({ a: 'parked', b: 'done' });
  expect([box.exists('data.db'), statSync(box.path('key')).mode & 0o777]).toEqual([true, 0o600]);
});

test('a parked task comes back after a prune and a gc', async () => {
  const box = await backlog(checklist('a', 'b', 'c'), { a: (box, attempt) => attempt === 1 && blocked('Which?')(box) });
  await box.run('--max-iterations', '2');
  await box.ralph('prune', '0');
  box.git('gc', '--prune=now');
  expect((await box.ralph('resume', 'n', '--max-iterations', '9')).code).toBe(0);
  expect(box.read('half.txt')).toBe('half\n');
});
