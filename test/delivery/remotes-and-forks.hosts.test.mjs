import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deliveryProject, pausedWith } from '../support/delivery.mjs';
import { needs } from '../support/needs.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const refusedWith = (text) => ({ code: 2, stderr: expect.stringContaining(text) });
const branchesOf = ({ git }) => git('for-each-ref', '--format=%(refname:short)').split('\n');

describe.skipIf(WINDOWS)('tokens and remotes', () => {
  async function withAppToken() {
    const { box, hub } = await deliveryProject();
    hub.viewer = null;
    hub.settings = { default_branch: 'main', permissions: { admin: false, push: false, pull: false } };
    return { box, hub };
  }

  test("an App's or Actions' token delivers and merges, though GitHub says that it cannot push", async () => {
    const { box, hub } = await withAppToken();
    expect(await box.tryToMerge()).toMatchObject({ code: 0 });
    expect(hub.merges).toHaveLength(1);
  });

  test('such a token that really cannot push is refused before any work', async () => {
    const { box } = await withAppToken();
    box.git('config', 'remote.origin.receivepack', 'echo Permission denied >&2; false');
    expect(await box.deliver().done).toMatchObject(refusedWith('contents: write'));
    expect(box.told()).toEqual([]);
  });

  test('a repository that is renamed while the agent works gets its pull request', async () => {
    const { box, hub } = await deliveryProject();
    const [work] = box.model.script;
    box.model.script = [() => Object.assign(hub, { name: 'new-owner/store' }) && work()];
    expect(await box.tryToMerge()).toMatchObject({ code: 0 });
    expect((await box.status()).pull_request).toBe('https://github.com/new-owner/store/pull/1');
  });

  test.each(['git@work:acme/shop.git', 'ssh://github.com-work/acme/shop'])(
    'the SSH alias in %s is resolved',
    async (url) => {
      const { box, hub } = await deliveryProject();
      // ssh finds its configuration through the user database and not through HOME, so it has to be told.
      const config = join(box.home, 'ssh-config');
      writeFileSync(config, 'Host work github.com-work\n  HostName ssh.github.com\n');
      writeFileSync(join(box.home, 'tmp/ssh'), `#!/bin/sh\nexec ${needs('ssh')} -F ${config} "$@"\n`, { mode: 0o755 });
      box.env.PATH = join(box.home, 'tmp') + delimiter + box.env.PATH;
      box.git('remote', 'set-url', 'origin', url);
      box.git('config', `url.${hub.bare}.insteadOf`, url);
      expect(await box.deliver().done).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('of github.com/acme/shop'),
      });
      expect(hub.pulls).toHaveLength(1);
    },
  );
});

describe.skipIf(WINDOWS)('working from a fork', () => {
  async function withFork(upstream = 'upstream', fork = 'origin') {
    const { box, hub } = await deliveryProject();
    hub.settings.permissions.push = false;
    if (upstream !== 'origin') box.git('remote', 'rename', 'origin', upstream);
    hub.addFork(fork);
    return { box, hub };
  }

  test.each([
    ['upstream', 'origin'],
    ['origin', 'mine'],
  ])(
    'with the remotes %s and %s, the branch goes to the fork and the pull request to its parent',
    async (...remotes) => {
      const { box, hub } = await withFork(...remotes);
      expect(await box.deliver('--autofix', 'ci').done).toMatchObject({ code: 0 });
      expect(hub.pulls).toMatchObject([{ repository: 'acme/shop', owner: 'me', base: 'main' }]);
      expect([branchesOf(hub), branchesOf(hub.fork)]).toEqual([['main'], ['main', hub.pulls[0].branch]]);
    },
  );

  test('it catches up with the parent, keeps one pull request, and waits for a maintainer to merge', async () => {
    const { box, hub } = await withFork();
    hub.after = (name) => name === 'create' && hub.pushAsSomeoneElse('main', 'other.txt', 'Theirs');
    hub.mergeState = () => (hub.fork.git('ls-tree', hub.head(), 'other.txt') ? 'clean' : 'behind');
    expect(await box.tryToMerge()).toMatchObject(pausedWith('a maintainer to merge'));
    expect(box.told()[1]).toContain('upstream/main');
    hub.completeMerge();
    expect(await box.ralph('resume', (await box.status()).id)).toMatchObject({ code: 0 });
    expect([hub.pulls.length, hub.git('show', 'main:add.js')]).toEqual([1, FIXED['add.js'].trim()]);
  });

  test.each([
    ["an organization's fork", (_, hub) => Object.assign(hub.fork, { ownerType: 'Organization' })],
    ["a fork that is gh's default", (box) => box.git('config', 'remote.origin.gh-resolved', 'base')],
    ['a fork whose parent is no remote', (box) => box.git('remote', 'remove', 'upstream')],
  ])('%s keeps its pull requests, and the start says so', async (_, arrange) => {
    const { box, hub } = await withFork();
    arrange(box, hub);
    const { stdout } = await box.deliver().done;
    expect(stdout).toMatch(/into main of github.com\/me\/shop.*is a fork/s);
    expect(hub.pulls).toMatchObject([{ repository: 'me/shop' }]);
  });

  test('with no push rights and no fork, the refusal says how to make one', async () => {
    const { box, hub } = await deliveryProject();
    hub.settings.permissions.push = false;
    expect(await box.deliver().done).toMatchObject(refusedWith('gh repo fork --remote'));
  });
});
