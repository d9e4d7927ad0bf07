import { afterEach, expect, test, vi } from 'vitest';
import { killTree } from '../../dist/base/process.js';

afterEach(() => vi.restoreAllMocks());

test.each([1, 0, -1, Number.NaN])('ending a job with the id %s signals nothing', (pid) => {
  const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
  killTree(pid);
  expect(kill).not.toHaveBeenCalled();
});
