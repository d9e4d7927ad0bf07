import { expect, test } from 'vitest';
import { project } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';

test('the demo says that its model is scripted, and shows a false promise caught by a real test run', async () => {
  const { code, stdout } = await (await project()).spawn(process.execPath, [`${ROOT}/demo/run.mjs`], { input: '' })
    .done;
  expect(stdout).toMatch(
    /model is scripted.*iteration 3 of 10 \(verify: node --test failed.*completed \(promise\) after 3 iterations/s,
  );
  expect(code).toBe(0);
});
