import { expect, test } from 'vitest';
import { requiredItems } from '../../dist/store/migrations/version-1.js';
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

test('of the items that format version 1 took for open, only the required and the deleted ones still are', () => {
  const source =
    '## Phase 1\n- [x] T001 a\n- [ ] T002 b\n  - [ ]* c\n## Blocked\n- [ ] None\n## Optional\n- [ ] T002 b';
  const open = ['T002 b', '* c', 'None', 'T002 b', 'deleted'];
  expect(requiredItems(open, ['T001 a', 'T002 b'], source)).toEqual(['T002 b', 'deleted']);
});
