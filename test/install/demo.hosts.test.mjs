import { expect, test } from 'vitest';
import { project } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';

test('the demo says that its model is scripted, and ends with three tasks committed, HEAD green, and two explained', async () => {
  const { code, stdout } = await (await project()).spawn(process.execPath, [`${ROOT}/demo/run.mjs`], { input: '' })
    .done;
  expect(stdout).toMatch(
    /model is scripted.*claim passed: ticked: Round prices.*\n {2}verify failed: node --test failed.*\n3 done, 2 need you\./s,
  );
  expect(stdout).toMatch(/Task 2, .* is blocked: Which tax rate.*\n.*Task 3, .* is stuck: .*node --test failed/);
  expect(stdout).toMatch(
    /Show the cents.*\n.*Make the discount.*\n.*Count quantities.*\n.*Start\n[^#]*# pass 3\n# fail 0/,
  );
  expect(code).toBe(0);
});
