import { describe, expect, test } from 'vitest';
import { deliveryProject, pausedWith } from '../support/delivery.mjs';
import { badGateway, rateLimit, secondaryRateLimit } from '../support/github/replies.mjs';
import { COMPLETE, ended } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

describe.skipIf(WINDOWS)('when GitHub is down or limits the rate', () => {
  test('a write whose answer is lost in a 502 is not made twice', async () => {
    const { box, hub } = await deliveryProject();
    const toLose = new Set(['create', 'Reply', 'PullRequestMerge']);
    hub.after = (name) => toLose.delete(name) && badGateway();
    hub.addComment('Explain why');
    box.model.script = [box.edits(FIXED, COMPLETE), box.edits({ NOTES: 'Why' }, COMPLETE)];
    expect(await box.deliver('--autofix', 'comment', '--merge', 'auto').done).toMatchObject({ code: 0 });
    expect([toLose.size, hub.pulls.length, hub.replies().length, hub.merges.length]).toEqual([0, 1, 1, 1]);
  });

  test('what a maintainer writes during a rate limit still stops the merge', async () => {
    const { box, hub } = await deliveryProject();
    hub.before = (name) => name === 'rules' && hub.addComment('Do not merge') && secondaryRateLimit(1);
    expect(await box.tryToMerge()).toMatchObject(pausedWith("member's thread"));
    expect(hub.merges).toEqual([]);
  });

  test.each([
    ['that outlasts --max-wait', rateLimit(3000)],
    ['that names no time, and so lasts a minute,', secondaryRateLimit()],
  ])('a rate limit %s pauses the loop with no further request', async (_, limit) => {
    const { box, hub } = await deliveryProject();
    hub.before = (name) => name === 'pull' && limit;
    expect(await box.tryToMerge()).toMatchObject(pausedWith("GitHub's rate limit"));
    expect(await box.status()).toMatchObject(ended('paused', 'waiting', 1));
    expect(hub.calls.filter((name) => name === 'pull')).toHaveLength(1);
  });

  test('the status shows a long rate limit, and a cancel ends the wait', async () => {
    const { box, hub } = await deliveryProject();
    hub.before = (name) => name === 'pull' && rateLimit(600);
    const runner = box.deliver('--merge', 'auto');
    await expect.poll(() => runner.output.stdout).toContain("GitHub's rate limit");
    const { id, detail } = await box.status();
    expect(detail).toContain("GitHub's rate limit");
    await box.ralph('cancel', id);
    await runner.done;
    expect(await box.status()).toMatchObject(ended('cancelled', 'user'));
  });
});
