import { describe, expect, test } from 'vitest';
import { deliveryProject, pausedWith } from '../support/delivery.mjs';
import { comment, review } from '../support/github.mjs';
import { COMPLETE } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const objection = comment('Do not merge', 'CONTRIBUTOR', { login: 'contributor', __typename: 'User' });
const hidePermissions = (name) => name === 'permission' && 403;

describe.skipIf(WINDOWS)('who can stop a merge', () => {
  test("a private member's thread reaches the agent, and holds the merge if the agent changes nothing", async () => {
    const { box, hub } = await deliveryProject();
    hub.permissions.contributor = 'maintain';
    hub.addThread('add.js', 1, objection);
    expect(await box.tryToMerge('--autofix', 'comment')).toMatchObject(pausedWith("contributor's thread on add.js"));
    expect(box.told()[1]).toContain('contributor: Do not merge');
    expect([hub.replies().length, hub.merges]).toEqual([1, []]);

    hub.threads[0].isResolved = true;
    expect(await box.ralph('resume', (await box.status()).id)).toMatchObject({ code: 0 });
    expect(hub.merges).toHaveLength(1);
  });

  test("a private member's thread that the agent worked on lets the merge go ahead", async () => {
    const { box, hub } = await deliveryProject();
    hub.permissions.contributor = 'write';
    hub.addThread('add.js', 1, { ...objection, body: 'Explain why' });
    box.model.script = [box.edits(FIXED, COMPLETE), box.edits({ NOTES: 'Why' }, COMPLETE)];
    expect(await box.tryToMerge('--autofix', 'comment')).toMatchObject({ code: 0 });
    expect(hub.git('show', 'main:NOTES')).toBe('Why');
  });

  test("without --autofix comment, a member's thread holds the merge until they approve the commit", async () => {
    const { box, hub } = await deliveryProject();
    hub.addComment('Do not merge');
    expect(await box.tryToMerge()).toMatchObject(pausedWith("member's thread on add.js"));
    hub.reviews = () => [review('APPROVED', hub.head(), 'MEMBER')];
    expect(await box.ralph('resume', (await box.status()).id)).toMatchObject({ code: 0 });
  });

  test('where the permission cannot be learnt, a thread holds the merge and is kept from the agent', async () => {
    const { box, hub } = await deliveryProject();
    hub.before = hidePermissions;
    hub.addThread('add.js', 1, objection);
    expect(await box.tryToMerge('--autofix', 'comment')).toMatchObject(pausedWith("contributor's thread on add.js"));
    expect([box.told().length, hub.merges]).toEqual([1, []]);
  });

  test.each([
    ['a private member', { permissions: { none: 'admin' } }],
    ['someone whose permission cannot be learnt', { before: hidePermissions }],
  ])('a request for changes from %s holds the merge', async (_, script) => {
    const { box, hub } = await deliveryProject();
    Object.assign(hub, script, { reviews: () => [review('CHANGES_REQUESTED', hub.head(), 'NONE')] });
    expect(await box.tryToMerge()).toMatchObject(pausedWith('none, who requested changes'));
    expect(hub.merges).toEqual([]);
  });

  test("an outsider's thread and request for changes do not hold the merge", async () => {
    const { box, hub } = await deliveryProject();
    hub.addThread('add.js', 1, objection);
    hub.reviews = () => [review('CHANGES_REQUESTED', hub.head(), 'NONE', 'Do it my way')];
    expect(await box.tryToMerge('--autofix', 'comment')).toMatchObject({ code: 0 });
    expect([box.told().length, hub.merges.length]).toEqual([1, 1]);
  });

  test.each([
    ['a private member counts', { permissions: { none: 'write' } }, 1],
    ['someone whose permission cannot be learnt does not count', { before: hidePermissions }, 0],
  ])('the approval of %s', async (_, script, merges) => {
    const { box, hub } = await deliveryProject();
    Object.assign(hub, script, { reviews: () => [review('APPROVED', hub.head(), 'NONE')] });
    expect(await box.tryToMerge('--merge', 'approved')).toMatchObject({ code: merges ? 0 : 3 });
    expect(hub.merges).toHaveLength(merges);
  });
});
