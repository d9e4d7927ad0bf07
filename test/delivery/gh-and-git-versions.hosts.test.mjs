// What depends on the version of gh or git, on the oldest that Ralph supports and on the newest gh.
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OLDEST } from '../../dist/base/version.js';
import { deliveryProject, GH_VERSIONS, GREEN, pausedWith } from '../support/delivery.mjs';
import { graphqlRateLimit, rateLimit, secondaryRateLimit } from '../support/github/replies.mjs';
import { job } from '../support/github.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const allowing = (...methods) => ({ type: 'pull_request', parameters: { allowed_merge_methods: methods } });

describe.skipIf(WINDOWS).each(GH_VERSIONS)('with %s', (gh) => {
  test('a coloured log and comment reach the agent, and a draft in a renamed repository is merged', async () => {
    const { box, hub } = await deliveryProject({ gh });
    const red = [job('lint', 'failure', { app: { slug: 'github-actions' } })];
    hub.name = 'acme/store';
    hub.logs[1] = '\x1b[31mNo changelog entry\x1b[0m\n\n##[error]Exit code 1\n';
    hub.checks = (sha) => (hub.git('ls-tree', sha, 'CHANGES') ? GREEN : red);
    hub.addComment('\x1b[1mExplain why');
    box.model.script = [FIXED, { CHANGES: 'Fixed' }, { NOTES: 'Why' }].map((files) => box.edits(files, COMPLETE));
    expect(await box.tryToMerge('--deliver', 'draft-pr', '--autofix', 'comment', '--max-wait', '1m')).toMatchObject({
      code: 0,
    });
    expect(box.told()[1]).toContain('Check: lint\nNo changelog entry\n\n##[error]Exit code 1');
    expect(box.told()[2]).toContain('Explain why');
    expect(hub.merges).toHaveLength(1);
  });

  test('each kind of rate limit is waited out for as long as its headers ask', async () => {
    const { box, hub } = await deliveryProject({ gh });
    const limits = { find: secondaryRateLimit, pull: rateLimit, Threads: graphqlRateLimit };
    const times = { find: [], pull: [], Threads: [] };
    hub.before = (name) => times[name]?.push(Date.now()) === 1 && limits[name](2);
    expect(await box.deliver('--merge', 'auto', '--max-wait', '30s').done).toMatchObject({ code: 0 });
    for (const [limited, next] of Object.values(times)) expect(next - limited).toBeGreaterThanOrEqual(1990);
  });

  test('a merge that gets a 502 is tried again, by a method that every ruleset allows', async () => {
    const { box, hub } = await deliveryProject({ gh });
    hub.settings.allow_rebase_merge = true;
    hub.rules = [allowing('merge', 'rebase'), { type: 'required_linear_history' }, { type: 'deletion' }];
    let attempts = 0;
    hub.before = (name) => name === 'PullRequestMerge' && ++attempts === 1 && 502;
    expect(await box.tryToMerge()).toMatchObject({ code: 0 });
    expect(hub.merges).toMatchObject([{ mergeMethod: 'REBASE' }]);
  });
});

describe.skipIf(WINDOWS)('versions and methods', () => {
  test('where the settings and the rulesets leave no merge method, the loop pauses', async () => {
    const { box, hub } = await deliveryProject();
    hub.rules = [allowing('rebase')];
    expect(await box.tryToMerge()).toMatchObject(pausedWith('no merge method'));
  });

  test('the oldest git checks, reviews, catches up, merges, shows a diff and rewinds', async () => {
    const { box, hub } = await deliveryProject({ git: 'oldest-git' });
    expect(box.git('--version')).toContain(OLDEST.git);
    hub.after = (name) => name === 'create' && hub.pushAsSomeoneElse('main', 'other.txt', 'Theirs');
    hub.mergeState = () => (hub.git('rev-list', `${hub.head()}..main`) ? 'behind' : 'clean');
    expect(await box.tryToMerge('--verify', 'node --test', '--review', '--protect', 'test/**')).toMatchObject({
      code: 0,
    });
    const { id } = await box.status();
    expect((await box.ralph('diff', id)).stdout).toContain(FIXED['add.js'].trim());
    expect(await box.ralph('rewind', id, '0')).toMatchObject({ code: 0 });
    expect(box.read('add.js')).not.toBe(FIXED['add.js']);
  });

  test('ralph doctor states the oldest git and gh, and names one that is too old', async () => {
    const box = await project({ fakeHost: true });
    expect((await box.ralph('doctor')).stdout).toMatch(
      /^ok +git: .*2\.24 or later.*\nok +gh.*(2\.23 or later|not on the PATH)/m,
    );
    for (const name of ['git', 'gh'])
      writeFileSync(join(box.home, 'tmp', name), `#!/bin/sh\necho ${name} version 2.4.0\n`, { mode: 0o755 });
    box.env.PATH = join(box.home, 'tmp') + delimiter + box.env.PATH;
    const { stdout } = await box.ralph('doctor');
    expect(stdout).toMatch(/^FIX +git 2\.4\.0 is older than 2\.24/m);
    expect(stdout).toMatch(/gh 2\.4\.0 is older than 2\.23/);
  });
});
