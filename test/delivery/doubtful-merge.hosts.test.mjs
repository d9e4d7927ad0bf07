import { expect, test } from 'vitest';
import { deliveryProject, GREEN } from '../support/delivery.mjs';
import { job } from '../support/github.mjs';
import { COMPLETE, ended } from '../support/project.mjs';
import { TEST_FILE } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

test.skipIf(WINDOWS)('--merge auto merges a doubtful result only once the person has approved it', async () => {
  const { box, hub } = await deliveryProject();
  box.model.script = [box.edits({ 'test/add.test.js': TEST_FILE.replace('5)', '-1)') }, COMPLETE), COMPLETE];
  // CI is pending at first, since only some gates are asked again after a wait.
  let polls = 0;
  hub.checks = () => (polls++ === 0 ? [job('test', null)] : GREEN);
  await box.deliver('--verify', 'node --test', '--merge', 'auto').done;
  const loop = await box.status();
  expect(loop).toMatchObject(ended('paused', 'approval'));
  expect(hub.pulls[0].body).toMatch(/^<!-- ralph -->\s+\*\*Doubtful: .*add\(2, 3\), -1/s);

  await box.ralph('approve', loop.id);
  await box.ralph('resume', loop.id);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'merged'), proof: 'checked' });
  expect(hub.pulls[0].body).toContain('**Checked: ');
});
