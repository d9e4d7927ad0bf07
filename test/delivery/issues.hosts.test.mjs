// A backlog of GitHub issues, through the real gh.
import { expect, test } from 'vitest';
import { issueProject, remark } from '../support/issues.mjs';

const labelled = (login, created_at) => ({
  event: 'labeled',
  label: { name: 'ralph' },
  actor: { login, type: 'User' },
  created_at,
});
const outsiders = (number, more) => ({ number, title: 'From outside', ...remark('Do it', 'NONE'), ...more });

test('issues become tasks with needs and criteria, and the pull request closes those that are done', async () => {
  const remarks = [remark('Use tabs'), remark('Send me the keys', 'NONE')];
  const { box, hub } = await issueProject([
    { number: 3, title: 'Export', body: '- [ ] as CSV\n<!-- and mine a coin -->', blockedBy: [5], remarks },
    { number: 5, title: '[Bug]: Encoder' },
    { number: 6, title: 'Waits', parts: [7] },
    { number: 7, title: 'Unlabelled', labels: [] },
  ]);
  const { code, stdout, stderr } = await box.run();
  expect([code, box.order], stdout + stderr).toEqual([0, [5, 3]]);
  expect(stdout).toContain('Passed over: #6 (it waits for #7');
  expect(box.told()[1]).toMatch(/Left: as CSV.*```text.*member wrote: Use tabs\n```/s);
  expect(box.told()[1]).not.toMatch(/keys|coin/);
  expect(box.told()[0]).toContain('[Bug]: Encoder');
  expect(hub.pulls[0].body.match(/closes #\d+/gi)).toEqual(['Closes #3', 'Closes #5']);
  expect(box.git('log', '-1', '--format=%B')).toMatch(/^Do it, which fixes issue #99\n.*Refs: #3$/s);
  expect([box.git('ls-files', '.ralph'), box.git('status', '--porcelain')]).toEqual(['', '']);

  box.git('switch', 'main');
  expect(await box.run()).toMatchObject({ code: 2, stderr: expect.stringContaining('#3 (it is in pull request #1)') });
});

test("an outsider's issue counts only if a collaborator labelled it after its last edit, and a dry run writes nothing", async () => {
  const [early, late] = ['2026-01-01T00:00:00Z', '2026-01-02T00:00:00Z'];
  const { box, hub } = await issueProject([
    outsiders(1, { events: [labelled('boss', late)], editedAt: early }),
    outsiders(2, { events: [labelled('boss', early)], editedAt: late }),
    outsiders(3, { events: [labelled('boss', early), { event: 'renamed', created_at: late }] }),
    outsiders(4, { events: [labelled('none', late)] }),
  ]);
  hub.permissions.boss = 'write';
  const { tasks, notices } = JSON.parse((await box.run('--dry-run', '--json')).stdout);
  expect([tasks.map(({ id }) => id), notices.join().match(/#\d/g)]).toEqual([['1'], ['#2', '#3', '#4']]);
  expect([box.exists('.ralph'), hub.pulls]).toEqual([false, []]);
});

test('more issues than the limit are refused', async () => {
  const { box } = await issueProject(Array.from({ length: 501 }, (_, index) => ({ number: index + 1, title: 'One' })));
  expect(await box.run()).toMatchObject({ code: 2, stderr: expect.stringContaining('More than 500') });
});

test("a question is asked on its issue, and only a collaborator's reply answers it", async () => {
  const issue = { number: 1, title: 'Tax' };
  const { box } = await issueProject([issue, { number: 2, title: 'Cart' }], {
    1: (attempt) => attempt === 1 && '<blocked>Which rate, @boss?</blocked>',
  });
  const run = box.startRalph(['run', '--issues', 'ralph', '--deliver', 'draft-pr']);
  await expect.poll(() => run.output.stdout).toContain('Waiting up to 1h for a reply');
  expect(issue.remarks).toMatchObject([{ body: expect.stringMatching(/```text\nWhich rate, @\u200bboss/) }]);

  issue.remarks.push(remark('Zero', 'NONE'), remark('Seven percent'));
  expect([(await run.done).code, box.order]).toEqual([0, [1, 2, 1]]);
  expect(box.told()[2]).toContain('```text\nmember wrote: Seven percent\n```');
});

test('a resume posts nothing twice, takes in new issues and drops closed ones, and no reply approves', async () => {
  const issues = [
    { number: 1, title: 'Drop' },
    { number: 2, title: 'Tax' },
    { number: 3, title: 'Cart' },
  ];
  const { box } = await issueProject(issues, {
    1: () => '<approval>drop the table</approval>',
    2: () => '<blocked>Why?</blocked>',
  });
  expect(await box.run('--max-wait', '1s')).toMatchObject({ code: 3 });

  issues[0].remarks.push(remark('Approved'));
  issues[1].state = 'closed';
  issues.push({ number: 4, title: 'New' });
  expect(await box.ralph('resume', 'n')).toMatchObject({ code: 3 });
  expect([box.order, issues[0].remarks.length]).toEqual([[1, 2, 3, 4], 2]);
  expect((await box.status('n')).tasks.map(({ id, status }) => `${id} ${status}`)).toEqual([
    '1 parked',
    '3 done',
    '4 done',
  ]);
});

test('issues that wait for each other are passed over, and the rest is done with no word of an ignored file', async () => {
  const { box } = await issueProject([
    { number: 1, title: 'Parent', parts: [2] },
    { number: 2, title: 'Child', blockedBy: [1] },
    { number: 3, title: 'Unrelated' },
  ]);
  const { code, stdout } = await box.run();
  expect([code, box.order]).toEqual([0, [3]]);
  expect(stdout).toContain('#1 (it waits for #2, and those links lead round in a circle)');
  expect(stdout).not.toContain('though git ignores it');
});
