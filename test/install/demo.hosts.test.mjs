import { expect, test } from 'vitest';
import { project } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';

test('the demo says that its model is scripted, and ends with three tasks committed and HEAD green', async () => {
  const { code, stdout } = await (await project()).spawn(process.execPath, [`${ROOT}/demo/run.mjs`], { input: '' })
    .done;
  expect(stdout).toMatch(/model is scripted.*verify failed: node --test failed.*\n3 done: 2 checked, 1 unbroken\./s);
  expect(stdout).toMatch(
    /Give the sum.*\n.*Make the discount.*\n.*Count quantities.*\n.*Start\n[^#]*# pass 5\n# fail 0/,
  );
  expect(code).toBe(0);
});
