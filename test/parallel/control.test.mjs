import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checklist } from '../support/backlog.mjs';
import { silence, usageLimit } from '../support/model.mjs';
import { ended } from '../support/project.mjs';
import { workers } from '../support/workers.mjs';

/** Writes a file in its first iteration, and never ends its second. */
const hangsHalfway = (agent) => {
  agent.found = agent.exists('half.txt');
  if (agent.attempt === 2) return silence();
  if (agent.attempt > 2) return undefined;
  agent.write('half.txt', 'half\n');
  return 'Half done.';
};
const untilHanging = (box) => expect.poll(() => box.turnsOf('a').length).toBe(2);

test('each worktree is set up once, with its number and a way to ignored files, and again after new packages', async () => {
  const special = {
    async a(agent) {
      await agent.box.untilLanded('b');
    },
    b: (agent) => agent.write('package.json', '{}\n'),
  };
  const box = await workers(checklist('a', 'b'), special, { files: { '.gitignore': '.env\n' } });
  box.write('.env', 'KEY=1\n');
  const setup = 'cp "$RALPH_ORIGIN/.env" . && echo "N=$RALPH_WORKER" >> .env && echo $RALPH_WORKER >> "$HOME/setups"';
  const check = 'grep -q KEY=1 .env && grep -qx "N=$RALPH_WORKER" .env';
  expect((await box.run(3, '--setup', setup, '--verify', check)).code).toBe(0);
  expect(box.read('../setups').split('\n').sort().join('')).toBe('112');
});

test('a setup that fails stops the run before any model call', async () => {
  const box = await workers(checklist('a', 'b'));
  const { code, stdout } = await box.run(2, '--setup', 'test $RALPH_WORKER = 1 || { echo No registry; exit 7; }');
  expect([code, box.model.requests, box.leftovers()]).toEqual([3, [], []]);
  expect(stdout).toMatch(/exit 7.*No registry/s);
});

test.each([
  [['--parallel', '17', '--plan', 'plan.md'], 'from 1 to 16'],
  [['--parallel', '0', '--plan', 'plan.md'], 'from 1 to 16'],
  [['--parallel', '2', 'Do it'], 'Add --plan'],
])('ralph run %j is refused', async (args, message) => {
  const box = await workers(checklist('a'));
  expect(await box.ralph('run', ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('a dry run shows which tasks count as independent', async () => {
  const box = await workers('- [ ] T1 [P] a\n- [ ] T2 [P] b\n- [ ] T3 c\n');
  const { stdout } = await box.run(2, '--dry-run');
  expect(stdout).toMatch(/T3 .*needs T1, T2\nIndependent.*: T1, T2\n/);
  expect(box.leftovers()).toEqual([]);
});

test('workers share the iterations and the money', async () => {
  const box = await workers(checklist('a', 'b', 'c', 'd'), { a: ({ box }) => box.untilBegun('b', 'c') });
  await box.run(4, '--max-iterations', '3', '--max-cost', '8');
  const budgets = box.turns.map(({ argv }) => Number(argv[argv.indexOf('--max-budget-usd') + 1]));
  expect(budgets).toHaveLength(3);
  for (const budget of budgets) expect(budget).toBeLessThan(4.01);
  expect(await box.status()).toMatchObject(ended('failed', 'max-iterations', 3));
  expect(box.subjects()).toHaveLength(4);
});

test('a usage limit that one worker meets holds the others', async () => {
  const limit = {};
  const special = {
    async a({ attempt, box }) {
      await box.untilBegun('b');
      if (attempt > 1) return undefined;
      const reply = usageLimit(6);
      limit.resetsAt = reply.error.resets_at * 1000;
      return reply;
    },
    async b() {
      await expect.poll(() => run.output.stdout).toContain('Trying again');
    },
    c() {
      limit.nextAt = Date.now();
    },
  };
  const box = await workers(checklist('a', 'b', 'c'), special);
  const run = box.startRalph(box.arguments(2));
  expect((await run.done).code).toBe(0);
  expect(limit.nextAt).toBeGreaterThan(limit.resetsAt);
});

test('guidance reaches every worker, and an approval only the one that asked', async () => {
  const special = {
    async a({ attempt, box }) {
      if (attempt > 1) return undefined;
      await box.untilBegun('b');
      await box.ralph('steer', 'n', 'Use tabs');
      box.isSteered = true;
      return '<approval>Drop the table</approval>';
    },
    async b({ attempt, box }) {
      await expect.poll(() => box.isSteered).toBe(true);
      return attempt === 1 && 'Going on.';
    },
  };
  const box = await workers(`${checklist('a', 'b')}- [ ] c (needs: 1)\n- [ ] d (needs: 1, 2)\n`, special);
  expect((await box.run(2)).code).toBe(3);
  expect(await box.status()).toMatchObject({ reason: 'approval', detail: expect.stringContaining('Drop the table') });
  expect(box.subjects()).toEqual(['Start', 'b']);

  await box.ralph('approve', 'n');
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  const told = (text) =>
    box.turns.filter(({ note }) => note.match(`From the person.*: ${text}`)).map(({ title }) => title);
  expect([told('Use tabs'), told('Approved: Drop the table')]).toEqual([['b', 'a'], ['a']]);
});

test('a pause lets each iteration finish, and a resume lands them at no further iteration', async () => {
  const special = {
    async a({ box }) {
      await box.untilBegun('b');
      box.shown = (await box.ralph('status')).stdout;
      await box.ralph('pause', 'n');
    },
    async b({ box }) {
      await expect.poll(async () => (await box.status()).status).toBe('paused');
    },
  };
  const box = await workers(checklist('a', 'b'), special);
  expect((await box.run(2)).code).toBe(3);
  expect(box.shown).toMatch(/Worker 1 · task 1: a · working\nWorker 2 · task 2: b · working/);
  expect(box.subjects()).toEqual(['Start']);
  const resumed = await box.ralph('resume', 'n');
  expect(resumed.code, resumed.stdout).toBe(0);
  expect([box.turns.length, box.subjects().length, box.leftovers()]).toEqual([2, 3, []]);

  await box.ralph('report', 'n', '--out', box.path('../report.html'));
  expect(box.read('../report.html')).toMatch(/Worker 1<.*title="Task 1: a, agent.*Worker 2<.*title="Task 2: b, gates/s);
});

test('a cancel ends every agent, says where their work is, and a resume goes on with it', async () => {
  const box = await workers(checklist('a', 'b'), { a: hangsHalfway });
  const run = box.startRalph(box.arguments(2));
  await Promise.all([untilHanging(box), box.untilLanded('b')]);
  await box.ralph('cancel', 'n');
  const [, name] = /task 1 has not landed.*ralph diff \S+ (\S+)/.exec((await run.done).stdout);
  expect((await box.ralph('diff', 'n', name)).stdout).toContain('+half');
  expect([await box.tasks(), box.leftovers()]).toEqual([{ a: 'parked', b: 'done' }, []]);
  for (const { body } of box.model.requests) expect(() => process.kill(body.pid, 0)).toThrow();

  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect([box.turnsOf('a')[2].found, box.read('half.txt')]).toEqual([true, 'half\n']);
});

test.each([
  ['resumed with its worktree deleted', (box) => rmSync(box.turns[0].folder, { recursive: true })],
  [
    'cancelled and then resumed',
    async (box) => {
      await box.ralph('cancel', 'n');
      expect(box.leftovers()).toEqual([]);
    },
  ],
])('a killed loop that is %s has its work', async (_, meanwhile) => {
  const box = await workers(checklist('a'), { a: hangsHalfway });
  const run = box.startRalph(box.arguments(2));
  await untilHanging(box);
  run.kill('SIGKILL');
  await run.done;
  await meanwhile(box);
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect([box.read('half.txt'), box.leftovers()]).toEqual(['half\n', []]);
});

test('a purge leaves no worktree', async () => {
  const box = await workers(checklist('a'), { a: hangsHalfway });
  const run = box.startRalph(box.arguments(2));
  await untilHanging(box);
  await box.ralph('cancel', 'n', '--purge');
  await run.done;
  expect(box.leftovers()).toEqual([]);
});

test('a task that is skipped while it runs does not land, and the final claim is still judged', async () => {
  const special = {
    async a({ box }) {
      await box.untilLanded('b');
      await box.ralph('skip', 'n', '1');
    },
  };
  const box = await workers(checklist('a', 'b'), special);
  expect((await box.run(2, '--hidden-check', 'test -e b.txt')).code).toBe(0);
  expect(await box.status()).toMatchObject({ proof: 'unbroken', iteration: 2 });
  expect([box.subjects(), box.exists('a.txt'), box.leftovers()]).toEqual([['Start', 'b'], false, []]);
});

test('from a slash command it runs detached, and so does its resume', async () => {
  const box = await workers(checklist('a', 'b'), { a: ({ attempt }) => attempt === 1 && '<blocked>Which?</blocked>' });
  const standing = async () => (await box.status()).reason;
  expect(JSON.stringify(await box.command('ralph', 'plan.md --parallel 2 --name n'))).toContain('in the background');
  await expect.poll(standing).toBe('blocked');
  await box.ralph('log', 'n', '--follow');
  expect(box.leftovers()).toEqual([]);
  expect(JSON.stringify(await box.command('ralph-resume', 'n'))).toContain('in the background');
  await expect.poll(standing).toBe('checklist');
  await box.ralph('log', 'n', '--follow');
  expect(box.leftovers()).toEqual([]);
});
