// What must never be merged, and what must never happen twice.
import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { deliveryProject, GREEN } from '../support/delivery.mjs';
import { job, review } from '../support/github.mjs';
import { COMPLETE, ended } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const failing = (call, status) => ({ before: (name) => name === call && status });
const pushingAt = (call) => (hub) => ({
  before: (name) => name === call && !hub.intruded++ && hub.pushAsSomeoneElse(hub.pulls[0].branch, 'x', 'x'),
  intruded: 0,
});
const workflow = (conclusion) => job('CI', conclusion, { workflow_id: 1, event: 'pull_request', check_suite_id: 1 });

describe.skipIf(WINDOWS)('merging', () => {
  test.each([
    ['CI is pending', () => ({ checks: () => [...GREEN, job('e2e', null)] }), 'waiting', 'CI: e2e'],
    [
      'a check on the second page is pending',
      () => ({
        checks: () => Array.from({ length: 101 }, (_, index) => job(`j${index}`, index < 100 ? 'success' : null)),
      }),
      'waiting',
      'CI: j100',
    ],
    [
      'a status context is pending',
      () => ({ statuses: () => [{ context: 'jenkins', state: 'pending' }] }),
      'waiting',
      'CI: jenkins',
    ],
    ['a workflow has no jobs yet', () => ({ workflows: () => [workflow(null)] }), 'waiting', 'CI: CI'],
    ['a workflow could not start', () => ({ workflows: () => [workflow('startup_failure')] }), 'blocked', 'CI failed'],
    ['CI is cancelled', () => ({ checks: () => [job('test', 'cancelled')] }), 'waiting', 'cancelled CI'],
    ['CI is red', () => ({ checks: () => [job('test', 'failure')] }), 'blocked', '--autofix ci'],
    [
      'CI is green only on an older commit',
      (hub) => ({ checks: (sha) => (sha === hub.head() ? [] : GREEN) }),
      'waiting',
      'to register',
    ],
    [
      'GitHub still shows an older commit',
      (hub) => ({ shownHead: () => hub.git('rev-parse', 'main') }),
      'waiting',
      'the pushed commit',
    ],
    ['the API fails on checks', () => failing('checks', 502), 'gate-error', 'HTTP 502'],
    ['the token is rejected on reviews', () => failing('reviews', 401), 'gate-error', 'HTTP 401'],
    ['gh fails to merge', () => failing('PullRequestMerge', 500), 'gate-error', 'gh pr merge failed'],
    [
      'changes were requested',
      (hub) => ({ reviews: () => [review('CHANGES_REQUESTED', 'old'), review('COMMENTED', hub.head())] }),
      'waiting',
      'requested changes',
    ],
    ['branch protection blocks it', () => ({ mergeState: () => 'blocked' }), 'waiting', 'it says: blocked'],
    ['someone pushed after the gates', pushingAt('pull'), 'blocked', 'Someone else pushed'],
    ['someone pushed at the last moment', pushingAt('PullRequestMerge'), 'gate-error', 'Head branch was modified'],
  ])('no merge when %s', async (_, script, reason, detail) => {
    const { box, hub } = await deliveryProject();
    Object.assign(hub, script(hub));
    expect(await box.deliver('--merge', 'auto', '--max-wait', '1s', '--verify', 'node -v').done).toMatchObject({
      code: 3,
    });
    expect(await box.status()).toMatchObject({
      ...ended('paused', reason, 1),
      detail: expect.stringContaining(detail),
    });
    expect([hub.merges, hub.git('log', '--format=%s', 'main'), box.model.requests.length]).toEqual([[], 'Start', 1]);
  });

  test.each([
    ['checks may still register', { config: 'ci_grace: 1h\n' }, GREEN, 'to register'],
    [
      'a workflow exists and has not registered',
      { files: { '.github/workflows/ci.yml': 'on:\n  pull_request:\n' } },
      [],
      'to register',
    ],
    ['there is neither CI nor a local check', {}, [], 'Neither CI nor a local check'],
    ['every check was skipped', {}, [job('test', 'skipped')], 'Neither CI nor a local check'],
  ])('no merge when %s', async (_, options, checks, detail) => {
    const { box, hub } = await deliveryProject(options);
    hub.checks = () => checks;
    expect(await box.deliver('--merge', 'auto', '--max-wait', '1s').done).toMatchObject({
      code: 3,
      stdout: expect.stringContaining(detail),
    });
    expect(hub.merges).toEqual([]);
  });

  test("--merge approved takes neither a stranger's approval nor one of an older commit", async () => {
    const { box, hub } = await deliveryProject();
    hub.reviews = () => [review('APPROVED', hub.head(), 'NONE'), review('APPROVED', hub.git('rev-parse', 'main'))];
    expect(await box.deliver('--merge', 'approved', '--max-wait', '1s').done).toMatchObject({
      code: 3,
      stdout: expect.stringContaining("collaborator's approval"),
    });
    expect(hub.merges).toEqual([]);
  });

  test('a rerun that went green replaces the cancelled run before it', async () => {
    const { box, hub } = await deliveryProject();
    hub.workflows = () => [workflow('cancelled'), { ...workflow('success'), check_suite_id: 2 }];
    hub.checks = () => [
      job('test', 'cancelled', { check_suite: { id: 1 } }),
      job('test', 'success', { check_suite: { id: 2 } }),
    ];
    expect(await box.deliver('--merge', 'auto').done).toMatchObject({ code: 0 });
  });

  test('a queued merge is not called merged until GitHub says so', async () => {
    const { box, hub } = await deliveryProject();
    hub.queue = true;
    expect(await box.deliver('--merge', 'auto', '--max-wait', '3s').done).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('the merge queue'),
    });
    hub.completeMerge();
    expect(await box.ralph('resume', (await box.status()).id)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('completed (merged)'),
    });
  });

  test.each([
    'push',
    'create',
    'checks',
    'Threads',
    'describe',
    'Reply',
    'PullRequestReadyForReview',
    'PullRequestMerge',
  ])(
    'killed right after %s and resumed, it makes one pull request, one reply for each thread and one merge',
    async (step) => {
      const { box, hub } = await deliveryProject();
      for (const remark of ['First', 'Second']) hub.addComment(remark);
      box.model.script = [box.edits(FIXED, COMPLETE), box.edits({ NOTES: 'Why' }, COMPLETE)];
      const runner = box.deliver('--deliver', 'draft-pr', '--autofix', 'comment', '--merge', 'auto');
      if (step === 'push')
        writeFileSync(`${box.home}/shop.git/hooks/post-receive`, `#!/bin/sh\nrm "$0"; kill -9 ${runner.pid}\n`, {
          mode: 0o755,
        });
      hub.after = (name) => name === step && runner.kill('SIGKILL');
      expect(await runner.done).toMatchObject({ code: null });
      expect(await box.ralph('resume', (await box.status()).id)).toMatchObject({ code: 0 });
      expect([hub.pulls.length, hub.replies().length, hub.merges.length]).toEqual([1, 2, 1]);
      expect(await box.status()).toMatchObject(ended('completed', 'merged', 2));
    },
  );
});
