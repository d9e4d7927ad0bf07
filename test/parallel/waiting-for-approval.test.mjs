import { expect, test } from 'vitest';
import { checklist } from '../support/backlog.mjs';
import { workers } from '../support/workers.mjs';

test('the person can see the work that they are asked about, and clear it away after deleting the state file', async () => {
  const box = await workers(checklist('one', 'two'));
  const { stdout } = await box.run(2, '--approve-each');
  const [, title, id] = /^"(\w+)" is finished.*\nThe work is in .* --task (\d)$/m.exec(stdout);
  expect((await box.ralph('diff', 'n', '--task', id)).stdout).toContain(`+${title}`);
  const status = (await box.ralph('status', 'n')).stdout;
  expect(status).toContain(`ticked: ${title}`);
  expect(status).not.toMatch(/stale|Files have changed/);

  box.remove(box.stateFile());
  expect((await box.ralph('status', 'n')).stdout).toContain('remove its worktrees: ralph cancel');
  expect((await box.ralph('cancel', 'n')).code).toBe(0);
  expect(box.leftovers()).toEqual([]);
  expect((await box.ralph('diff', 'n', '--task', id)).stdout).toContain(`+${title}`);
});
