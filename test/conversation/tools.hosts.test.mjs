import { join } from 'node:path';
import { expect, test } from 'vitest';
import { silence } from '../support/model.mjs';
import { ended, occurrences, P, project, TAG } from '../support/project.mjs';
import { PASS } from '../support/samples.mjs';

const TASK = '# Tidy\n## Goals\nA tidy room.\n## Checklist\n- [ ] sweep\n- [ ] dust\n## Verification\n## Notes\n';
const call = (name, input = {}) => ({ ralph: `ralph_${name}`, input });
const START = call('start', { name: 'tidy', taskContent: TASK });
const yes = { permit: () => true };

test('ralph_start writes the task file and runs it, and ralph_done counts no iteration of its own', async () => {
  const box = await project();
  const start = call('start', {
    name: 'tidy',
    taskContent: TASK,
    maxIterations: 7,
    itemsPerIteration: 1,
    reflectEvery: 1,
    reflectInstructions: 'Look around',
  });
  const finish = box.edits({ '.ralph/tidy.md': TASK.replaceAll('[ ]', '[x]') }, 'Done.');
  box.model.script = [
    start,
    call('done', { note: 'Swept; dust is next' }),
    call('done', { note: 'Swept; dust is next' }),
    'Over.',
    finish,
  ];
  const shown = await box.type('Start a ralph loop for this', yes);
  expect(box.model.requests[0].text).toMatch(/ralph-tools: Use when.*开一个 ralph loop/);
  expect(box.told()[1]).toMatch(/iteration 1 of 7.*at most 1 item.*Current task \(.*\): sweep/s);
  expect(box.told()[4]).toMatch(/iteration 2 of 7.*Look around/s);
  expect(shown).toMatch(/1 +done +2 .*sweep/);
  expect((await box.ralph('log')).stdout).toMatch(/^1 .*Swept; dust is next$/m);
  expect(await box.status()).toMatchObject({ name: 'tidy', ...ended('completed', 'checklist', 2) });
});

test('the other tools work, and only those that set the model working ask', async () => {
  const steps = [
    START,
    call('status'),
    call('stop'),
    'Paused.',
    call('list'),
    call('resume'),
    call('cancel'),
    call('archive', { name: 'tidy' }),
    call('list', { all: true }),
    'Gone.',
  ];
  const box = await project({ script: steps });
  const chat = box.open(yes);
  expect(await chat.say('Start a ralph loop, then pause it')).toContain('paused (user)');
  await chat.say('Resume it, then get rid of it');
  const told = box.told();
  expect([told[2], told[5], told[6], told[9]]).toEqual(
    [/is running/, /paused \(user\)/, /resumed.*iteration 2 of 10/s, /cancelled \(user\), archived/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
  expect(chat.asked.map(({ tool_name }) => tool_name.split('__').at(-1))).toEqual(['ralph_start', 'ralph_resume']);
});

test('a bad name and an existing task file are refused, and nothing is written over', async () => {
  const script = [call('start', { name: '../x', taskContent: TASK }), START, 'Sorry.'];
  const box = await project({ script, files: { '.ralph/tidy.md': 'mine' } });
  await box.type('Start a ralph loop', yes);
  expect(box.told().slice(1)).toEqual([
    expect.stringContaining('but got "../x"'),
    expect.stringContaining('exists already'),
  ]);
  expect([box.exists('x.md'), box.read('.ralph/tidy.md'), await box.loops()]).toEqual([false, 'mine', []]);
});

const MEDDLING = [
  call('stop', { name: 'first' }),
  call('cancel', { name: 'first' }),
  call('archive', { name: 'first' }),
  call('resume', { name: 'first' }),
  call('done'),
  call('start', { name: 'first', taskContent: TASK, force: true }),
];

async function withRunningLoop() {
  const box = await project({ script: [silence] });
  box.open().say(`/ralph-loop Build it ${P} --name first`);
  await box.untilRequests(1);
  return { box, before: box.read(box.stateFile()), owner: (await box.status()).session_id };
}

test("a second conversation's agent cannot change a running loop by name, by force or by claiming its session", async () => {
  const { box, before, owner } = await withRunningLoop();
  const forged = call('cancel', { _ralph: { id: owner, host: 'claude', folder: box.folder, transcript: '' } });
  box.model.script = [null, ...MEDDLING, forged, 'I cannot.'];
  await box.type('Stop that other loop', yes);
  expect(occurrences(box.model.requests.at(-1).text, 'belongs to another session')).toBe(MEDDLING.length + 1);
  expect(box.read(box.stateFile())).toBe(before);
});

test('a caller with no session id can read a running loop and cannot change it', async () => {
  const { box, before } = await withRunningLoop();
  const hello = {
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
  };
  const calls = [...MEDDLING, call('status')].map(({ ralph, input }) => ({
    method: 'tools/call',
    params: { name: ralph, arguments: input },
  }));
  const server = box.spawn(process.execPath, [join(box.plugin, 'dist/bin/mcp.js')]);
  for (const [id, message] of [hello, ...calls].entries())
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, ...message })}\n`);
  await expect.poll(() => occurrences(server.output.stdout, '\n')).toBe(calls.length + 1);
  const answers = server.output.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.id - b.id);
  expect(answers.slice(1).map(({ result }) => result.isError === true)).toEqual([...MEDDLING.map(() => true), false]);
  expect(box.read(box.stateFile())).toBe(before);
});

test('ralph_set_gates adds a review and tightens a limit without asking, in the first iteration only', async () => {
  const script = [
    call('set_gates', { review: true, maxIterations: 3 }),
    call('set_gates', { review: false }),
    'One.',
    call('set_gates', { accept: ['more'] }),
    TAG,
  ];
  const box = await project({ script, reviewer: [PASS] });
  const chat = box.open(yes);
  await chat.say(`/ralph-loop Build it, and review the code too ${P}`);
  expect([box.told()[2], box.told()[4]]).toEqual([
    expect.stringContaining('would remove a gate'),
    expect.stringContaining('first iteration only'),
  ]);
  expect([chat.asked.length, box.model.reviews.length]).toEqual([0, 1]);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), max_iterations: 3 });
});

test.each([true, false])(
  'a new command needs the permission prompt even if the tool is allowed; the person says %s',
  async (allowed) => {
    const box = await project({
      files: { 'make.js': "require('fs').writeFileSync('made', '')" },
      script: [call('set_gates', { verify: ['node make.js'] }), TAG],
    });
    const chat = box.open({ permit: () => allowed, args: ['--allowedTools', 'mcp__plugin_ralph-wiggum_ralph'] });
    await chat.say(`/ralph-loop Build it ${P}`);
    expect(JSON.stringify(chat.asked)).toContain('Let the Ralph loop run the command: node make.js?');
    expect(box.exists('made')).toBe(allowed);
  },
);

test('the agent cannot resume a loop with commands by itself, nor one that waits for approval', async () => {
  const box = await project({ script: ['<approval>deploy</approval>', call('resume'), 'No.', call('resume'), 'No.'] });
  await box.type(`/ralph-loop Ship ${P} --verify "node -v"`);
  await box.type('Go on', { args: ['--allowedTools', 'mcp__plugin_ralph-wiggum_ralph'] });
  await box.type('Go on', yes);
  expect([box.told()[2], box.told()[4]]).toEqual([
    expect.stringContaining('run the command: node -v'),
    expect.stringContaining("waits for the person's answer"),
  ]);
  expect(await box.status()).toMatchObject(ended('paused', 'approval', 1));
});
