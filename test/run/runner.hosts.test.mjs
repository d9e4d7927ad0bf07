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
    await run(box, '--iteration-timeout', '12s', '--context', context);
    const { tokens, cost, iteration } = await box.status();
    expect([iteration, tokens, cost]).toEqual([2, 100_140, expect.closeTo(host === 'claude' ? 0.4 : 0, 2)]);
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
    expect(await run(box, '--iteration-timeout', '12s')).toMatchObject({ code: 0 });
    expect(box.told()[2]).toMatch(/iteration 2 of 10.*stopped after 12s/s);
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

test("it accepts edits and the person's checks only; denials with no progress pause it, and host arguments are remembered", async () => {
  const box = await project({
    files: { '.gitignore': 'checked', 'check.js': "require('fs').appendFileSync('checked', process.argv[2])" },
  });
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
    // The agent ran it in each iteration, and Ralph before the work and after the two that changed nothing.
    '(a, *)'.repeat(6),
    false,
  ]);
  expect(stdout).toContain(
    `denied Bash (node) in 2 iterations in a row. To allow it: ralph resume ${id} --allow "node *"`,
  );
  await box.ralph('resume', id, '--allow', 'node *');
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

test("a conversation does not take up another worktree's loop", async () => {
  const box = await project({ script: ['<blocked>no key</blocked>'] });
  box.write('draft', 'mine');
  expect((await box.ralph('run', 'Build it', '--worktree')).stdout).toContain('without your uncommitted changes');
  expect(await box.type('/ralph-resume')).toContain('works in another worktree');
  expect(box.model.requests).toHaveLength(1);
});
