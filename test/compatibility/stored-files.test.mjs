// Files that the releases really wrote (see record.mjs), used through the CLI and the hook only.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deliveryProject } from '../support/delivery.mjs';
import { COMPLETE, ended, project, TAG } from '../support/project.mjs';
import { FAKE_HOST, WINDOWS } from '../support/sandbox.mjs';
import { RELEASES, readingsOf, readRecording, restoreFiles } from './recording.mjs';

const OPEN = ['running', 'paused', 'killed', 'plan', 'approval', 'worktree', 'no-git', 'delivery'];
const ENDED = ['completed', 'failed'];

async function restoredFrom(version, name, box) {
  box ??= await project({ fakeHost: true, git: false });
  box.plugin = process.env.RALPH_RELEASE ?? box.plugin;
  const release = readRecording(version, name, box.home);
  restoreFiles(box, release.files);
  const work = join(release.status.folder, 'work.txt');
  box.work = () => readFileSync(work, 'utf8');
  box.works = (content, reply) => () => {
    writeFileSync(work, content);
    return reply;
  };
  box.rewind = async (to) => {
    expect(await box.ralph('rewind', 'old', to)).toMatchObject({ code: 0 });
    return box.work();
  };
  return Object.assign(box, { release });
}

const fedBy = (output) => output.reason ?? output.hookSpecificOutput?.additionalContext;

describe.skipIf(WINDOWS).each(Object.keys(RELEASES))('format version %s', (version) => {
  const restored = (name, box) => restoredFrom(version, name, box);

  test.each([...OPEN, ...ENDED])('%s: status, log and diff say what they said then', async (name) => {
    const box = await restored(name);
    // A detail is prose, which may be reworded, and a running loop's time goes on.
    const { detail, elapsed_ms, ...status } = box.release.status;
    const { log, diff } = box.release;
    const readings = await readingsOf(box);
    expect(readings).toMatchObject({ status, log, diff });
    if (status.status !== 'running') expect(readings.status.elapsed_ms).toBe(elapsed_ms);
    expect(await box.ralph('report', 'old')).toMatchObject({ code: 0 });
  });

  test.each(['paused', 'killed', 'failed', 'worktree', 'no-git'])(
    '%s: it resumes with its gates, and rewinds to old checkpoints and new',
    async (name) => {
      const box = await restored(name);
      box.model.script = [box.works('3', COMPLETE)];
      expect(await box.ralph('resume', 'old', '--max-iterations', '9')).toMatchObject({ code: 0 });
      expect(box.model.requests[0].text).toMatch(/Build it.*iteration 3 of 9/s);
      const { status, log } = await readingsOf(box);
      expect(status).toMatchObject({ ...ended('completed', 'promise', 3), tokens: box.release.status.tokens + 120 });
      expect(status.gates).toContainEqual(expect.objectContaining({ gate: 'verify', result: 'pass' }));
      expect(status.gates).toContainEqual(expect.objectContaining({ gate: 'protect', result: 'pass' }));
      expect(log.slice(0, 2)).toMatchObject(box.release.log);
      for (const to of ['1', '0', '3']) expect(await box.rewind(to)).toBe(to);
      expect(await box.rewind('undo-2')).toBe('1');
    },
  );

  test('paused: it keeps its conversation, its host arguments, and the comment and key that were added', async () => {
    const box = await restored('paused');
    box.model.script = ['<blocked>still no key</blocked>'];
    expect(await box.ralph('resume', 'old')).toMatchObject({ code: 3 });
    expect(box.model.requests).toMatchObject([
      { text: expect.stringContaining('First words.'), body: { model: 'sonnet' } },
    ]);
    expect(box.read(box.stateFile())).toContain('# My comment\nmine: 1\n');
  });

  test('running: the next Stop goes on with its guidance, its check and its protected file', async () => {
    const box = await restored('running');
    expect(fedBy(await box.stop('Three.'))).toMatch(/(?=.*Build it)(?=.*iteration 4 of 30)(?=.*Mind the gap)/s);
    box.write('broken', '');
    expect(fedBy(await box.stop(TAG))).toContain('node check.js');
    box.edits({ broken: null, 'keep.txt': 'changed' })();
    expect(fedBy(await box.stop(TAG))).toContain('keep.txt');
    box.write('keep.txt', 'protected');
    await box.stop(TAG);
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 6));
    expect(await box.rewind('1')).toBe('1');
  });

  test('running: a check taken out of its state file is noticed', async () => {
    const box = await restored('running');
    box.edits({ broken: '', [box.stateFile()]: box.read(box.stateFile()).replace(/^verify: .*\n/m, '') })();
    await box.stop('Three.');
    await box.stop(TAG);
    expect(await box.status()).toMatchObject({ status: 'paused', detail: expect.stringContaining('verify') });
  });

  test('completed: its old undo still works, and a new rewind does not overwrite it', async () => {
    const box = await restored('completed');
    expect([await box.rewind('0'), await box.rewind('undo-1'), await box.rewind('undo-2')]).toEqual(['0', 'mine', '2']);
  });

  test('completed: its config starts a new loop, and a purge removes only its own checkpoints', async () => {
    const box = await restored('completed');
    await box.command('ralph-loop', 'Again --name new');
    await box.stop(COMPLETE);
    const { id, ...status } = await box.status('new');
    expect(status).toMatchObject({ status: 'completed', max_iterations: 30 });
    expect(status.gates.map(({ gate }) => gate)).toEqual(expect.arrayContaining(['protect', 'verify']));
    await box.ralph('cancel', 'old', '--purge');
    expect(await box.loops()).toMatchObject([{ id }]);
    expect(box.git('for-each-ref', 'refs/ralph')).not.toContain(box.release.status.id);
    expect(await box.ralph('rewind', 'new', '0')).toMatchObject({ code: 0 });
  });

  test('worktree: it lands, and its history outlasts the worktree', async () => {
    const box = await restored('worktree');
    const work = box.work();
    expect(await box.ralph('land', 'old', '--no-verify')).toMatchObject({ code: 0, stderr: '' });
    expect(box.git('show', 'HEAD:work.txt')).toBe(work);
    expect(JSON.parse((await box.ralph('log', 'old', '--json')).stdout)).toMatchObject(box.release.log);
  });

  test('plan: it goes on at its second task, and still misses an item that is deleted', async () => {
    const box = await restored('plan');
    const plan = box.read('plan.md');
    expect(fedBy(await box.stop('Three.'))).toMatch(/Current task.*Button/);
    box.write('plan.md', plan.replace('[ ] appears', '[x] appears').replace('- [ ] downloads\n', ''));
    expect(fedBy(await box.stop('Four.'))).toContain('downloads');
    box.write('plan.md', plan.replaceAll('[ ]', '[x]'));
    await box.stop('Five.');
    expect(await box.status()).toMatchObject({ ...ended('completed', 'checklist', 5), plan: { done: 3, total: 3 } });
  });

  test('approval: the answer reaches the agent', async () => {
    const box = await restored('approval');
    expect(fedBy(await box.command('approve-action', 'approve Take a backup'))).toContain('Take a backup');
    await box.stop(COMPLETE);
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 3));
  });

  test('cleaned: after git clean it is still paused, and resumes from its spare with its gates', async () => {
    const box = await restored('cleaned');
    expect(await box.status('old')).toMatchObject({ ...ended('paused', 'blocked', 2), prompt: 'Build it' });
    box.model.script = [box.edits({ broken: '' }, COMPLETE), box.edits({ broken: null, 'work.txt': '4' }, COMPLETE)];
    expect(await box.ralph('resume', 'old')).toMatchObject({ code: 0 });
    expect(await box.status('old')).toMatchObject(ended('completed', 'promise', 4));
    expect(await box.rewind('3')).toBe('2');
  });

  test('delivery: it merges the pull request that it had opened, with no further iteration', async () => {
    const { box, hub } = await deliveryProject();
    box.env.RALPH_CLAUDE_PATH = FAKE_HOST;
    await restored('delivery', box);
    hub.pulls.push(...box.release.pulls);
    expect(await box.ralph('resume', 'old', '--max-wait', '1m')).toMatchObject({ code: 0 });
    const { pull_request } = box.release.status;
    expect(await box.status()).toMatchObject({ ...ended('completed', 'merged', 2), pull_request });
    expect([hub.pulls.length, hub.merges.length, box.model.requests.length]).toEqual([1, 1, 0]);
    expect(hub.git('show', 'main:work.txt')).toBe('2');
  });
});
