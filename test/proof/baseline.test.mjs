import { expect, test } from 'vitest';
import { baselineOf } from '../../dist/checks/baseline.js';
import { recordOf } from '../support/record.mjs';
import { nightLoop } from '../support/undo.mjs';

test('the baseline has the whole time-out, so that a slow suite is not taken to have failed before the work', async () => {
  const loop = recordOf(await nightLoop({ flags: '--verify "node -v" --verify-timeout 2h' }));
  const allowed = [];
  const supervision = (timeout) => {
    allowed.push(timeout);
    return { timeout, signal: new AbortController().signal };
  };
  const result = await baselineOf({ loop, supervision, ensureWanted() {} }, { run: 'node -v' }, loop.work.base);
  expect([result.passed, allowed]).toEqual([true, [2 * 3_600_000]]);
});
