// A maintainer's "do not merge" is never merged over.
import { describe, expect, test } from 'vitest';
import { asksToHold } from '../../dist/github/merge.js';
import { deliveryProject, pausedWith } from '../support/delivery.mjs';
import { review } from '../support/github.mjs';
import { COMPLETE } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

test.each([
  ['Please do **not** merge this before Monday.', true],
  ['Don’t merge yet', true],
  ['This must not be merged', true],
  ['Not ready to merge', true],
  ['do-not-merge/hold', true],
  ['[DNM]', true],
  ['Wait for legal.\r\n/hold\r\n', true],
  ['/hold cancel', false],
  ['Ready to merge', false],
  ['Use quicksort, not mergesort', false],
])('%j is a hold: %s', (text, isHold) => {
  expect(asksToHold(text)).toBe(isHold);
});

describe.skipIf(WINDOWS)('a hold', () => {
  const resume = async (box) => box.ralph('resume', (await box.status()).id);

  test('in a thread outlasts what the agent changes for another thread', async () => {
    const { box, hub } = await deliveryProject();
    for (const remark of ['Explain why', 'Do not merge']) hub.addComment(remark);
    box.model.script = [box.edits(FIXED, COMPLETE), box.edits({ NOTES: 'Why' }, COMPLETE)];
    expect(await box.tryToMerge('--autofix', 'comment')).toMatchObject(pausedWith("member's thread on add.js"));
    expect(box.told()[1]).toContain('if a comment objects to merging');
    expect([hub.replies().length, hub.merges]).toEqual([2, []]);
    hub.threads[1].isResolved = true;
    expect(await resume(box)).toMatchObject({ code: 0 });
  });

  test("outlasts its author's earlier approval, and one that it is part of", async () => {
    const { box, hub } = await deliveryProject();
    const approval = review('APPROVED', undefined, 'MEMBER');
    hub.reviews = () => [{ ...approval, commit_id: hub.head() }];
    hub.addComment('Wait, do not merge');
    expect(await box.tryToMerge()).toMatchObject(pausedWith("member's thread on add.js"));
    hub.threads[0].isResolved = true;
    approval.body = 'Fine, but do not merge until Monday';
    expect(await resume(box)).toMatchObject(pausedWith('member, who asked not to merge'));
    expect(hub.merges).toEqual([]);
  });

  test('may be a draft again that Ralph had marked ready', async () => {
    const { box, hub } = await deliveryProject();
    hub.after = (name) => name === 'PullRequestReadyForReview' && Object.assign(hub.pulls[0], { draft: true });
    await box.tryToMerge('--deliver', 'draft-pr');
    expect(await resume(box)).toMatchObject(pausedWith('a draft to mark it ready'));
  });

  test("may be a draft, a label or a remark, but not an outsider's", async () => {
    const { box, hub } = await deliveryProject();
    hub.remarks = ['NONE', 'MEMBER'].map((who) => review(undefined, undefined, who, 'Do not merge'));
    expect(await box.tryToMerge()).toMatchObject(pausedWith('member, who asked not to merge'));
    hub.reviews = () => [review('APPROVED', hub.head(), 'MEMBER')];
    Object.assign(hub.pulls[0], { draft: true, labels: [{ name: 'do-not-merge' }] });
    expect(await resume(box)).toMatchObject(pausedWith('a draft to mark it ready'));
    hub.pulls[0].draft = false;
    expect(await resume(box)).toMatchObject(pausedWith('the label "do-not-merge" to be removed'));
    expect(hub.merges).toEqual([]);
    hub.pulls[0].labels = [];
    expect(await resume(box)).toMatchObject({ code: 0 });
  });
});
