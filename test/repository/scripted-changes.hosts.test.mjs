// What a reply function changes lies inside a tool call, by the host's own account.
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOSTS, projectOn, SLOW } from '../support/every-host.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { CLAUDE, FAKE_HOST } from '../support/sandbox.mjs';

test.each([
  ['real', CLAUDE],
  ['fake', FAKE_HOST],
])("on the %s Claude Code the agent's changes are inside tool calls, and the person's outside", async (_, host) => {
  const box = await project();
  box.model.script = async () => {
    box.write('first.txt', '');
    await box.asPerson(() => box.write('notes.txt', ''));
    box.write('second.txt', '');
    return 'Done.';
  };
  const flags = ['--print', '--verbose', '--output-format', 'stream-json', '--permission-mode', 'acceptEdits'];
  const { stdout } = await box.spawn(host, flags, { input: 'Work' }).done;

  const events = stdout
    .trim()
    .split('\n')
    .map(JSON.parse)
    .filter(({ message }) => message);
  const moments = [
    ...events.map(({ message, timestamp }) => [message.content[0].type, Date.parse(timestamp)]),
    ...['first.txt', 'notes.txt', 'second.txt'].map((file) => [file, statSync(box.path(file)).mtimeMs]),
  ];
  expect(moments.sort(([, a], [, b]) => a - b).map(([what]) => what)).toEqual([
    ...['tool_use', 'first.txt', 'tool_result', 'notes.txt'],
    ...['tool_use', 'second.txt', 'tool_result', 'text'],
  ]);
  expect(box.model.requests).toHaveLength(1);
});

test.each(HOSTS)('%s runs the tool call, and the script counts one request', SLOW, async (host) => {
  const box = await projectOn(host);
  box.model.script = [box.edits({ 'a.txt': 'a' }, COMPLETE)];
  const { code, stdout } = await box.ralph('run', 'Write a.txt', '--host', host, ...box.allowingEdits);
  expect([code, box.read('a.txt'), box.model.requests.length], stdout).toEqual([0, 'a', 1]);
  expect(box.git('status', '--porcelain')).toBe('?? a.txt');
});
