// Plans, workers and scores that the releases really stored (see record.mjs), used through the CLI only.
import { describe, expect, test } from 'vitest';
import { WINDOWS } from '../support/sandbox.mjs';
import { scored } from '../support/scored.mjs';
import { workers } from '../support/workers.mjs';
import { readingsOf, readRecording, restoreFiles } from './recording.mjs';

const ALL_DONE = { a: 'done', b: 'done', c: 'done' };
const KILLED = ['killed-before-aside', 'killed-after-aside', 'killed-before-landing', 'killed-after-landing'];
const ASKING = ['worker-asks', 'workers-ask', 'approve-each'];
const STOPPED = ['turned-down', 'mid-plan', 'parked', 'workers', ...KILLED];
const inVersion2 = (names) => names.map((name) => [2, name]);

/** Unless `special` says otherwise, the agent mends what it broke, and does its task. */
async function restored(version, name, special) {
  const box = await workers('', { b: (agent) => agent.remove('broken'), ...special }, { git: false });
  return restoreInto(box, version, name);
}

function restoreInto(box, version, name) {
  box.plugin = process.env.RALPH_RELEASE ?? box.plugin;
  box.release = readRecording(version, name, box.home);
  restoreFiles(box, box.release.files);
  box.resume = (...args) => box.ralph('resume', 'old', '--max-iterations', '12', ...args);
  return box;
}

async function expectDoneAndRewinds(box) {
  const written = () => ['a.txt', 'b.txt', 'c.txt', 'broken'].filter(box.exists);
  expect(await box.status('old')).toMatchObject({ status: 'completed', reason: 'checklist' });
  expect([await box.tasks(), written(), box.leftovers()]).toEqual([ALL_DONE, ['a.txt', 'b.txt', 'c.txt'], []]);
  expect(await box.ralph('rewind', 'old', '0')).toMatchObject({ code: 0 });
  expect(written()).toEqual([]);
  expect(await box.ralph('rewind', 'old', 'undo-1')).toMatchObject({ code: 0 });
  expect(written()).toEqual(['a.txt', 'b.txt', 'c.txt']);
}

describe.skipIf(WINDOWS)('a stored loop', () => {
  test.each(inVersion2([...STOPPED, ...ASKING, 'findings', 'score']))(
    'version %s, %s: status, log and diff say what they said then',
    async (version, name) => {
      const box = await restored(version, name);
      // A detail is prose, which may be reworded.
      const { detail, ...status } = box.release.status;
      expect(await readingsOf(box)).toMatchObject({ status, log: box.release.log, diff: box.release.diff });
      expect(await box.ralph('report', 'old')).toMatchObject({ code: 0 });
    },
  );

  test.each([[1, 'turned-down'], [1, 'mid-plan'], ...inVersion2(STOPPED)])(
    'version %s, %s: it resumes to the end, and rewinds',
    async (version, name) => {
      const box = await restored(version, name);
      expect(await box.resume()).toMatchObject({ code: 0 });
      await expectDoneAndRewinds(box);
    },
  );

  test.each(ASKING)('%s: approvals take it to the end, and it rewinds', async (name) => {
    const box = await restored(2, name);
    for (let turn = 0; turn < 8; turn++) {
      const { status, questions } = await box.status('old');
      if (status === 'completed') break;
      const address = questions.length > 1 ? ['--task', questions[0].task] : [];
      await (questions.length > 0 ? box.ralph('approve', 'old', ...address) : box.resume());
    }
    await expectDoneAndRewinds(box);
  });

  test('parked: the work that was set aside comes back with its task', async () => {
    const found = [];
    const mends = (agent) => {
      found.push(agent.exists('broken'));
      agent.remove('broken');
    };
    const box = await restored(2, 'parked', { b: mends });
    expect(box.exists('broken')).toBe(false);
    await box.resume();
    expect(found).toEqual([true]);
  });

  test.each(['killed-before-landing', 'killed-after-landing'])('%s: each task lands once', async (name) => {
    const box = await restored(2, name);
    await box.resume();
    expect(box.subjects().toSorted()).toEqual(['Start', 'a', 'b', 'c']);
    expect(box.git('status', '--porcelain')).toBe('');
  });

  test('findings: it is still doubtful after a rewind and its undo', async () => {
    const box = await restored(2, 'findings');
    await expectDoneAndRewinds(box);
    expect(await box.status('old')).toMatchObject({ proof: 'doubtful', findings: box.release.status.findings });
  });

  test('score: it goes on from its best, and rewinds to an earlier one', async () => {
    const box = restoreInto(await scored([85, 70], { git: false }), 2, 'score');
    await box.ralph('resume', 'old', '--max-iterations', '6');
    const earlier = box.release.status.score.tries.map(({ outcome }) => outcome);
    // The iteration in which the agent was blocked has changed nothing.
    expect(await box.outcomes()).toEqual([...earlier, 'idle', 'no-gain', 'kept']);
    expect(box.read('size.txt')).toBe('70');
    expect(await box.ralph('rewind', 'old', '1')).toMatchObject({ code: 0 });
    expect(box.read('size.txt')).toBe('90');
  });
});
