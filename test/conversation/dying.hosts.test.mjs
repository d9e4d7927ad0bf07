// Every way that a turn can die.
import { expect, test } from 'vitest';
import { apiError, silence, usageLimit } from '../support/model.mjs';
import { ended, occurrences, P, project, TAG } from '../support/project.mjs';
import { CLAUDE } from '../support/sandbox.mjs';

async function inIteration2(reply, options) {
  const box = await project({ script: ['One.', reply, 'Hello.', TAG], ...options });
  const chat = box.open();
  const turn = chat.say(`/ralph-loop Build it ${P}`);
  await box.untilRequests(2);
  return { box, chat, turn };
}

async function expectChatThenResume(box, chat) {
  const shown = await chat.say('What is the weather like?');
  expect(box.model.requests).toHaveLength(3);
  const [before, after] = box.model.requests.slice(1).map(({ text }) => occurrences(text, '[Ralph, '));
  expect(after).toBeLessThanOrEqual(before);
  await chat.say('/ralph-resume');
  expect(box.told()[3]).toMatch(/Build it\n\n\[Ralph, iteration 2 of 5\]/);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
  return shown;
}

test('Esc', async () => {
  const { box, chat, turn } = await inIteration2(silence);
  chat.escape();
  await turn;
  await expect.poll(box.status).toMatchObject({ ...ended('paused', 'interrupted'), detail: 'You interrupted it.' });
  expect(await expectChatThenResume(box, chat)).toMatch(/is paused \(interrupted\).*Continue with \/ralph-resume/);
});

test('an API error', async () => {
  const { box, chat, turn } = await inIteration2(apiError(500, 'api_error', 'Out of cheese'));
  await turn;
  await expect
    .poll(box.status)
    .toMatchObject({ ...ended('paused', 'api-error'), detail: expect.stringContaining('Out of cheese') });
  expect(await expectChatThenResume(box, chat)).toContain('is paused (api-error)');
});

test('an API error that ends claude -p', async () => {
  const box = await project({ script: ['One.', apiError(529, 'overloaded_error', 'Busy')] });
  await box.spawn(CLAUDE, ['-p', '--plugin-dir', box.plugin, '--', `/ralph-loop Build it ${P}`], { input: '' }).done;
  expect(await box.status()).toMatchObject(ended('paused', 'api-error', 2));
});

test.each([
  ['a new conversation', () => []],
  ['claude --resume', (chat) => ['--resume', chat.session]],
])('a killed host, then %s', async (_, argsFor) => {
  const { box, chat } = await inIteration2(silence);
  await chat.kill();
  const loop = await box.status();
  expect(loop).toMatchObject(ended('paused', 'interrupted', 2));
  const next = box.open({ args: argsFor(chat) });
  await expectChatThenResume(box, next);
  expect(next.shown).toContain(
    `Ralph loop ${loop.id} is paused (interrupted) in iteration 2: "Build it". Continue with /ralph-resume.\n`,
  );
});

test('/clear', async () => {
  const box = await project();
  const chat = box.open();
  box.model.script = [box.afterTyping(chat, '/clear', 'One.'), TAG];
  chat.say(`/ralph-loop Build it ${P}`);
  await expect.poll(() => chat.turns).toBe(2);
  const paused = await box.status();
  expect(paused.status).toBe('paused');
  await chat.say('/ralph-resume');
  const done = await box.status();
  expect(done).toMatchObject(ended('completed', 'promise', 2));
  expect(done.session_id).not.toBe(paused.session_id);
});

test('a turn that another hook ends, which no event reports, does not capture the next message', async () => {
  const box = await project({ script: [{ shell: 'echo hi' }, 'Hello.'] });
  const hooks = {
    PostToolUse: [{ hooks: [{ type: 'command', command: 'node', args: ['-p', '\'{"continue":false}\''] }] }],
  };
  const chat = box.open({ args: ['--settings', JSON.stringify({ hooks })] });
  await chat.say(`/ralph-loop Build it ${P}`);
  await chat.say('Hi');
  expect(box.model.requests).toHaveLength(2);
  expect(await box.status()).toMatchObject(ended('paused', 'interrupted', 1));
});

test('after a usage limit the conversation goes on by itself, in the same iteration', async () => {
  const env = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'dummy' };
  const box = await project({ script: ['One.', () => usageLimit(12), TAG], env });
  const chat = box.open();
  await chat.say(`/ralph-loop Build it ${P}`);
  await expect.poll(async () => (await box.ralph('status')).stdout).toContain('It goes on by itself');
  await expect.poll(box.status).toMatchObject(ended('completed', 'promise', 2));
  expect(box.told()[2]).toMatch(/Build it\n\n\[Ralph, iteration 2 of 5\]/);
});
