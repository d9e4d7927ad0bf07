// The hook, fed by hand, for faults that a host cannot be made to have.
import { appendFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTranscript } from '../../dist/hosts/claude/transcript.js';
import { failureOf } from '../../dist/hosts/codex/stream.js';
import { COMPLETE, ended, project } from '../support/project.mjs';

async function started(text = 'Build it') {
  const box = await project();
  await box.command('ralph-loop', text);
  return box;
}

test('with no loop it says nothing, and loads no package', async () => {
  const box = await project();
  box.plugin = join(box.home, 'bare');
  cpSync(join(import.meta.dirname, '../../dist'), join(box.plugin, 'dist'), { recursive: true });
  expect(await box.stop('Hello')).toEqual({});
  expect((await box.command('ralph-loop', 'Build it')).reason).toMatch(/Cannot find module.*ralph doctor/);
});

test.each(['', 'not json', 'null'])('the input %j never traps the person', async (input) => {
  const box = await started();
  const { code, stdout } = await box.spawn(process.execPath, [join(box.plugin, 'dist/bin/hook.js'), 'claude'], {
    input,
  }).done;
  expect([code, stdout.includes('additionalContext')]).toEqual([0, false]);
});

test('an empty session id matches nothing and starts nothing', async () => {
  const box = await started();
  box.write(box.stateFile(), box.read(box.stateFile()).replace('"session-1"', '""'));
  expect(await box.stop('Hello', { session_id: '' })).toEqual({});
  expect((await box.command('ralph-loop', 'Other --force', { session_id: '' })).reason).toContain('No session');
});

test('when the state cannot be written, the turn ends with a message and the loop shows as paused', async () => {
  const box = await started();
  const { id } = await box.status();
  mkdirSync(box.path(`.claude/ralph/${id}/state.tmp`));
  expect(await box.stop('One.')).toEqual({
    systemMessage: expect.stringMatching(/Ralph failed: E.*no prompt is lost/),
  });
  expect(await box.status()).toMatchObject({ ...ended('paused', 'interrupted', 1), prompt: 'Build it' });
});

test('a state file with only the keys of the design is driven for its own session alone', async () => {
  const box = await project();
  box.write(
    '.claude/ralph-loop-abcd1234.local.md',
    '---\nversion: 1\nactive: true\nsession_id: "session-1"\niteration: 5\nmax_iterations: 30\ncompletion_promise: "COMPLETE"\nstarted_at: 2026-01-26T10:30:00Z\n---\n\nThe prompt\n',
  );
  expect(await box.stop('One.', { session_id: 'session-2' })).toEqual({});
  expect((await box.stop('One.')).hookSpecificOutput.additionalContext).toMatch(
    /^The prompt\n\n\[Ralph, iteration 6 of 30\]/,
  );
  expect((await box.stop(COMPLETE)).systemMessage).toContain('completed (promise) after 6 iterations');
});

test('the person is notified of an end and of a permission prompt, unless the config says not to', async () => {
  const box = await started('Build it --name night');
  expect(await box.hook({ hook_event_name: 'Notification' })).toEqual({
    terminalSequence: '\x1b]9;Ralph loop night needs your permission to go on\x07',
  });
  expect((await box.stop(COMPLETE)).terminalSequence).toBe(
    '\x1b]9;Unchecked: Ralph loop night completed (promise)\x07',
  );
  expect(await box.hook({ hook_event_name: 'Notification' })).toEqual({});
  box.write('.claude/ralph.yaml', 'notify: false');
  await box.command('ralph-loop', 'Build it');
  expect(await box.stop(COMPLETE)).not.toHaveProperty('terminalSequence');
});

test("usage is counted once for each message, across readings, torn lines, huge lines and subagents' files", async () => {
  const { home } = await project({ git: false });
  const file = join(home, 'session.jsonl');
  const line = (id, output_tokens) =>
    `${JSON.stringify({ type: 'assistant', message: { id, content: [], usage: { input_tokens: 10, cache_read_input_tokens: 100, output_tokens } } })}\n`;
  writeFileSync(file, line('a', 1) + line('a', 1) + line('b', 1) + line('c', 1).slice(0, 30));
  const first = readTranscript(null, file, 0);
  appendFileSync(file, `${line('c', 1).slice(30)}{"type":"user","text":"${'x'.repeat(9e6)}"}\n${line('b', 5)}`);
  mkdirSync(join(home, 'session/subagents'), { recursive: true });
  writeFileSync(join(home, 'session/subagents/agent-1.jsonl'), line('d', 1));
  const second = readTranscript(first.cursor, file, 0);
  expect([first.tokens, second.tokens, readTranscript(second.cursor, file, 0).tokens]).toEqual([222, 226, 0]);
});

test.each([
  [
    'You’ve hit your usage limit. Or try again at 5:43 PM.',
    { kind: 'usage-limit', resetsAt: new Date(2026, 0, 26, 17, 44).getTime() },
  ],
  [
    'You’ve hit your usage limit. Try again at Jan 27th, 2026 1:05 AM.',
    { kind: 'usage-limit', resetsAt: new Date(2026, 0, 27, 1, 6).getTime() },
  ],
  ['stream disconnected before completion', { kind: 'transient' }],
  ['unexpected status 404 Not Found', { kind: 'fatal' }],
])("Codex's failure %j", (message, failure) => {
  expect(failureOf(message, new Date(2026, 0, 26, 12))).toMatchObject(failure);
});

test('a runner that takes a loop over during its checks is not paused by the hook that ran them', async () => {
  const box = await project({ fakeHost: true, script: [COMPLETE] });
  const check = 'if mkdir ../first; then sleep 60; else sleep 2; fi';
  await box.command('ralph-loop', `Build it --name n --verify "${check}"`);
  const stop = box.stop(COMPLETE);
  await expect.poll(() => box.exists('../first')).toBe(true);
  const [resumed] = await Promise.all([box.ralph('resume', 'n', '--force'), stop]);
  expect([resumed.code, (await box.status()).status]).toEqual([0, 'completed']);
});
