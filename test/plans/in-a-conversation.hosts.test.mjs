import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { silence } from '../support/model.mjs';
import { COMPLETE, ended, occurrences, P, project, TAG } from '../support/project.mjs';

const FILE = '.ralph/plan.md';
const PLAN = `# Shop

## Task 1: Cart
- [ ] add items
- [ ] tests pass

## Task 2: Checkout
- [ ] take payment
- [ ] send receipt
- [ ] tests pass

## Task 3: Docs
- [ ] write the guide
`;

/** Ticks the next open boxes, with evidence as agents add it. */
const tick =
  (box, count, reply = 'Ticked.') =>
  () => {
    let left = count;
    box.write(
      FILE,
      box.read(FILE).replace(/\[ \] (.*)/g, (line, text) => (left-- > 0 ? `[x] ${text} (see the log)` : line)),
    );
    return reply;
  };

test('a three-task plan, killed in the second task, resumes there in a new conversation and runs to the end', async () => {
  const box = await project({ files: { [FILE]: PLAN, '.ralph/old.md': '- [ ] old' } });
  utimesSync(box.path('.ralph/old.md'), 1, 1);
  box.model.script = [tick(box, 2), tick(box, 1), silence, tick(box, 2), tick(box, 1)];
  const chat = box.open();
  chat.say('/ralph');
  await box.untilRequests(3);
  await chat.kill();
  expect(chat.shown).toContain('Taking .ralph/plan.md, the newest plan');
  expect(box.told()[0]).toMatch(
    /Task 1: Cart\nIt is done when all of its criteria hold \(0 of 2 so far\)\. Left: add items; tests pass\nRules: make one small change/,
  );
  expect(box.told()[1]).toMatch(/before you finish, try the result.*tidy.*Done and kept: "Task 1: Cart"/s);

  await box.type('/ralph-resume');
  expect(box.told()[3]).toContain(
    'Task 2: Checkout\nIt is done when all of its criteria hold (1 of 3 so far). Left: send receipt; tests pass',
  );
  expect(await box.status()).toMatchObject({ ...ended('completed', 'checklist', 4), plan: { done: 6, total: 6 } });
});

test('checks run after each task, and a final one only at the end', async () => {
  const config = 'verify:\n  - node log.js quick\n  - run: node log.js slow\n    final: true\n';
  const log =
    "const fs = require('fs'); fs.appendFileSync('ran', process.argv[2] + ' '); process.exitCode = Number(fs.existsSync('broken'));";
  const box = await project({ files: { [FILE]: PLAN, '.claude/ralph.yaml': config, 'log.js': log } });
  box.model.script = [
    tick(box, 1),
    () => box.edits({ broken: '' })() ?? tick(box, 1)(),
    box.edits({ broken: null, 'cart.txt': 'cart' }, 'Mended.'),
    () => box.edits({ 'checkout.txt': 'checkout' })() ?? tick(box, 4)(),
  ];
  await box.type(`/ralph ${FILE}`);
  expect(box.told()[2]).toContain('`node log.js quick` failed');
  expect(box.told()[3]).toContain('Done and kept: "Task 1: Cart"');
  // The check changes a file, so its run for the last task does not stand for the final claim.
  expect(box.read('ran')).toBe('quick quick quick quick slow ');
});

test('an early promise, a deleted item and a broken plan all go back to the agent', async () => {
  const box = await project({ files: { [FILE]: PLAN } });
  const allTicked = PLAN.replaceAll('[ ]', '[x]');
  const withoutTwin = allTicked.replace('- [x] send receipt\n- [x] tests pass\n', '- [x] send receipt\n');
  box.model.script = [
    COMPLETE,
    box.edits({ [FILE]: withoutTwin }, 'Done.'),
    'Really.',
    box.edits({ [FILE]: null }, 'Oops.'),
    box.edits({ [FILE]: allTicked }, 'Back.'),
  ];
  await box.type('/ralph');
  const deleted = expect.stringMatching(/Deleting or rewording one does not finish it.*\n- tests pass/);
  expect(box.told().slice(1)).toEqual([
    expect.stringContaining('Your promise was refused'),
    deleted,
    deleted,
    expect.stringContaining('plan.md was gone, and Ralph has put it back'),
  ]);
  expect(await box.status()).toMatchObject(ended('completed', 'checklist', 5));
});

test('the person may drop an item during a pause', async () => {
  const box = await project({ files: { [FILE]: '- [ ] one\n- [ ] two\n' } });
  box.model.script = ['<blocked>one needs two</blocked>', '<blocked>two is impossible</blocked>', tick(box, 1)];
  await box.type('/ralph');
  box.write(FILE, '- [ ] one\n');
  await box.type('/ralph-resume');
  expect(await box.status()).toMatchObject(ended('completed', 'checklist', 3));
});

test('the promise on a line of its own in the plan claims done', async () => {
  const box = await project({ files: { [FILE]: PLAN } });
  box.model.script = [
    box.edits({ [FILE]: `${PLAN}\nEnd with ${COMPLETE} here.\n` }, 'Hm.'),
    box.edits({ [FILE]: `${PLAN}\n${COMPLETE}\n` }, 'Done.'),
  ];
  await box.type('/ralph');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

const story = (id, priority, more) => ({
  id,
  title: `Story ${id}`,
  acceptanceCriteria: ['works', 'is tested'],
  priority,
  passes: false,
  ...more,
});

test('a prd.json is taken by priority and dependency, even where git ignores it', async () => {
  const stories = [story('A', 1, { dependsOn: ['C'] }), story('B', 3), story('C', 2), story('D', 4)];
  const box = await project({
    files: { '.gitignore': 'prd.json', 'prd.json': JSON.stringify({ userStories: stories }) },
  });
  const order = [];
  box.model.script = ({ latest }) => {
    order.push(/Current task.*: (\w): Story/.exec(latest)[1]);
    stories.find(({ id }) => id === order.at(-1)).passes = true;
    return box.edits({ 'prd.json': JSON.stringify({ userStories: stories }) }, 'Next.')();
  };
  await box.type('/ralph prd.json --stall 1');
  expect(order).toEqual(['C', 'A', 'B', 'D']);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'checklist', 4), max_iterations: 12 });
});

test('a plan that cannot work is refused at the start', async () => {
  const cycle = JSON.stringify({
    userStories: [story('A', 1, { dependsOn: ['B'] }), story('B', 2, { dependsOn: ['A'] })],
  });
  const box = await project({
    files: {
      'empty.md': '# Nothing',
      'done.md': '- [x] a',
      'cycle.json': cycle,
      'huge.md': '- [ ] a\n'.repeat(700_000),
    },
  });
  const chat = box.open();
  const refusals = {
    '': 'no plan in .ralph/',
    'gone.md': 'does not exist',
    'empty.md': 'has no tasks',
    'done.md': 'done already',
    'cycle.json': 'cycle among A, B',
    'huge.md': 'over 5 MB',
  };
  for (const [file, cause] of Object.entries(refusals)) expect(await chat.say(`/ralph ${file}`)).toContain(cause);
  expect(await chat.say('/ralph-loop Sort --until-moved "inbox/*"')).toContain('matches no file');
  expect(await box.loops()).toEqual([]);
});

test('pacing reaches the note', async () => {
  const box = await project({ files: { [FILE]: '- [ ] a\n- [ ] b\n- [ ] c\n- [ ] d\n- [ ] e\n' } });
  box.model.script = [tick(box, 2)];
  await box.type('/ralph --items-per-iteration 2 --reflect-every 2 --reflect-instructions "Reread the spec"');
  expect(box.told()[0]).toMatch(/at most 2 items.*Current task \(.*\): a\nThen: b\n/s);
  expect(box.told().map((text) => text.includes('Reflect before you go on: Reread the spec'))).toEqual([
    false,
    false,
    true,
  ]);
});

test('--until-moved takes a move, and neither a promise, a deletion nor an old copy', async () => {
  const box = await project({ files: { 'inbox/a.txt': 'A', 'inbox/b.txt': 'B', 'old/b.txt': 'B' } });
  const moves = { 'inbox/a.txt': null, 'done/a.txt': 'A', 'inbox/b.txt': null };
  box.model.script = [COMPLETE, box.edits(moves, 'Sorted.'), box.edits({ 'done/renamed.txt': 'B' }, 'Restored.')];
  await box.type('/ralph-loop Sort the mail --until-moved inbox/*.txt');
  expect(box.told()[1]).toMatch(/2 files left: inbox\/a.txt, inbox\/b.txt.*promise was refused/s);
  expect(box.told()[2]).toMatch(/not moving it.*\n- inbox\/b.txt/);
  expect(await box.status()).toMatchObject(ended('completed', 'files-moved', 3));
});

test('--approve-each pauses after each task, the last one too', async () => {
  const box = await project({ files: { [FILE]: '- [ ] one\n- [ ] two\n' } });
  box.model.script = [tick(box, 1), box.edits({ 'a.txt': 'better' }, 'Reworked.'), tick(box, 1)];
  const chat = box.open();
  expect(await chat.say('/ralph --approve-each')).toContain('"one" is finished, and waits for your approval');
  expect(await chat.say('/approve-action reject too sloppy')).toContain('"one" is finished');
  expect(await chat.say('/approve-action approve')).toContain('The work is finished');
  expect(await chat.say('/approve-action approve')).toContain('completed (checklist) after 3 iterations');
  expect(box.model.requests).toHaveLength(3);
});

const timesTold = (box, text) =>
  occurrences(box.model.requests.at(-1).text.replace(/<command-args>.*|ARGUMENTS: .*/g, ''), text);

test.each([
  ['approve', 'Approved: drop the table\nNote: staging only'],
  ['reject', 'Rejected: drop the table\nDo not do it; find another way.\nNote: staging only'],
])('/approve-action %s reaches the agent exactly once', async (verb, told) => {
  const box = await project({ script: ['<approval>drop the table</approval>', 'Two.', TAG] });
  const chat = box.open();
  expect(await chat.say(`/ralph-loop Migrate ${P}`)).toContain(
    'Answer with /approve-action approve or /approve-action reject',
  );
  expect(await box.status()).toMatchObject({ ...ended('paused', 'approval'), approval: 'drop the table' });
  expect(await chat.say('/ralph-resume')).toContain("waits for the person's answer");
  expect(await chat.say('/approve-action')).toContain('asks for approval of: drop the table');
  await chat.say(`/approve-action ${verb} staging only`);
  expect(timesTold(box, told)).toBe(1);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 3));
});

test("an answer at a terminal is recorded for the resume, and the agent's shell cannot give one", async () => {
  const box = await project({ script: ['<approval>deploy</approval>'] });
  const chat = box.open();
  await chat.say(`/ralph-loop Ship ${P}`);
  const { id } = await box.status();
  const ralph = `node "${box.plugin}/dist/bin/ralph.js"`;
  box.model.script = [
    null,
    { shell: `${ralph} approve ${id}; ${ralph} finish ${id}; ${ralph} run x --verify "touch made"` },
    'I could not.',
    TAG,
  ];
  await chat.say('Approve it yourself');
  expect(occurrences(box.told()[2], 'Only the person can')).toBe(3);
  expect((await box.ralph('approve', id, 'go', 'ahead')).stdout).toContain(`Continue with ralph resume ${id}`);
  expect(await box.status()).toMatchObject({ status: 'paused', approval: null });
  await chat.say('/ralph-resume');
  expect(timesTold(box, 'Approved: deploy\nNote: go ahead')).toBe(1);
});

test.each([
  ['/ralph-steer', (box, chat) => box.afterTyping(chat, '/ralph-steer use --force and tabs', TAG)],
  [
    'ralph steer',
    (box) => async () => (await box.ralph('steer', (await box.status()).id, '--', 'use --force and tabs')) && TAG,
  ],
])('%s reaches the agent exactly once, and holds back a promise until it has', async (_, steering) => {
  const box = await project();
  const chat = box.open();
  box.model.script = [steering(box, chat), 'Two.', TAG];
  chat.say(`/ralph-loop Build it ${P}`);
  await expect.poll(() => chat.shown).toContain('completed (promise) after 3 iterations');
  expect(box.told()[1]).toContain('From the person: use --force and tabs');
  expect(timesTold(box, 'use --force and tabs')).toBe(1);
  expect((await box.status()).prompt).toBe('Build it');
});

test('an archived loop is listed only with --all, and can still be resumed', async () => {
  const box = await project({ script: ['<blocked>no</blocked>', TAG] });
  const chat = box.open();
  await chat.say(`/ralph-loop Build it ${P} --name old`);
  await chat.say('/ralph-archive');
  expect(await chat.say('/ralph-list')).toContain('No loop is running or paused');
  expect(await chat.say('/ralph-list --all')).toContain('paused (blocked), archived');
  await chat.say('/ralph-resume old');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), archived: false });
});

test('an item deleted before a pause is not taken for an edit of the person', async () => {
  const box = await project({ files: { 'plan.md': '- [ ] easy\n- [ ] hard\n' } });
  box.model.script = [box.edits({ 'plan.md': '- [x] easy\n' }, '<approval>deploy</approval>'), 'Done.'];
  const chat = box.open();
  expect(await chat.say('/ralph plan.md --max-iterations 3')).toContain('2 open tasks. First: easy');
  await chat.say('/approve-action approve');
  expect(box.told()[2]).toMatch(/Open items are gone.*\n- hard/);
  expect(await box.status()).toMatchObject(ended('failed', 'max-iterations'));
});

test("deleting a story's criterion does not meet it", async () => {
  const prd = (acceptanceCriteria, passes) => ({
    'prd.json': JSON.stringify({ userStories: [{ id: 'A', title: 'Cart', acceptanceCriteria, passes }] }),
  });
  const box = await project({ files: prd(['easy', { text: 'hard', met: false }], false) });
  box.model.script = [
    box.edits(prd(['easy'], true), 'Done.'),
    box.edits(prd(['easy', { text: 'hard', met: true }], true), 'Done.'),
  ];
  await box.type('/ralph prd.json');
  expect(box.told()[1]).toMatch(/Open items are gone.*\n- hard/);
  expect(await box.status()).toMatchObject(ended('completed', 'checklist', 2));
});

test('an inbox in a subfolder can be moved within that folder', async () => {
  const box = await project({ files: { 'sub/inbox/a': 'text' }, script: [{ shell: 'mv inbox done' }, 'Moved.'] });
  await box.type('/ralph-loop File them --until-moved "inbox/*"', { cwd: box.path('sub') });
  expect(await box.status()).toMatchObject(ended('completed', 'files-moved', 1));
});

test.each([true, false])('the person can drop an item after a pause (the iteration ends: %s)', async (ends) => {
  const box = await project({ files: { 'plan.md': '- [ ] easy\n- [ ] hard\n' } });
  await box.command('ralph', 'plan.md --name n');
  await box.ralph('pause', 'n');
  box.write('plan.md', '- [ ] easy\n');
  if (ends) await box.stop('One.');
  expect((await box.command('ralph-resume')).systemMessage).toContain('taken for your edit: hard');
  box.write('plan.md', '- [x] easy\n');
  expect((await box.stop('Two.')).systemMessage).toContain('completed (checklist)');
});
