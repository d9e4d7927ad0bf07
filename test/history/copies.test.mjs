// State that was copied, moved, stashed or written by hand must never drive the wrong loop or turn one back.
import { spawnSync } from 'node:child_process';
import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { update } from '../../dist/loop/loop.js';
import { pause } from '../../dist/loop/transitions.js';
import { updateLoop } from '../../dist/store/write.js';
import { needs } from '../support/needs.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { recordOf } from '../support/record.mjs';

async function started() {
  const box = await project();
  await box.command('ralph-loop', 'Build it --name n');
  return box;
}

test('an older copy from an editor brings its edit, but not its iteration or its session', async () => {
  const box = await started();
  const opened = box.read(box.stateFile());
  await box.stop('One.');
  await box.command('ralph-resume', 'n --force', { session_id: 'session-2' });
  box.write(box.stateFile(), opened.replace('max_iterations: 10', 'max_iterations: 20'));
  expect((await box.stop('Two.', { session_id: 'session-2' })).systemMessage).toMatch(
    /^An older copy.*stays at iteration 2\.\n.*max_iterations to 20\.\nRalph iteration 3 of 20$/,
  );
  box.write(box.stateFile(), box.read(box.stateFile()).replace('\niteration: 3', '\niteration: 7'));
  expect((await box.status()).iteration).toBe(7);
});

test('an editor that changes line endings and trailing space has not edited the prompt', async () => {
  const box = await project();
  await box.command('ralph-loop', 'Build it.  \nTest it.');
  box.write(box.stateFile(), `${box.read(box.stateFile()).replace(/ *\n/g, '\r\n')}\r\n`);
  expect((await box.stop('One.')).systemMessage).toBe('Ralph iteration 2 of 10');
  expect(recordOf(box).prompt).toBe('Build it.  \nTest it.');
});

test('a loop goes on in a moved project, and a copy of the project leaves the original alone', async () => {
  const box = await started();
  const [moved, copied] = [join(box.home, 'moved'), join(box.home, 'copied')];
  renameSync(box.folder, moved);
  box.folder = moved;
  expect((await box.stop('One.')).systemMessage).toBe('Ralph iteration 2 of 10');
  cpSync(moved, copied, { recursive: true });
  expect((await box.stop(COMPLETE, { cwd: copied })).systemMessage).toContain('completed');
  expect(await box.status()).toMatchObject({ status: 'running', iteration: 2 });
});

test('a new worktree that got a copy of .claude can run a loop of its own', async () => {
  const box = await started();
  const [original, worktree] = [box.folder, join(box.home, 'worktree')];
  box.git('worktree', 'add', worktree);
  cpSync(box.path('.claude'), join(worktree, '.claude'), { recursive: true });
  box.folder = worktree;
  await box.command('ralph-loop', 'Test it --name other', { session_id: 'session-2' });
  expect(await box.loops()).toMatchObject([
    { name: 'other', status: 'running', folder: worktree },
    { name: 'n', status: 'running', folder: original },
  ]);
});

test('a backup of the state file does not take over the conversation once the loop has ended', async () => {
  const box = await started();
  box.write('.claude/ralph-loop-backup.local.md', box.read(box.stateFile()));
  await box.stop(COMPLETE);
  expect(await box.stop('Hello.')).toEqual({});
  expect(await box.status('backup')).toMatchObject({ status: 'paused', detail: expect.stringContaining('is a copy') });
});

test('git stash --all and its pop leave the loop running, and the journal misses nothing', async () => {
  const box = await started();
  const { id } = await box.status();
  box.git('stash', '--all');
  await box.ralph('steer', id, 'Go on');
  box.git('stash', 'pop');
  await box.stop('One.');
  await box.stop(COMPLETE);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
  expect(box.read(`.claude/ralph/${id}/journal.jsonl`)).toBe(box.read(`.git/ralph/loops/${id}/journal.jsonl`));
});

test.each([1, 2])('a check in a hand-written file of version %i runs only after a resume', async (version) => {
  const box = await project();
  const head = `version: ${version}\nsession_id: "session-1"\niteration: 1\nverify: ["echo > ran"]`;
  box.write('.claude/ralph-loop-abcd1234.local.md', `---\n${head}\n---\n\nBuild it\n`);
  expect((await box.stop(COMPLETE)).systemMessage).toMatch(/paused.*verify to .*echo > ran/s);
  expect(box.exists('ran')).toBe(false);
  await box.command('ralph-resume');
  expect([(await box.status()).status, box.exists('ran')]).toEqual(['completed', true]);
});

test('guidance that is given after the git folder was replaced reaches the agent', async () => {
  const box = await started();
  box.remove('.git');
  box.git('init');
  await box.stop('One.');
  await box.command('ralph-steer', 'Use the old parser');
  expect((await box.command('ralph-resume')).hookSpecificOutput.additionalContext).toContain('Use the old parser');
});

test.runIf(process.platform === 'linux')('a loop can be paused where the git folder is read-only', async ({ skip }) => {
  const inNamespace = ['--user', '--map-root-user', '--mount'];
  if (spawnSync(needs('unshare'), [...inNamespace, 'true']).status !== 0) skip('this system allows no mount namespace');
  const box = await started();
  const script = 'mount --bind .git .git && mount -o remount,bind,ro .git && node "$0" pause n';
  const words = [...inNamespace, 'sh', '-c', script, join(box.plugin, 'dist/bin/ralph.js')];
  expect(await box.spawn(needs('unshare'), words, { input: '' }).done).toMatchObject({ code: 0, stderr: '' });
  expect((await box.stop('One.')).systemMessage).toContain('paused (user)');
});

test('waking after a usage limit neither accepts an edit nor counts it as shown', async () => {
  const box = await started();
  const asleep = (loop) => update(pause(loop, 'api-error', 'Limit reached'), { owner: { wake_at: Date.now() + 4000 } });
  box.write(box.stateFile(), box.read(box.stateFile()).replace('"COMPLETE"', '"Hi"'));
  const place = recordOf(box);
  const waking = box.hook({ hook_event_name: 'StopFailure' }, { mode: ['wake'] });
  updateLoop(place, asleep);
  await waking;
  expect((await box.status()).detail).toContain('could not go on after the usage limit');
  expect((await box.command('ralph-resume')).reason).toContain('has changed completion_promise to "Hi"');
});
