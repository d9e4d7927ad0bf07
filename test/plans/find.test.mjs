import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newestPlan } from '../../dist/plans/find.js';
import { project } from '../support/project.mjs';

test('with nothing in .ralph/, the plans with open tasks in the usual places are offered', async () => {
  const files = {
    'prd.json': '{"stories":[{"title":"Log in"}]}',
    '@fix_plan.md': '- [ ] a',
    'specs/001 cart/tasks.md': '- [ ] T001 a\n- [ ] T002 b',
    '.kiro/specs/pay/tasks.md': '- [ ] 1. a',
    '.taskmaster/tasks/tasks.json': '{"master":',
    '.beads/issues.jsonl': '{"id":"a","title":"a","status":"open"}',
    'TODO.md': '- [x] finished',
    'README.md': '- [ ] not a plan',
  };
  const { folder } = await project({ git: false, files });
  const { message } = await Promise.resolve(folder)
    .then(newestPlan)
    .catch((error) => error);
  expect(message.split('\n').slice(1).sort()).toEqual([
    '- /ralph "specs/001 cart/tasks.md"  (2 open tasks, first: T001 a)',
    '- /ralph ./@fix_plan.md  (1 open task, first: a)',
    '- /ralph .beads/issues.jsonl  (1 open task, first: a: a)',
    '- /ralph .kiro/specs/pay/tasks.md  (1 open task, first: 1. a)',
    '- /ralph .taskmaster/tasks/tasks.json  (it cannot be read yet, and this says why)',
    '- /ralph prd.json  (1 open task, first: Log in)',
  ]);
});

test("in .ralph/, other tools' newer files do not hide the plan", async () => {
  const files = { '.ralph/fix_plan.md': '- [ ] a', '.ralph/PROMPT.md': 'Be good.', '.ralph/config.yml': 'model: x' };
  const { folder } = await project({ git: false, files });
  utimesSync(join(folder, '.ralph/fix_plan.md'), 1, 1);
  expect(newestPlan(folder)).toBe('.ralph/fix_plan.md');
});
