import { expect, test } from 'vitest';
import { markTask } from '../../dist/plans/mark.js';
import { backlog } from '../support/backlog.mjs';

const PLAN = '## ask\n- [x] old\n- [ ] new\n- [ ] last\n\n## cart\n- [x] begun\n- [ ] cart\n';

test('items that were ticked before the loop stay ticked when their task is parked or rewound', async () => {
  const ask = (box) => {
    box.tick('new');
    return '<blocked>Which?</blocked>';
  };
  const box = await backlog(PLAN, { ask });
  await box.run('--commit');
  expect(await box.tasks()).toEqual({ ask: 'parked', cart: 'done' });
  expect(box.read('plan.md')).toBe(PLAN.replace('[ ] cart', '[x] cart'));

  await box.ralph('rewind', 'n', '--task', '2');
  expect(box.read('plan.md')).toBe(PLAN);
  expect(box.git('status', '--short')).toBe('');
});

test.each([
  ['tasks.json', (tasks) => JSON.stringify({ tasks }, null, 2)],
  ['tasks.yaml', (tasks) => `tasks: ${JSON.stringify(tasks).replaceAll(':', ': ')}\n`],
  ['issues.jsonl', (tasks) => tasks.map((task) => `${JSON.stringify(task)}\n`).join('')],
])('in %s, the subtasks that were done with the work are reopened with it', (file, write) => {
  const plan = (own, second) => {
    const subtasks = [
      { title: 'old', status: 'done' },
      { title: 'new', status: second },
    ];
    return write([
      { id: 1, title: 'Cart', status: own, subtasks },
      { id: 2, title: 'Tax', status: 'pending' },
    ]);
  };
  for (const own of ['done', 'pending']) {
    expect(markTask(plan(own, 'done'), file, '1', { keep: ['old'] })).toBe(plan('pending', 'pending'));
  }
});

test('a task comes out open even if only its earlier ticks are left', () => {
  expect(markTask('## a\n- [x] old\n', 'plan.md', '1', { keep: ['old'] })).toBe('## a\n- [ ] old\n');
});
