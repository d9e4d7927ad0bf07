import { expect, test } from 'vitest';
import { parallelNeeds } from '../../dist/loop/task-order.js';
import { parsePlan } from '../../dist/plans/read.js';

const grouped = (...groups) =>
  JSON.stringify(groups.map((group, index) => ({ title: `t${index}`, parallel_group: group })));

test.each([
  ['with nothing said, tasks are independent', 'plan.md', '- [ ] a\n- [ ] b', { 1: '', 2: '' }],
  ['only open needs are waited for', 'plan.md', '- [x] a\n- [ ] b\n- [ ] c (needs: 1, 2)', { 1: '', 2: '', 3: '2' }],
  [
    'only neighbours marked [P] overlap',
    'plan.md',
    '## Phase 1\n- [ ] T1 a\n- [ ] T2 [P] b\n- [ ] T3 [P] c\n### More\n- [ ] T4 [P] d\n- [ ] T5 e\n- [ ] T6 f',
    { T1: '', T2: 'T1', T3: 'T1', T4: 'T2,T3', T5: 'T4', T6: 'T5' },
  ],
  [
    'a phase waits for the last one that has open tasks',
    'plan.md',
    '## Phase 1\n- [ ] T1 a\n- [ ] T2 b\n## Phase 2\n- [x] T3 c\n## Phase 3\n- [ ] T4 d',
    { T1: '', T2: '', T3: '', T4: 'T1,T2' },
  ],
  [
    'a last check waits for all',
    'plan.md',
    '## Success criteria\n- [ ] z\n## Tasks\n- [ ] a\n- [ ] b',
    { 1: '2,3', 2: '', 3: '' },
  ],
  ['groups run lowest first', 't.json', grouped(2, 1, 2, 1), { 1: '2,4', 2: '', 3: '2,4', 4: '' }],
  [
    'a task in no group runs alone',
    't.json',
    grouped(0, 0, 1, 1, undefined),
    { 1: '', 2: '1', 3: '2', 4: '2', 5: '3,4' },
  ],
  [
    'a need that runs against the phases makes no cycle',
    'plan.md',
    '## Phase 1\n- [ ] T1 a (needs: T2)\n## Phase 2\n- [ ] T2 b',
    { T1: 'T2', T2: '' },
  ],
])('%s', (_title, file, source, expected) => {
  const needs = [...parallelNeeds(parsePlan(source, file))].map(([id, ids]) => [id, ids.join()]);
  expect(Object.fromEntries(needs)).toEqual(expected);
});
