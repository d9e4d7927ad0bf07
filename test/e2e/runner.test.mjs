import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isAlive } from '../../dist/base/process.js';
import { apiError, silence, usageLimit } from '../support/model.mjs';
import { COMPLETE, ended, occurrences, project } from '../support/project.mjs';
import { recordOf } from '../support/record.mjs';
import { PASS } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const SUBSCRIBER = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'dummy' };
const overloaded = apiError(529, 'overloaded_error', 'Overloaded');
const jobOf = (box) => recordOf(box).owner.job;
const iterationIn = (text) => Number([...text.matchAll(/\[Ralph, iteration (\d+)/g)].at(-1)[1]);

describe.each(['claude', 'codex'])('on %s', (host) => {
  const run = (box, ...args) => box.ralph('run', 'Build it', '--host', host, ...args);

  test.each([
    ['fresh', { remembers: false, handsOff: true, compactions: 0 }],
    ['compact', { remembers: false, handsOff: false, compactions: 2 }],
    ['keep', { remembers: true, handsOff: false, compactions: 0 }],
  ])('--context %s', async (context, expected) => {
    const box = await project({ script: ['First words.', 'Second words.', COMPLETE] });
    expect(await run(box, '--context', context)).toMatchObject({ code: 0 });
    const { text, latest } = box.model.requests[2];
    const compactions = box.model.compactions.length;
    expect({
      remembers: text.includes('First words.'),
      handsOff: latest.includes('Hand-off from iteration 2:\n```text\nSecond words.'),
      compactions,
    }).toEqual(expected);
    expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 3), tokens: (3 + compactions) * 120 });
  });

  test.each(['fresh', 'keep'])('an iteration that times out counts what it spent, with %s context', async (context) => {
    const box = await project();
    box.model.script = ({ index }) => [{ shell: 'ls', tokens: 100_000 }, silence(), COMPLETE][index];
    await run(box, '--iteration-timeout', '8s', '--context', context);
    const { tokens, cost, iteration } = await box.status();
    expect([iteration, tokens, cost]).toEqual([2, 100_140, expect.closeTo(host === 'claude' ? 0.4 : 0, 2)]);
  });

  test('a purge ends the runner and its host', async () => {
    const box = await project({ script: [silence] });
    const runner = run(box, '--name', 'n');
    await box.untilRequests(1);
    const job = jobOf(box);
    await box.ralph('cancel', 'n', '--purge');
    expect([(await runner).code, isAlive(job), await box.loops()]).toEqual([1, false, []]);
  });

  test('with fresh context, the request of iteration 30 is at most 1.1 times that of iteration 2', async () => {
    const box = await project({ script: ({ index }) => `Iteration ${index} did some work. `.repeat(20) });
    expect(await run(box, '--max-iterations', '30', '--stall', '0')).toMatchObject({ code: 1 });
    expect(box.model.requests[29].bytes / box.model.requests[1].bytes).toBeLessThanOrEqual(1.1);
  });

  test('overload costs no iteration, and shows in the status as a failed hand-over', async () => {
    const box = await project();
    const seen = [];
    box.model.script = ['One.', overloaded, async () => seen.push(await box.status()) && COMPLETE];
    const { stdout, code } = await run(box, '--max-iterations', '2');
    expect([code, stdout]).toEqual([0, expect.stringContaining('Trying again at')]);
    expect(seen).toMatchObject([
      { status: 'running', iteration: 1, detail: expect.stringContaining('The prompt was not handed over') },
    ]);
  });

  test('failed authentication pauses at once', async () => {
    const box = await project({
      script: [apiError(401, 'authentication_error', 'Bad key')],
      env: { CLAUDE_CODE_MAX_RETRIES: '10' },
    });
    expect(await run(box)).toMatchObject({ code: 3, stdout: expect.stringContaining('check the API key') });
    expect(box.model.requests.length).toBeLessThanOrEqual(3);
    expect(await box.status()).toMatchObject({ ...ended('paused', 'api-error'), iteration: 0 });
  });

  test('a usage limit that resets in more than 12 hours pauses the loop', async () => {
    const box = await project({ script: [usageLimit(3 * 86_400)], env: SUBSCRIBER });
    expect(await run(box)).toMatchObject({ code: 3 });
    expect(await box.status()).toMatchObject({ ...ended('paused', 'api-error'), iteration: 0 });
  });

  test('a hung iteration is timed out, and the next one is told', async () => {
    const box = await project({ script: [{ shell: 'echo hi' }, silence, COMPLETE] });
    expect(await run(box, '--iteration-timeout', '6s')).toMatchObject({ code: 0 });
    expect(box.told()[2]).toMatch(/iteration 2 of 10.*stopped after 6s/s);
  });

  test.skipIf(WINDOWS).each(['SIGINT', 'SIGTERM'])(
    '%s pauses the loop and leaves no child, and a second runner is refused',
    async (signal) => {
      const box = await project({
        files: {
          'slow.js':
            "require('fs').writeFileSync('up', ''); setInterval(() => require('fs').appendFileSync('beat', '.'), 20);",
        },
      });
      box.model.script = [{ shell: 'node slow.js' }, silence];
      const runner = box.startRalph([
        'run',
        'Build it',
        '--host',
        host,
        ...(host === 'claude' ? ['--', '--allowedTools', 'Bash'] : []),
      ]);
      await expect.poll(() => box.exists('beat')).toBe(true);
      const job = jobOf(box);
      expect(await box.ralph('resume', (await box.status()).id)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('already active'),
      });
      runner.kill(signal);
      expect(await runner.done).toMatchObject({ code: 3 });
      const beats = box.read('beat');
      expect(await box.status()).toMatchObject({
        ...ended('paused', 'interrupted', 1),
        detail: `The runner was stopped by ${signal}.`,
      });
      expect([isAlive(job), box.read('beat')]).toEqual([false, beats]);
    },
  );
});

test('a usage limit is waited out until its reset, by the agent and by the reviewer', async () => {
  const box = await project({ env: SUBSCRIBER });
  const resets = [];
  const limit = () => {
    const reply = usageLimit(4);
    resets.push(reply.error.resets_at * 1000);
    return reply;
  };
  const afterReset = (reply) => () => (Date.now() >= resets.at(-1) ? reply : 'Too early.');
  box.model.script = [limit, afterReset(COMPLETE)];
  box.model.reviewer = [limit, afterReset(PASS)];
  const { code, stdout } = await box.ralph('run', 'Build it', '--review', '--max-iterations', '1');
  expect([code, resets.length]).toEqual([0, 2]);
  expect(stdout).toMatch(/Your Claude subscription pays for this\.\n/);
});

test('a night of 100 iterations with limits, overloads, a killed host and a killed runner loses none and counts none twice', {
  timeout: 600_000,
}, async () => {
  const box = await project({ env: SUBSCRIBER });
  let runner;
  const mishaps = new Map([
    [10, () => usageLimit(2)],
    [25, () => overloaded],
    [26, () => apiError(429, 'rate_limit_error', 'Slow down')],
    [40, () => process.kill(jobOf(box).pid, 'SIGKILL') && silence()],
    [60, () => runner.kill('SIGKILL') && silence()],
    [80, () => apiError(500, 'api_error', 'Oops')],
  ]);
  const done = [];
  box.model.script = ({ text, latest }) => {
    const iteration = iterationIn(text);
    const mishap = mishaps.get(iteration);
    // The killings come in mid-iteration, after a tool call.
    if (mishap && iteration % 20 === 0 && latest.includes('[Ralph')) return { shell: 'echo hi' };
    if (mishaps.delete(iteration)) return mishap();
    done.push(iteration);
    return box.edits({ 'count.txt': String(iteration) }, iteration === 100 ? COMPLETE : 'Next.')();
  };
  runner = box.startRalph(['run', 'Count', '--max-iterations', '100']);
  await runner.done;
  const [{ id, ...loop }, orphan] = [await box.status(), jobOf(box)];
  expect(loop).toMatchObject(ended('paused', 'interrupted', 60));
  expect(await box.ralph('resume', id)).toMatchObject({ code: 0 });
  const all = Array.from({ length: 100 }, (_, index) => index + 1);
  expect(done).toEqual(all);
  expect(JSON.parse((await box.ralph('log', id, '--json')).stdout).map(({ iteration }) => iteration)).toEqual(all);
  if (process.platform === 'linux') expect(isAlive(orphan)).toBe(false);
});

test('a loop moves from a conversation to the runner and back, and the plugin drives nothing twice', async () => {
  const box = await project({ script: ['<blocked>one</blocked>', 'Two.', '<blocked>three</blocked>', COMPLETE] });
  const chat = box.open();
  await chat.say('/ralph-loop Build it');
  expect(await box.ralph('resume', (await box.status()).id, '--', '--plugin-dir', box.plugin)).toMatchObject({
    code: 3,
  });
  await chat.say('/ralph-resume');
  expect(box.told().map(iterationIn)).toEqual([1, 2, 3, 4]);
  expect(await box.status()).toMatchObject({
    ...ended('completed', 'promise', 4),
    session_id: chat.session,
    tokens: 480,
  });
});

test("it accepts edits and the person's checks only; repeated denials pause it, and host arguments are remembered", async () => {
  const box = await project({ files: { 'check.js': "require('fs').appendFileSync('checked', process.argv[2])" } });
  const check = 'node check.js "(a, *)" && node -v';
  const turn = (last) => [{ shell: check }, { shell: "node -e \"require('fs').writeFileSync('made', '')\"" }, last];
  box.model.script = [
    { tool: 'Write', input: { file_path: box.path('a.txt'), content: 'a' } },
    ...turn('1'),
    ...turn('2'),
    ...turn('3'),
    '<blocked>x</blocked>',
    ...turn(COMPLETE),
  ];
  const { stdout, code } = await box.ralph('run', 'Build it', '--verify', check);
  const { id, reason } = await box.status();
  expect([code, reason, box.read('a.txt'), box.read('checked'), box.exists('made')]).toEqual([
    3,
    'permission',
    'a',
    '(a, *)'.repeat(3),
    false,
  ]);
  expect(stdout).toContain(
    `denied Bash (node) in 3 iterations in a row. To allow it: ralph resume ${id} -- --allowedTools "Bash(node *)"`,
  );
  await box.ralph('resume', id, '--', '--allowedTools', 'Bash(node *)');
  expect(await box.ralph('resume', id)).toMatchObject({ code: 0 });
  expect(box.exists('made')).toBe(true);
});

test.each(['fresh', 'keep'])('--max-cost uses the cost that the host reports, with %s context', async (context) => {
  const box = await project({ script: [{ text: 'Working.', tokens: 100_000 }] });
  const { stdout, code } = await box.ralph('run', 'Build it', '--max-cost', '1', '--context', context);
  const loop = await box.status();
  expect([code, loop.reason, stdout.includes('Warning')]).toEqual([1, 'max-cost', false]);
  expect(box.model.requests).toHaveLength(loop.iteration);
  expect(loop.iteration).toBe(Math.ceil(1 / (loop.cost / loop.iteration)));
  expect(loop.cost / loop.iteration).toBeCloseTo(0.4, 2);
});

test('the prompt can come from stdin, the output is plain or JSON, and a key with no cost limit is warned of', async () => {
  const box = await project({ script: [{ shell: 'echo \x1b[31mhi' }, `Red \x1b[31mwords\n${COMPLETE}`, COMPLETE] });
  const { stdout } = await box.startRalph(['run'], { input: '/clear the cache\nand more\n' }).done;
  expect(box.told()[0]).toContain('/clear the cache\nand more\n');
  expect(stdout).toMatch(/An API key pays.*Warning: no --max-cost.*Ralph iteration 1 of 10\n {2}Bash echo.*Red words/s);
  expect(occurrences(stdout, '\x1b')).toBe(0);
  const events = (await box.ralph('run', 'Again', '--json')).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events.map(({ type }) => type)).toEqual(['start', 'iteration_start', 'iteration_end', 'gate', 'end']);
  expect(events.at(-1)).toMatchObject(ended('completed', 'promise', 1));
});

test('a cancel from another terminal ends the host in mid-iteration', async () => {
  const box = await project({ script: [silence] });
  const runner = box.startRalph(['run', 'Build it']);
  await box.untilRequests(1);
  const job = jobOf(box);
  await box.ralph('cancel', (await box.status()).id);
  expect([(await runner.done).code, isAlive(job)]).toEqual([1, false]);
});

test('three loops in three worktrees finish side by side, each with its own files', async () => {
  const box = await project({ files: { 'shared.txt': 'start\n' } });
  const names = ['red', 'green', 'blue'];
  const arrived = new Set();
  box.model.script = async ({ text, latest }) => {
    const name = /Paint it (\w+)/.exec(text)[1];
    if (!latest.includes('[Ralph')) return COMPLETE;
    arrived.add(name);
    await expect.poll(() => arrived.size).toBe(3);
    return { shell: `echo ${name} >> shared.txt && touch ${name}.txt` };
  };
  const runs = await Promise.all(
    names.map((name) =>
      box.ralph('run', `Paint it ${name}`, '--worktree', '--name', name, '--', '--allowedTools', 'Bash'),
    ),
  );
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(Array(3).fill([0, '']));
  const loops = await box.loops();
  expect(loops).toHaveLength(3);
  for (const { id, name, folder } of loops) {
    expect(readdirSync(folder).filter((file) => file.endsWith('.txt'))).toEqual([`${name}.txt`, 'shared.txt']);
    expect(readFileSync(join(folder, 'shared.txt'), 'utf8')).toBe(`start\n${name}\n`);
    expect(box.git('-C', folder, 'branch', '--show-current')).toBe(`ralph/${id}`);
  }
  expect(box.git('status', '--porcelain')).toBe('');
});

test("the advice on a denial keeps the host's other arguments", async () => {
  const box = await project({ script: ({ index }) => (index % 2 === 0 ? { shell: 'node -e 0' } : 'Denied.') });
  const { stdout } = await box.ralph('run', 'Build it', '--', '--model', 'sonnet', '--allowedTools', 'Bash(ls *)');
  expect(stdout).toContain(`-- --model sonnet --allowedTools 'Bash(ls *)' --allowedTools "Bash(node *)"`);
});

test.skipIf(WINDOWS)(
  'piped input is the prompt with --prompt-file -, and is pointed out if it is not read',
  async () => {
    const box = await project({ script: [COMPLETE] });
    const pipe = (...args) =>
      box.spawn('sh', ['-c', 'echo Piped | "$@"', 'sh', 'node', `${box.plugin}/dist/bin/ralph.js`, 'run', ...args])
        .done;
    expect((await pipe('Typed')).stdout).toContain('what is piped in is not read');
    expect((await pipe('--prompt-file', '-')).stdout).toMatch(/Task +Piped/);
  },
);

test("a conversation does not take up another worktree's loop", async () => {
  const box = await project({ script: ['<blocked>no key</blocked>'] });
  box.write('draft', 'mine');
  expect((await box.ralph('run', 'Build it', '--worktree')).stdout).toContain('without your uncommitted changes');
  expect(await box.type('/ralph-resume')).toContain('works in another worktree');
  expect(box.model.requests).toHaveLength(1);
});

test.skipIf(WINDOWS)('an agent may stash everything and pop it again', async () => {
  const script = [{ shell: 'git stash --all && sleep 2 && git stash pop' }, COMPLETE];
  const box = await project({ script });
  const { code } = await box.ralph('run', 'Build it', '--', '--allowedTools', 'Bash');
  expect([code, box.git('stash', 'list')]).toEqual([0, '']);
});
