import { expect, test } from 'vitest';
import { backlog, blocked, breaks, CHECK, checklist } from '../support/backlog.mjs';
import { deliveryProject } from '../support/delivery.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { openTerminal } from '../support/terminal.mjs';

const closingLines = (stdout) => stdout.slice(stdout.lastIndexOf('\n\n') + 2).split('\n');

test('a night with a blocked and a stuck task reads as a count, the reasons, what to type, and the tasks', async () => {
  const special = { ask: blocked('Which colour?'), hard: breaks('hard') };
  const box = await backlog(`${checklist('one', 'ask', 'hard', 'four')}- [ ] five (needs: 2)\n`, special);
  const { stdout } = await box.run('--commit', '--attempts', '1', '--max-iterations', '5');
  const { id } = await box.status();
  expect(stdout).toContain('Ralph iteration 3 of 5, task 3: hard\n');

  for (const lines of [closingLines(stdout), (await box.ralph('status')).stdout.split('\n')]) {
    expect(lines.slice(0, 18)).toEqual([
      '2 done: 2 unbroken. 2 need you, 1 left.',
      expect.stringContaining('failed (max-iterations)'),
      expect.stringContaining('limit of 5 iterations'),
      'Needs you:',
      '  Task 2, "ask", is blocked: Which colour?',
      `    Its changes are set aside: ralph diff ${id} aside-2`,
      `  Task 3, "hard", is stuck: Not done after 2 iterations: ${CHECK} failed with exit code 1`,
      `    Its changes are set aside: ralph diff ${id} aside-5`,
      `  To answer: ralph steer ${id} --task 2 TEXT`,
      `  To give a task up: ralph skip ${id} TASK`,
      `Continue with a higher limit: ralph resume ${id} --max-iterations 10`,
      'Tasks:',
      expect.stringMatching(/TASK +RESULT +ITER +COST +TITLE/),
      expect.stringMatching(/1 +unbroken +1 +<?\$[\d.]+ +one \(no test changed\)$/),
      expect.stringMatching(/2 +parked +1 .* ask/),
      expect.stringMatching(/3 +parked +2 .* hard/),
      expect.stringMatching(/4 +unbroken/),
      expect.stringMatching(/5 +open +- +- +five.*waits for task 2/),
    ]);
  }
  expect((await box.ralph('status')).stdout).toMatch(
    /claim +passed \(stale\).*verify +failed.*work that is now set aside/s,
  );
  expect((await box.ralph('list', '--all')).stdout).toMatch(/TIME +COST +TASK\n.* <?\$[\d.]+ +n: /);

  // What it says to type works.
  delete special.ask;
  for (const words of [
    ['steer', id, '--task', '2', 'Blue'],
    ['skip', id, '3'],
  ])
    expect((await box.ralph(...words)).code).toBe(0);
  const resumed = await box.ralph('resume', id, '--max-iterations', '10');
  expect(closingLines(resumed.stdout).slice(0, 2)).toEqual([
    'Unbroken: the checks passed, but nothing fails without some of the tasks.',
    '4 done: 4 unbroken. 1 skipped.',
  ]);
});

test('a conversation gets each question once, its own commands, a notification, and /ralph-report', async () => {
  const box = await project({ files: { 'plan.md': checklist('a', 'b') } });
  await box.command('ralph', 'plan.md --name night');
  await box.stop('<blocked>Which port?</blocked>');
  box.write('plan.md', '- [ ] a\n- [x] b\n');
  const { systemMessage, terminalSequence } = await box.stop('Did b.');
  expect(systemMessage).toMatch(
    /^1 done, 1 needs you\.\n.*paused \(blocked\).*\nNeeds you:\n.*Which port\?\n {2}To answer: \/ralph-steer --task 1 TEXT\n {2}To give it up: \/ralph-skip 1\nContinue with \/ralph-resume\./,
  );
  expect(terminalSequence).toMatch(
    /;1 done, 1 needs you\. Ralph loop night paused \(blocked\)\. Task 1 is blocked: Which port\? \(see ralph status \w+\)/,
  );
  expect(JSON.stringify(await box.command('ralph-report', '--out morning.html'))).toContain('The report is in ');
  expect(box.read('morning.html')).toContain('1 done, 1 needs you.');
});

test('a long plan keeps its summary short, with what is parked in it, and its status whole', async () => {
  const titles = Array.from({ length: 200 }, (_, index) => `t${index + 1}x`);
  const plan = checklist(...titles).replace(/\[ \] (?!t1x|t150x|t200x)/g, '[x] ');
  const box = await backlog(plan, { t1x: blocked('Why?') });
  const summary = closingLines((await box.run('--max-iterations', '2')).stdout).join('\n');
  expect(summary).toMatch(
    /^198 done: 1 unbroken\. 1 needs you, 1 left\..* 1 +parked.* 150 +unbroken.*\(180 more: ralph status /s,
  );
  const { stdout } = await box.ralph('status');
  expect(stdout).toMatch(/\n198 done: 1 unbroken\. 1 needs you, 1 left\.\n$/);
  expect(stdout.match(/^ +\d+ +(done|unbroken|parked|open) /gm)).toHaveLength(200);
});

test('at the cap, a pass for older files is stale in every view', async () => {
  const box = await backlog(checklist('a', 'b'), { b: (box) => box.write('half.txt', 'half') ?? 'Halfway.' });
  const { stdout } = await box.run('--max-iterations', '2');
  expect(closingLines(stdout).join()).not.toContain('passed');
  expect((await box.ralph('status')).stdout).toMatch(/verify +passed \(stale\)/);
  expect((await box.status()).gates).toContainEqual(expect.objectContaining({ gate: 'verify', stale: true }));
  await box.ralph('report', '--out', '../report.html');
  expect(box.read('../report.html')).toContain('<b>verify</b><span class="tone">passed (stale)');
});

test('a pass becomes stale when the person changes the files, and not before', async () => {
  const box = await project();
  await box.command('ralph-loop', `Build it --verify "${CHECK}"`);
  expect((await box.stop(COMPLETE)).systemMessage).toMatch(/^Unbroken: .*\n.*completed.*\n {2}1\. /);
  expect((await box.ralph('status')).stdout).not.toMatch(/stale|Needs you|TASK/);
  box.write('later.txt', 'mine');
  expect((await box.ralph('status')).stdout).toMatch(/verify +passed \(stale\)/);
});

test("a delivery's pull request lists the tasks, and has one commit for each", async () => {
  const titles = ['First @someone', 'Second', 'Third'];
  const { box, hub } = await deliveryProject({ files: { 'plan.md': checklist(...titles) } });
  box.model.script = ({ index }) => {
    box.write(`${index}.txt`, 'work\n');
    box.write('plan.md', box.read('plan.md').replace('[ ]', '[x]'));
    return 'Done.';
  };
  expect(await box.ralph('run', '--plan', 'plan.md', '--deliver', 'pr')).toMatchObject({ code: 0 });
  const [{ body, branch }] = hub.pulls;
  const commits = hub.git('log', '--reverse', '--format=%H %s', `main..${branch}`).split('\n');
  expect(commits.map((line) => line.slice(41))).toEqual(titles);
  const rows = commits.map((line, index) => `${index + 1}  done  ${line.slice(0, 7)}  ${titles[index]}`);
  expect(body).toContain(`## Tasks\n\`\`\`text\n${rows.join('\n')}\n\`\`\``);
});

test.skipIf(WINDOWS)("ralph watch shows the tasks, and opens the log, a task's diff and the status", async () => {
  const long = Array.from({ length: 100 }, (_, index) => `line ${index + 1}\n`).join('');
  const box = await backlog(checklist('one', 'ask'), {
    one: (box) => box.write('long.txt', long),
    ask: blocked('Why?'),
  });
  await box.run();
  const terminal = await openTerminal(box, [process.execPath, `${box.plugin}/dist/bin/ralph.js`, 'watch']);
  const press = async (keys, text) => {
    await terminal.press(...keys);
    await terminal.shows(text);
  };
  await terminal.shows('1 done: 1 unbroken. 1 needs you.');
  expect(await terminal.screen()).toMatch(/1 +unbroken .*one .*\n +2 +parked/);
  await press(['l'], 'LAST WORDS');
  await press(['q'], 'q quit');
  await press(['d', '9', 'Enter'], 'There is no task "9"');
  await press(['d', '1', 'Enter'], '+line 1\n');
  expect(await terminal.screen()).not.toContain('+line 100');
  await press(['G'], '+line 100');
  await press(['q', 'Enter'], 'Done on');
  await terminal.press('q', 'q');
  await terminal.closes();
});
