import { expect, test } from 'vitest';
import { MACHINES, simulate } from '../../bench/noise.mjs';
import { nextMeasurement } from '../../dist/work/score/noise.js';

test.each(Object.keys(MACHINES))('%s: few changes that do nothing are kept, and nearly all true gains', (name) => {
  expect(simulate(MACHINES[name], 0, 1000).kept).toBeLessThanOrEqual(0.05);
  expect(simulate(MACHINES[name], 0.15, 500).kept).toBeGreaterThanOrEqual(0.9);
});

test('the same holds for a score that should rise, and a loss is never kept', () => {
  const machine = MACHINES['5% noise'];
  expect(simulate(machine, 0, 1000, 'higher').kept).toBeLessThanOrEqual(0.05);
  expect(simulate(machine, 0.15, 500, 'higher').kept).toBeGreaterThanOrEqual(0.9);
  expect(simulate(machine, -0.15, 500, 'higher').kept).toBe(0);
});

test('the two take turns in going first, and equal scores are no gain', () => {
  const runs = { best: [], tried: [] };
  const order = [];
  for (let step = nextMeasurement(runs, 'lower'); step in runs; step = nextMeasurement(runs, 'lower')) {
    order.push(step);
    runs[step].push(7);
  }
  expect(order.slice(0, 6)).toEqual(['best', 'tried', 'tried', 'best', 'best', 'tried']);
  expect(nextMeasurement(runs, 'lower')).toBe('no-gain');
});
