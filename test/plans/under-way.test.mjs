import { expect, test } from 'vitest';
import { asReadNow } from '../../dist/plans/earlier-reading.js';
import { parsePlan } from '../../dist/plans/read.js';
import { project } from '../support/project.mjs';

const run = (box) => box.ralph('run', '--plan', 'plan.md', '--max-iterations', '3');

test('a loop completes with optional work open, but the agent cannot make work optional', async () => {
  const plan = (second) => ({ 'plan.md': `- [x] a\n- ${second}\n## Optional\n- [ ] c\n` });
  const box = await project({ fakeHost: true, files: plan('[ ] b') });
  box.model.script = [box.edits(plan('[ ] b (deferred)'), 'Done.'), box.edits(plan('[x] b'), 'Done.')];
  await run(box);
  expect(box.told()[1]).toMatch(/Open items are gone.*\n- b/);
  expect(await box.status()).toMatchObject({ status: 'completed', iteration: 2, plan: { done: 2, total: 2 } });
});

test("what version 1.0 remembered is read as today's items and tasks", () => {
  const source =
    '## Phase 1\n- [x] T001 a\n- [ ] T002 b\n  - [ ]* c\n## Blocked\n- [ ] None\n## Optional\n- [ ] T002 b';
  const earlier = { open: ['T002 b', '* c', 'None', 'T002 b', 'deleted'], done: ['T001 a'], checked: [] };
  expect(asReadNow(earlier, parsePlan(source, 'plan.md'))).toEqual({
    open: ['T002 b', 'deleted'],
    done: ['T001 a'],
    checked: ['T001 a'],
  });
});
