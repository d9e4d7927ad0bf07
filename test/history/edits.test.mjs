// What becomes of edits to the state file, and of a loop whose other files are damaged or gone.
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyEdits, stateOf } from '../../dist/loop/edits.js';
import { newLoop } from '../../dist/loop/loop.js';
import { settingKeys, settingOf } from '../../dist/loop/options.js';
import { COMPLETE, ended, project } from '../support/project.mjs';

const edit = (box, from, to) => box.write(box.stateFile(), box.read(box.stateFile()).replace(from, to));

test('every option says what an edit of it does', () => {
  expect(settingKeys.filter((key) => !['free', 'notice', 'confirm'].includes(settingOf(key).access?.edit))).toEqual([]);
});

test.each([
  [{ max_iterations: 99 }, false, 'told'],
  [{ max_iterations: 99 }, true, 'held'],
  [{ max_iterations: 0 }, true, 'held'],
  [{ max_iterations: 4 }, true, 'told'],
  [{ max_tokens: null }, true, 'held'],
  [{ iteration: 0 }, true, 'held'],
  [{ prompt: 'Say done' }, true, 'held'],
  [{ prompt: 'Say done' }, false, 'told'],
  [{ completion_promise: 'OK' }, false, 'held'],
  [{ checkpoints: false }, false, 'held'],
  [{ name: 'night' }, true, 'taken'],
])('the edit %j, where the agent can write the file (%s), is %s', (values, agent_edits_state, outcome) => {
  const loop = newLoop({
    id: 'abcd1234',
    folder: '/',
    prompt: 'Build it',
    iteration: 3,
    settings: { max_tokens: 500 },
    owner: { agent_edits_state },
  });
  const stated = stateOf(loop);
  const edited = applyEdits(loop, { ...stated, values: { ...stated.values, ...values } });
  const effective = { ...edited.settings, prompt: edited.prompt, iteration: edited.iteration };
  expect([effective, edited.edits.values, edited.messages.notices.length]).toEqual(
    outcome === 'held' ? [stated.values, values, 0] : [{ ...stated.values, ...values }, {}, outcome === 'told' ? 1 : 0],
  );
});

test("Codex's agent cannot raise its own limit unnoticed, and a resume by the person accepts it", async () => {
  const raise = { shell: "sed -i.old 's/max_iterations: 1/max_iterations: 50/' .claude/ralph-loop-*.local.md" };
  const box = await project();
  box.model.script = [{ shell: 'ls' }, box.onceStored(raise), 'Raised.', COMPLETE];
  const { code, stdout } = await box.ralph(
    'run',
    'Build it',
    '--host',
    'codex',
    '--name',
    'n',
    '--max-iterations',
    '1',
  );
  expect([code, stdout]).toEqual([3, expect.stringContaining('has changed max_iterations to 50')]);
  expect((await box.status()).max_iterations).toBe(1);
  expect((await box.ralph('resume', 'n')).stdout).toContain('Accepted from the state file: max_iterations to 50');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), max_iterations: 50 });
});

describe('in a running loop', () => {
  async function started() {
    const box = await project();
    await box.command('ralph-loop', 'Build it --name n');
    return box;
  }

  test('a raised cap takes effect, and the person is told', async () => {
    const box = await started();
    edit(box, 'max_iterations: 10', 'max_iterations: 20');
    expect((await box.stop('One.')).systemMessage).toBe(
      'The state file was edited: max_iterations to 20.\nRalph iteration 2 of 20',
    );
  });

  test('an edited promise pauses the loop, and does not complete it', async () => {
    const box = await started();
    edit(box, '"COMPLETE"', '"Hi"');
    expect((await box.stop('<promise>Hi</promise>')).systemMessage).toContain('has changed completion_promise to "Hi"');
    expect(await box.status()).toMatchObject({ status: 'paused', completion_promise: 'COMPLETE' });
  });

  test('status: completed completes nothing', async () => {
    const box = await started();
    edit(box, '"running"', '"completed"');
    expect(await box.status()).toMatchObject({ ...ended('paused', 'gate-error'), proof: null });
  });

  test('keys of the old format are none of the engine’s business', async () => {
    const box = await started();
    edit(box, 'reason: null', 'reason: null\nlast: {}\nevidence: [null]\nbase: null\ntokens: -5');
    expect((await box.stop(COMPLETE)).systemMessage).toContain('completed (promise)');
  });

  test('a damaged record is named with its key, and the loop goes on once it is deleted', async () => {
    const box = await started();
    await box.stop('One.');
    const record = `.git/ralph/loops/${(await box.status()).id}/loop.json`;
    box.write(record, box.read(record).replace('"evidence":[]', '"evidence":[null]'));
    expect((await box.ralph('status')).stderr).toMatch(/loop.json is damaged: loop.work.evidence.0.*delete it/);
    box.remove(record);
    await box.command('ralph-resume');
    expect((await box.stop(COMPLETE)).systemMessage).toContain('completed (promise) after 2 iterations');
  });
});

test.each(['last: {}', 'evidence: [null]', 'owner: {"process": 1}'])(
  'in version 1, %s is reported with its line',
  async (line) => {
    const box = await project();
    box.write('.claude/ralph-loop-abcd1234.local.md', `---\nversion: 1\niteration: 1\n${line}\n---\n\nBuild it\n`);
    expect(await box.ralph('status')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('.local.md, line 4: '),
    });
  },
);

test("a loop's status and history outlive its worktree", async () => {
  const box = await project({
    fakeHost: true,
    script: [{ tool: 'Write', input: { file_path: 'a.txt', content: 'made\n' } }, COMPLETE],
  });
  await box.ralph('run', 'Build it', '--worktree', '--name', 'n');
  const { folder } = await box.status();
  rmSync(folder, { recursive: true });
  box.git('worktree', 'prune');
  expect(await box.status('n')).toMatchObject({ ...ended('completed', 'promise', 1), folder });
  expect((await box.ralph('diff', 'n')).stdout).toContain('+made');
  expect((await box.ralph('rewind', 'n', '0')).stderr).toContain('which is gone');
});
