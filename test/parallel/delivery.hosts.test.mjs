import { expect, test } from 'vitest';
import { checklist } from '../support/backlog.mjs';
import { GREEN } from '../support/delivery.mjs';
import { job, scriptedGitHub } from '../support/github.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { workers } from '../support/workers.mjs';

test.skipIf(WINDOWS)(
  "one pull request holds every task and the fix for CI, and none of the person's edits",
  async () => {
    const special = {
      a: ({ box }) => box.write('draft.txt', 'mine\n'),
      // The iteration that mends CI has no task.
      undefined(agent) {
        agent.write('CHANGES', 'Added a and b.\n');
        return 'Added the changelog.';
      },
    };
    const box = await workers(checklist('a', 'b'), special, { files: { '.claude/ralph.yaml': 'ci_grace: 0\n' } });
    const hub = await scriptedGitHub(box);
    hub.checks = (sha) => (hub.git('ls-tree', sha, 'CHANGES') ? GREEN : [job('lint', 'failure')]);
    const { code, stdout } = await box.run(2, '--deliver', 'pr', '--autofix', 'ci');
    expect(code, stdout).toBe(0);

    expect(new Set(stdout.match(/\/pull\/\d+/g)).size).toBe(1);
    expect(hub.head()).toBe(box.git('rev-parse', 'HEAD'));
    expect(hub.git('ls-tree', '--name-only', hub.head()).split('\n')).toEqual([
      '.claude',
      'CHANGES',
      'a.txt',
      'b.txt',
      'plan.md',
    ]);
    expect(box.git('status', '--porcelain')).toBe('?? draft.txt');
    expect(box.leftovers()).toEqual([box.git('branch', '--show-current')]);
  },
);
