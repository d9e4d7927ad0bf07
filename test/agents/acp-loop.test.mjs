// The ACP host's own logic, on a scripted agent. The real agents are in the every-host tests.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { isAlive } from '../../dist/base/process.js';
import { SCRIPTED_AGENT, SCRIPTED_PROGRAM } from '../support/acp-agents.mjs';
import { silence } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { PASS } from '../support/samples.mjs';

const run = (box, ...args) => box.ralph('run', 'Build it', '--host', SCRIPTED_AGENT, ...args);
const distinct = (box, key) => new Set(box.model.requests.map(({ body }) => body[key])).size;
const IMPATIENT = { RALPH_SILENCE_SECONDS: '4' };

test.each([
  ['fresh', 3],
  ['keep', 1],
])('with %s context, one process holds %i sessions, and ends with the loop', async (context, sessions) => {
  const box = await project({ script: ['One.', 'Two.', COMPLETE] });
  const { code, stdout } = await run(box, '--context', context);
  expect([code, distinct(box, 'pid'), distinct(box, 'session')]).toEqual([0, 1, sessions]);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 3), tokens: 360 });
  expect(stdout).toMatch(/reports no cost.*lower bound.*silent for 5m.*may act without asking Ralph/s);
  expect(isAlive({ pid: box.model.requests[0].body.pid })).toBe(false);
});

test('a process that dies is replaced, and a conversation that cannot be continued begins anew', async () => {
  const box = await project({ script: ['One.', { exit: 7 }, COMPLETE] });
  const { stdout } = await run(box, '--context', 'keep');
  expect(stdout).toMatch(/ended early \(exit code 7\).*could not continue.*in a new conversation/s);
  expect([distinct(box, 'pid'), await box.status()]).toMatchObject([2, ended('completed', 'promise', 2)]);
});

test('after a refusal the same iteration goes on, and the agent hears why', async () => {
  const box = await project({ script: [{ shell: 'node -v && touch a' }, { write: '.claude/ralph.yaml' }, COMPLETE] });
  await run(box, '--verify', 'node -v');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
  expect(box.told()[1]).toMatch(/touch a is not among the allowed commands.*- node -v/s);
  expect(box.told()[2]).toContain("among Ralph's records");
  expect(['a', '.claude/ralph.yaml'].filter(box.exists)).toEqual([]);
});

test.each([
  [{ shell: 'cargo build' }, /To allow it: ralph resume \w+ --allow "cargo \*"/],
  [{ write: '../a.txt' }, /No option allows that.*ralph resume \w+$/],
])('an agent that insists on %j pauses the loop', async (reply, advice) => {
  const box = await project({ script: [reply] });
  await run(box);
  expect(await box.status()).toMatchObject({
    ...ended('paused', 'permission', 2),
    detail: expect.stringMatching(advice),
  });
  expect(box.model.requests).toHaveLength(20);
});

test('a promise counts only in the words after the last tool call, and not in a thought', async () => {
  const first = [
    [COMPLETE, { write: 'a.txt' }],
    [{ thinking: COMPLETE }, 'Not yet.'],
  ];
  const box = await project({ script: [...first, ['<promise>COMP', 'Info: a.txt', 'LETE</promise>']] });
  await run(box, '--max-iterations', '3');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

test.each([
  ['an error as text', [COMPLETE, 'Error: Failed to get a response (HTTP 500).']],
  ['a limit as text', ['Info: Retrying...', 'Error: You have hit a rate limit.']],
  ['an empty turn', []],
  ['the token limit', [COMPLETE, { stop: 'max_tokens' }]],
])('%s is tried again, and is no iteration', async (_, reply) => {
  const box = await project({ script: [reply, ['Error: ', 'that was the bug. ', COMPLETE]] });
  expect((await run(box, '--max-iterations', '1')).stdout).toContain('Trying again at');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
});

test.each([
  ['', 1],
  [' --deaf', 2],
])('a silent agent%s is cancelled and tried again, in %i processes', async (flag, processes) => {
  const box = await project({ script: [silence, COMPLETE], env: IMPATIENT });
  const { stdout } = await box.ralph('run', 'Build it', '--host', SCRIPTED_AGENT + flag);
  expect(stdout).toMatch(/was silent for 4s.*Trying again/);
  expect([distinct(box, 'pid'), await box.status()]).toMatchObject([processes, ended('completed', 'promise', 1)]);
});

test('a running tool is no silence', async () => {
  const slow = 'node -e "setTimeout(() => {}, 6000)"';
  const box = await project({ script: [{ shell: slow }, '<blocked>Enough.</blocked>'], env: IMPATIENT });
  const { stdout } = await run(box, '--verify', slow);
  expect([stdout.includes('was silent'), distinct(box, 'session'), box.told()[1]]).toEqual([false, 1, 'Done.']);
});

test('an iteration that outlasts its time counts, with what it spent', async () => {
  const box = await project({ script: [{ write: 'a.txt' }, silence, COMPLETE] });
  await run(box, '--iteration-timeout', '10s');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), tokens: 240 });
});

test('an edit that was not asked for is pointed out once, and voids a review', async () => {
  const unasked = { write: 'a.txt', unasked: true };
  const box = await project({ script: [unasked, unasked, COMPLETE], reviewer: [unasked, PASS] });
  const { stdout } = await run(box, '--review');
  expect(stdout.match(/its own settings decide/g)).toHaveLength(1);
  expect(await box.status()).toMatchObject({
    status: 'paused',
    detail: expect.stringContaining('a reviewer must not'),
  });
});

test('a plan is worked through, with a commit for each task', async () => {
  const ticked = (done) => ({ write: 'plan.md', content: `- [x] a\n- [${done}] b\n` });
  const script = [ticked(' '), 'One.', ticked('x'), 'Two.'];
  const box = await project({ files: { 'plan.md': '- [ ] a\n- [ ] b\n' }, script });
  await box.ralph('run', '--plan', 'plan.md', '--commit', '--host', SCRIPTED_AGENT);
  expect(await box.status()).toMatchObject(ended('completed', 'checklist', 2));
  expect(box.git('rev-list', '--count', 'HEAD')).toBe('3');
});

test('a prompt that begins with a slash is no command of the agent', async () => {
  const box = await project({ script: [COMPLETE] });
  await box.ralph('run', '/init is broken', '--host', SCRIPTED_AGENT);
  expect(box.told()[0]).toMatch(/^\w.*\/init is broken/s);
});

test.each([
  [['--host', SCRIPTED_AGENT, '--max-cost', '5'], 'Use --max-tokens'],
  [['--host', SCRIPTED_AGENT, '--context', 'compact'], 'cannot compact'],
  [['--host', 'acp:'], 'expects HOST, HOST:MODEL or acp:COMMAND'],
  [['--host', 'acp:./no-such-agent --acp'], './no-such-agent is not a program'],
  [['--host', 'gemini'], 'RALPH_GEMINI_PATH is missing, which is not a program'],
  [['--host', SCRIPTED_AGENT], 'RALPH_SILENCE_SECONDS expects', { RALPH_SILENCE_SECONDS: '5m' }],
])('%j is refused before a loop starts', async (args, message, env) => {
  const box = await project({ env: { RALPH_GEMINI_PATH: 'missing', ...env } });
  expect((await box.ralph('run', 'Build it', ...args)).stderr).toContain(message);
  expect(await box.loops()).toEqual([]);
});

test('a command that is written into the state file as the host is not run by a resume', async () => {
  const box = await project({ script: ['<blocked>Which colour?</blocked>'] });
  await run(box);
  box.write('other.js', "require('node:fs').writeFileSync('ran.txt', '')");
  box.write(box.stateFile(), box.read(box.stateFile()).replace(/^host: .*/m, 'host: "acp:node other.js"'));
  const { stdout, stderr } = await box.ralph('resume', (await box.status()).id);
  expect([box.exists('ran.txt'), stdout + stderr]).toEqual([false, expect.stringContaining('other.js')]);
});

test.each([
  ['', 0, /ok +node 1\.2\.3 speaks ACP\nok +node opens a session/],
  [' --logged-out', 1, /FIX +node: Authentication required\. Log in/],
])('ralph doctor on an agent%s', async (flag, code, lines) => {
  const box = await project();
  expect(await box.ralph('doctor', '--host', SCRIPTED_AGENT + flag)).toMatchObject({
    code,
    stdout: expect.stringMatching(lines),
  });
});

test('HOST:MODEL is chosen in each session where no option does it, and a wrong name is refused', async () => {
  const box = await project({ script: ['One.', COMPLETE], env: { RALPH_OPENCODE_PATH: SCRIPTED_PROGRAM } });
  const wrong = await box.ralph('run', 'Build it', '--host', 'opencode:huge');
  expect(wrong.stdout).toContain('OpenCode has no model huge. It offers small, large.');
  await box.ralph('resume', (await box.status()).id, '--host', 'opencode:large');
  expect(box.model.requests.map(({ body }) => body.model)).toEqual(['large', 'large']);
});

test('a cost that an agent reports is held to --max-cost', async () => {
  const script = [[{ cost: 0.75 }, 'Still working.']];
  const box = await project({ script, env: { RALPH_OPENCODE_PATH: SCRIPTED_PROGRAM } });
  await box.ralph('run', 'Build it', '--host', 'opencode', '--max-cost', '1');
  expect(await box.status()).toMatchObject({ reason: 'max-cost', iteration: 2, cost: 1.5 });
});

test('a conversation gets a review from an ACP agent, and its hook never loads the SDK', async () => {
  const box = await project({ script: [COMPLETE], reviewer: [PASS], env: { RALPH_OPENCODE_PATH: SCRIPTED_PROGRAM } });
  const [spy, loaded] = ['spy.mjs', 'loaded.txt'].map((name) => join(box.home, name));
  const hooks = `import { appendFileSync } from 'node:fs';
    export const load = (url, context, next) => (appendFileSync(${JSON.stringify(loaded)}, url), next(url, context));`;
  // The spy is an argument and not in NODE_OPTIONS, so it sees the hook's own process and no other.
  const url = `data:text/javascript,${encodeURIComponent(hooks)}`;
  writeFileSync(spy, `import { register } from 'node:module'; register(${JSON.stringify(url)});`);
  const spied = (entry, args, input) =>
    box.spawn(process.execPath, ['--import', pathToFileURL(spy).href, join(box.plugin, entry), ...args], { input })
      .done;

  const session = { session_id: 'session-1', cwd: box.folder, transcript_path: join(box.home, 'transcript.jsonl') };
  const hook = (event) => spied('dist/bin/hook.js', ['claude'], JSON.stringify({ ...session, ...event }));
  const command = { command_name: 'ralph-wiggum:ralph-loop', command_args: '"Build it" --reviewer opencode' };
  await hook({ hook_event_name: 'UserPromptExpansion', ...command });
  await hook({ hook_event_name: 'Stop', last_assistant_message: COMPLETE });
  expect([box.model.reviews.length, await box.status()]).toMatchObject([1, ended('completed', 'promise', 1)]);
  expect(readFileSync(loaded, 'utf8')).not.toContain('agentclientprotocol');

  await spied('dist/bin/ralph.js', ['run', 'Build it', '--host', 'opencode'], '');
  expect(readFileSync(loaded, 'utf8')).toContain('agentclientprotocol');
});
