// What is particular to a conversation in Codex.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCodex } from '../support/codex.mjs';
import { apiError, silence } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';

const START = { ralph: 'ralph_start', input: { name: 'tidy', taskContent: '## Checklist\n- [ ] sweep\n' } };
const yes = { permit: () => true };

test('the tools start and steer a loop, and Codex asks only about the start', async () => {
  const box = await project();
  box.model.script = [
    START,
    { ralph: 'ralph_status' },
    'One.',
    box.edits({ '.ralph/tidy.md': '## Checklist\n- [x] sweep\n' }, 'Swept.'),
  ];
  const chat = await openCodex(box, yes);
  expect(await chat.say('Start a ralph loop for this')).toContain('completed (checklist) after 2 iterations');
  expect(box.told()[2]).toContain('is running');
  expect(chat.asked).toHaveLength(1);
  expect(await chat.skills()).toContain('ralph-wiggum:ralph-tools');
});

test('a second conversation stops normally and cannot change the loop', async () => {
  const forced = { ...START, input: { ...START.input, force: true } };
  const box = await project({ script: [silence, { ralph: 'ralph_cancel' }, forced, 'I cannot.'] });
  (await openCodex(box)).say('$ralph-loop Build it');
  await box.untilRequests(1);
  const other = await openCodex(box, yes);
  await other.say('Cancel that loop');
  expect(box.told().slice(2)).toEqual(Array(2).fill(expect.stringContaining('belongs to another session')));
  expect(await other.say('$cancel-ralph')).toContain('belongs to another session');
  expect(await box.loops()).toMatchObject([{ status: 'running', iteration: 1 }]);
});

test('with untrusted hooks no loop starts, and doctor names the fix', async () => {
  const box = await project({ script: [START, 'It failed.'] });
  await (await openCodex(box, { ...yes, trust: false })).say('Start a ralph loop');
  expect(box.told()[1]).toContain('hooks must be on and trusted');
  expect(await box.loops()).toEqual([]);
});

test.each([
  ['Esc', silence, (chat) => chat.escape()],
  ['an API error', apiError(500, 'server_error', 'Down'), () => {}],
])('after %s the loop is paused, and the next message is not captured', async (_, reply, act) => {
  const box = await project({ script: ['One.', reply, 'Hello.', COMPLETE] });
  const chat = await openCodex(box);
  const turn = chat.say('$ralph-loop Build it');
  await box.untilRequests(2);
  act(chat);
  await turn;
  await chat.say('Hi');
  expect(box.model.requests).toHaveLength(3);
  expect(await box.status()).toMatchObject({ status: 'paused', iteration: 2 });
  await chat.say('$ralph-resume');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

test.each([
  ['$cancel-ralph', ended('cancelled', 'user')],
  ['$ralph-status', ended('completed', 'promise')],
])('%s typed during an iteration is heard', async (command, outcome) => {
  const box = await project();
  const chat = await openCodex(box);
  box.model.script = ['One.', async () => (await chat.steer(command)) && 'Two.', COMPLETE];
  await chat.say('$ralph-loop Build it');
  expect(await box.status()).toMatchObject({ ...outcome, iteration: 2 });
});

test('a tag that is echoed XML-escaped counts, and a long prompt stays within reach, whole', async () => {
  const prompt = 'Every word of this matters. '.repeat(800).trim();
  const box = await project({ script: ['One.', '&lt;promise&gt;COMPLETE&lt;/promise&gt;'] });
  await (await openCodex(box)).say(`$ralph-loop ${prompt}`);
  const loop = await box.status();
  expect(loop).toMatchObject(ended('completed', 'promise', 2));
  expect(box.model.requests[1].text).toContain(prompt);
  expect(box.told()[1]).toMatch(/feed\.md.*iteration 2 of 10/s);
  expect(box.read(`.claude/ralph/${loop.id}/feed.md`)).toContain(prompt);
});

test('after a compaction in mid-iteration the agent has the note again', async () => {
  const box = await project({ script: [{ shell: 'echo hi', tokens: 500_000 }, COMPLETE] });
  const config = `${box.home}/.codex/config.toml`;
  writeFileSync(config, `model_auto_compact_token_limit = 100000\n${readFileSync(config, 'utf8')}`);
  await (await openCodex(box)).say('$ralph-loop Build it');
  expect(box.model.compactions).toHaveLength(1);
  expect(box.model.requests[1].text).toContain('Build it\n\n[Ralph, iteration 1 of 10]');
});
