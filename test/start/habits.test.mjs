// What people type out of habit, from a shell or from other Ralph tools.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTypedPrompt } from '../../dist/commands/start.js';
import { COMPLETE, project } from '../support/project.mjs';

const read = (text) => readTypedPrompt(text, '/');

test.each([
  ['$(cat prd.md)', 'prd.md'],
  [' $( cat  docs/prd.md ) ', 'docs/prd.md'],
  ['$(cat "my prd.md")', 'my prd.md'],
  ['$(cat \\"my prd.md\\")', 'my prd.md'],
  ["$(cat 'a$b.md')", 'a$b.md'],
  ['$(cat my\\ prd.md)', 'my prd.md'],
  ['$(< prd.md)', 'prd.md'],
  ['`cat prd.md`', 'prd.md'],
  ['$(cat ~/prd.md)', join(homedir(), 'prd.md')],
])('%s is the prompt file %s', (typed, file) => {
  expect(read(typed)).toMatchObject({ text: '', file });
});

test.each([
  ['Do this: $(cat prd.md)', '--prompt-file'],
  ['$(cat a.md b.md)', '--prompt-file'],
  ['$(cat a.md) $(cat b.md)', '--prompt-file'],
  ['$(cat a.md; touch made)', '--prompt-file'],
  ['$(cat $FILE)', '--prompt-file'],
  ['Fix it -n 12', '--max-iterations 12'],
  ['-n 12 Fix it', '--max-iterations 12'],
])('%s stays as typed, with a pointer to %s', (text, pointer) => {
  expect(read(text)).toEqual({ text, notices: [expect.stringContaining(pointer)] });
});

test.each(['Print $(date)', 'Cancel the order', 'Make head -n 12 work', 'constructor'])(
  '%s is a plain prompt',
  (text) => {
    expect(read(text)).toEqual({ text, notices: [] });
  },
);

test.each([
  ['cancel', '/cancel-ralph'],
  ['--continue', '/ralph-resume'],
  ['—resume', '/ralph-resume'],
  ['Status', '/ralph-status'],
  ['help', '/ralph-loop --help'],
  ['-n 12', '--max-iterations 12'],
])('/ralph-loop %s points to %s', (typed, ours) => {
  expect(() => read(typed)).toThrow(ours);
});

test('a command word starts nothing, in a conversation or at a terminal', async () => {
  const box = await project({ fakeHost: true });
  expect((await box.command('ralph-loop', '--continue')).reason).toContain('/ralph-resume');
  expect(await box.ralph('run', 'cancel')).toMatchObject({ code: 2, stderr: expect.stringContaining('ralph cancel') });
  expect(await box.loops()).toEqual([]);
});

test('on the real host, "$(cat prd.md)" loops on the text of the file', async () => {
  const box = await project({ files: { 'prd.md': 'Build a shed.' }, script: ['One.', COMPLETE] });
  expect(await box.type('/ralph-loop "$(cat prd.md)" --max-iterations 3')).toContain('Read the prompt from prd.md');
  expect(box.told()).toEqual([expect.stringContaining('Build a shed.'), expect.stringContaining('Build a shed.')]);
});

test('after a compaction, the agent is led to the files that the prompt names with @', async () => {
  const box = await project({ files: { 'prd.md': 'A', 'my notes.md': 'B', 'b.md': 'C' } });
  await box.command('ralph-loop', 'Build @prd.md, with @types/node and @"my notes.md". Mail a@b.md');
  const { hookSpecificOutput } = await box.hook({ hook_event_name: 'SessionStart', source: 'compact' });
  expect(hookSpecificOutput.additionalContext).toMatch(/^Read these files.*: prd\.md, my notes\.md$/m);
});
