import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { silence } from '../support/model.mjs';
import { ended, occurrences, P, project, TAG } from '../support/project.mjs';

test('the loop goes on after the agent changes folder, in a path with spaces', async () => {
  const box = await project({ files: { 'sub/a.txt': 'a' }, script: [{ shell: 'cd sub' }, 'Moved.', TAG] });
  await box.type(`/ralph-loop Build it ${P}`);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), folder: box.folder });
  expect(box.exists('sub/.claude')).toBe(false);
});

test('a loop in a package is found from the top of the repository, and blocks a start there', async () => {
  const box = await project({ files: { 'packages/a/x': '' }, script: [silence] });
  box.open({ cwd: box.path('packages/a') }).say(`/ralph-loop Build it ${P}`);
  await box.untilRequests(1);
  expect(await box.status()).toMatchObject({ status: 'running', folder: box.path('packages/a') });
  expect(await box.type('/ralph-loop Something else')).toContain('already active');
});

test('a second conversation stops normally, and can change the loop only with --force', async () => {
  const box = await project({ script: [silence, 'Hello.'] });
  box.open().say(`/ralph-loop Build it ${P} --name first`);
  await box.untilRequests(1);
  const other = box.open();
  expect(await other.say('Hi there')).not.toContain('Ralph');
  expect(box.model.requests).toHaveLength(2);
  expect(box.model.requests[1].text).not.toContain('[Ralph');
  for (const command of [
    '/cancel-ralph',
    '/cancel-ralph first',
    '/ralph-pause',
    '/ralph-resume',
    '/ralph-steer hurry',
    '/ralph-finish',
  ]) {
    expect(await other.say(command)).toContain('belongs to another session');
  }
  expect(await other.say('/ralph-loop Something else')).toContain('already active');
  expect(await box.loops()).toMatchObject([{ status: 'running', iteration: 1 }]);
  await other.say('/ralph-loop Something else --force --max-iterations 1');
  expect(await box.loops()).toMatchObject([ended('failed', 'max-iterations'), ended('cancelled', 'user')]);
});

test.each([
  [['/cancel-ralph'], 'cancelled'],
  [['/ralph-pause'], 'paused'],
  [['/ralph-status', '/ralph-wiggum:cancel-ralph'], 'cancelled'],
  [['/context'], 'paused'],
])('%j typed in iteration 2 leaves no iteration 3', async (commands, status) => {
  const box = await project();
  const chat = box.open();
  box.model.script = ['One.', box.afterTyping(chat, commands, 'Two.'), 'Three.'];
  chat.say(`/ralph-loop Build it ${P}`);
  await expect.poll(() => chat.turns).toBe(1 + commands.length);
  expect(box.model.requests).toHaveLength(2);
  expect(await box.status()).toMatchObject(ended(status, 'user', 2));
  expect(chat.shown).toContain('/ralph-resume');
});

test.each([
  ['/ralph-status', /is running: iteration 2 of 5/],
  ['/ralph-list', /running +2\/5/],
])('%s typed in iteration 2 is answered, and iteration 3 follows', async (command, answer) => {
  const box = await project();
  const chat = box.open();
  box.model.script = ['One.', box.afterTyping(chat, command, 'Two.'), 'Three.', TAG];
  chat.say(`/ralph-loop Build it ${P}`);
  await expect.poll(() => chat.turns).toBe(2);
  expect(chat.shown).toMatch(answer);
  expect(box.told()[2]).toMatch(/Build it\n\n\[Ralph, iteration 3 of 5\]/);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 4));
});

test.each([
  ['pause', 'paused'],
  ['cancel', 'cancelled'],
])('ralph %s at a terminal needs the id, and ends the turn with a message', async (verb, status) => {
  const box = await project();
  const fromTerminal = async () => {
    expect(await box.ralph(verb)).toMatchObject({ code: 2, stderr: expect.stringContaining('Name the loop') });
    expect(await box.ralph(verb, (await box.status()).id)).toMatchObject({ code: 0 });
    return 'One.';
  };
  box.model.script = [fromTerminal, 'Two.'];
  expect(await box.type(`/ralph-loop Build it ${P}`)).toContain(`${status} (user) after 1 iteration`);
  expect(box.model.requests).toHaveLength(1);
});

test.each([
  ['a repository', { files: { '.gitignore': 'node_modules\n' } }],
  ['a repository whose .gitignore takes .claude back in', { files: { '.gitignore': '!.claude/**\n' } }],
  ['a folder that the agent makes a repository', { git: false }],
])('git add -A stages no loop state in %s', async (_, options) => {
  const box = await project({
    ...options,
    script: [{ shell: 'git init -q && echo a > a.txt && git add -A' }, 'Staged.', TAG],
  });
  await box.type(`/ralph-loop Build it ${P}`);
  expect(box.git('status', '--porcelain')).toBe('A  a.txt');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

test('deleting the state file ends the loop, and its prompt can still be resumed', async () => {
  const box = await project();
  box.model.script = ['One.', () => box.edits({ [box.stateFile()]: null }, 'Two.')(), TAG];
  expect(await box.type(`/ralph-loop Build it ${P}`)).toContain('Its state file was deleted.');
  expect(box.model.requests).toHaveLength(2);
  expect(await box.status()).toMatchObject({ status: 'cancelled', prompt: 'Build it' });
  await box.type('/ralph-resume');
  expect(await box.status()).toMatchObject(ended('completed', 'promise'));
});

test.each(['git clean -fdxq', 'git stash --all'])('%s does not end the loop', async (shell) => {
  const box = await project({ script: ['One.', { shell }, 'Cleaned.', TAG] });
  await box.type(`/ralph-loop Build it ${P} --verify true`);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 3), prompt: 'Build it' });
  expect(await box.ralph('report')).toMatchObject({ code: 0 });
});

test('an agent that replaces .git pauses the loop with a message', async () => {
  const box = await project({ script: [{ shell: 'rm -r -f .git && git init -q' }, 'Afresh.', TAG] });
  expect(await box.type(`/ralph-loop Build it ${P}`, { permit: () => true })).toContain('the git folder was replaced');
  await box.type('/ralph-resume');
  expect(await box.status()).toMatchObject(ended('completed', 'promise'));
});

const editState = (box, edit, reply) => () =>
  box.edits({ [box.stateFile()]: edit(box.read(box.stateFile())) }, reply)();

test('a damaged state file ends the turn with its line, and is kept for mending', async () => {
  const box = await project();
  box.model.script = [editState(box, (text) => text.replace('iteration: 1', 'iteration: one'), 'One.'), 'Hello.', TAG];
  const chat = box.open();
  expect(await chat.say(`/ralph-loop Build it ${P}`)).toContain(
    `${box.path(box.stateFile())}, line 5: iteration cannot be "one"`,
  );
  expect(box.read(box.stateFile())).toMatch(/iteration: one\n.*\nBuild it\n$/s);
  expect(await chat.say('Hi')).not.toContain('Ralph');
  editState(box, (text) => text.replace('iteration: one', 'iteration: 1'))();
  expect(await box.status()).toMatchObject(ended('paused', 'interrupted'));
  await chat.say('/ralph-resume');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
});

test('edits to the state file take effect, and unknown keys and comments survive', async () => {
  const box = await project();
  const edit = (text) =>
    text
      .replace('max_iterations: 5', '# raised by hand\nmax_iterations: 7\nticket:\n  - ABC-1')
      .replace('Build it', 'Paint it');
  box.model.script = [
    editState(box, edit, 'One.'),
    editState(box, (text) => text.replace('active: true', 'active: false'), 'Two.'),
  ];
  expect(await box.type(`/ralph-loop Build it ${P}`)).toContain('paused (user) after 2 iterations');
  expect(box.told()[1]).toMatch(/Paint it\n\n\[Ralph, iteration 2 of 7\]/);
  expect(box.read(box.stateFile())).toContain('# raised by hand\nmax_iterations: 7\nticket:\n  - ABC-1\n');
});

test.each([
  ['short', 'Polish the doorknob'],
  ['long', Array.from({ length: 2000 }, (_, line) => `step number ${String(line).padStart(5, '0')} of it`).join('\n')],
])('after a compaction in mid-iteration the agent still has a %s prompt', async (_, prompt) => {
  const box = await project({ script: ['One.', { shell: 'echo hi', tokens: 990_000 }, TAG] });
  await box.type(`/ralph-loop ${prompt} ${P}`);
  expect(box.model.compactions).toHaveLength(1);
  const { text } = box.model.requests[2];
  expect(prompt.split('\n').filter((line) => !text.includes(line))).toEqual([]);
  expect(text).toContain('[Ralph, iteration 2 of 5]');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

const inBackground = (command) => ({ tool: 'Bash', input: { command, run_in_background: true } });

test('waiting on a background task uses up no iteration', async () => {
  const box = await project({ script: [inBackground('sleep 6'), 'Waiting.', 'It passed.', TAG] });
  const chat = box.open();
  chat.say(`/ralph-loop Build it ${P}`);
  await expect.poll(() => chat.shown).toContain('completed (promise) after 2 iterations');
  expect(box.told()[2]).toContain('task-notification');
});

test('a server that never ends gets one bounded wait', async () => {
  const files = { '.claude/ralph.yaml': 'background_wait: 1s\n' };
  const box = await project({ files });
  const raiseBound = editState(box, (text) => text.replace('"1s"', '"1h"'), 'Two.');
  box.model.script = [inBackground('sleep 600'), 'One.', raiseBound, TAG];
  expect(await box.open().say(`/ralph-loop Build it ${P}`)).toContain('completed (promise) after 3 iterations');
});

test('another Stop hook that continues the turn makes no iteration count twice', async () => {
  const other = `const fs = require('fs'); if (!fs.existsSync('once')) { fs.writeFileSync('once', ''); console.log('{"decision":"block","reason":"Lint first"}'); }`;
  const box = await project({ files: { 'other.js': other }, script: ['One.', 'Two.', TAG] });
  const hooks = [[box.path('other.js')], [join(box.plugin, 'dist/bin/hook.js'), 'claude']].map((args) => ({
    type: 'command',
    command: 'node',
    args,
  }));
  await box.type(`/ralph-loop Build it ${P}`, {
    args: ['--settings', JSON.stringify({ hooks: { Stop: [{ hooks }] } })],
  });
  expect(box.told()[1]).toContain('Lint first');
  expect(
    box
      .told()
      .slice(1)
      .map((text) => occurrences(text, '[Ralph, iteration')),
  ).toEqual([1, 1]);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 3));
});

test('another Ralph plugin with the same commands is pointed out', async () => {
  const box = await project({ script: [TAG] });
  const rival = join(box.home, 'rival');
  for (const folder of ['.claude-plugin', 'commands']) mkdirSync(join(rival, folder), { recursive: true });
  writeFileSync(join(rival, '.claude-plugin/plugin.json'), '{"name":"ralph-loop"}');
  writeFileSync(
    join(rival, 'commands/ralph-loop.md'),
    '---\nname: ralph-loop\ndescription: The other one\n---\nLoop.\n',
  );
  const args = ['--plugin-dir', rival];
  expect(await box.type('/ralph-loop:ralph-loop Build it', { args })).toContain('Ours is /ralph-wiggum:ralph-loop');
  expect(await box.loops()).toEqual([]);
  box.write('.claude/settings.json', '{"enabledPlugins":{"ralph-loop@elsewhere":true}}');
  expect(await box.type(`/ralph-wiggum:ralph-loop Build it ${P}`, { args })).toContain(
    'Another Ralph plugin is here (ralph-loop@elsewhere)',
  );
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
});

test("another plugin's state file is listed, runs nothing by itself, and moves to our name when resumed", async () => {
  const theirs =
    '---\nactive: true\niteration: 3\nsession_id: \nmax_iterations: 0\ncompletion_promise: "DONE"\nstarted_at: "2026-01-26T10:30:00Z"\n---\n\nTheir prompt\n';
  const box = await project({ script: ['Hello.', TAG] });
  box.write('.claude/ralph-loop.local.md', theirs);
  await box.type('Hi');
  expect(await box.loops()).toMatchObject([{ id: 'legacy', status: 'paused', iteration: 3 }]);
  await box.type('/ralph-resume');
  expect(box.told()[1]).toContain('Their prompt');
  expect(await box.loops()).toMatchObject([
    { id: expect.stringMatching(/^[a-z0-9]{8}$/), ...ended('completed', 'promise', 3) },
  ]);
  expect(existsSync(box.path('.claude/ralph-loop.local.md'))).toBe(false);
});

test.each([
  ['hooks are disabled', () => ({ args: ['--settings', '{"disableAllHooks":true}'] })],
  ['node is not on the PATH', (box) => ({ env: { PATH: join(box.home, 'tmp') } })],
])('when %s, the command has the model say that no loop is running', async (_, options) => {
  const box = await project({ script: ['No loop is running.'] });
  await box.type(`/ralph-loop Build it ${P}`, options(box));
  expect(box.told()).toEqual([
    expect.stringMatching(/no Ralph loop is running.*hooks are disabled, or `node` is not on the PATH/s),
  ]);
  expect(box.told()[0]).not.toContain('[Ralph, iteration');
  expect(await box.loops()).toEqual([]);
});

test('after git clean, a failed loop still has its prompt, its gates and what they compare with', async () => {
  const box = await project({ files: { 'plan.md': '- [ ] a', kept: '' } });
  await box.command('ralph', 'plan.md --protect kept --max-iterations 1');
  box.write('kept', 'changed');
  await box.stop('One.');
  box.git('clean', '-fdxq');
  expect(await box.status()).toMatchObject(ended('failed', 'max-iterations', 1));
  await box.command('ralph-resume', '--max-iterations 3');
  box.write('plan.md', '- [x] a');
  expect((await box.stop('Two.')).systemMessage).toContain('protect: kept (changed)');
});

test('an agent that runs git init in a subfolder is still judged', async () => {
  const box = await project({ files: { 'app/a': '' }, script: [{ shell: 'git init -q' }, TAG] });
  await box.type(`/ralph-loop Build it ${P} --verify true`, { cwd: box.path('app') });
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
});
