import { expect, test } from 'vitest';
import { isDone } from '../../dist/loop/plan.js';
import { taskOrder } from '../../dist/loop/task-order.js';
import { parsePlan } from '../../dist/plans/read.js';

const lines = (...each) => each.join('\n');
const json = (data) => JSON.stringify(data);
const jsonLines = (...records) => lines(...records.map(json));

/** The tasks in the order in which they are taken: + is done, - is open, and ? is not required. */
function reading(source, file) {
  const signOf = (task) => (task.required ? '-' : '?');
  return taskOrder(parsePlan(source, file))
    .map((task) => `${isDone(task) ? '+' : signOf(task)}${task.title}`)
    .join(' | ');
}

test.each([
  [
    'spec-kit',
    '## Phase 1: Base\n- [X] T001 a\n### Tests (OPTIONAL - only if tests requested)\n- [ ] T002 [P] b\n## Dependencies\n### User Story 1',
    '+T001 a | -T002 [P] b',
  ],
  ['Kiro', '# Plan\n- [x] 1. a\n  - [ ]* 1.1 b\n- [ ]* 2. c\n  - [ ] 2.1 d\n- [-] 3. e', '+1. a | ?2. c | -3. e'],
  ['Kiro, flat', '- [x] 1. a\n- [ ] 1.1 b\n- [x] 2. c\n- [ ]* 2.1 d', '-1. a | +2. c'],
  ['Kiro, in phases', '## Phase 1\n- [x] 1. a\n- [ ] 2. b\n## Phase 2\n- [ ] 3. c', '+1. a | -2. b | -3. c'],
  ['numbered steps', '## One\n- [x] 1. a\n- [ ] 2. b\n## Two\n- [ ] 1. c', '-One | -Two'],
  ['numbered criteria', '## One\n- [x] AC-1: a\n- [ ] AC-2: b', '-One'],
  ['bold that touches its box', '- [ ]**a**', '-**a**'],
  [
    'buckets',
    '## Low Priority\n- [ ] a\n- [ ] b\n## 🔥 Priority 4: Login\n- [ ] c\n- [ ] d\n## Done\n- [x] e',
    '-c | -d | +e | -a | -b',
  ],
  [
    'tasks inside a bucket',
    '## P1 - Core\n### P1-1 Sync\n- [ ] a\n- [ ] b\n### Priority queue\n- [ ] c',
    '-P1-1 Sync | -Priority queue',
  ],
  [
    'optional sections',
    '- [ ] a\n## Future work\n- [ ] b\n## Themes (optional)\n- [ ] c\n## Optional arguments\n- [ ] d',
    '-a | ?b | ?Themes (optional) | -Optional arguments',
  ],
  [
    'optional items',
    '- [ ] ~~a~~\n- [ ] Optional: b\n- [ ] c (deferred to v2)\n- [ ] make d optional\n- [ ] ~~e~~ f',
    '?~~a~~ | ?Optional: b | ?c (deferred to v2) | -make d optional | -~~e~~ f',
  ],
  [
    'placeholders',
    '## Legend\n- [ ] open\n- [?] unsure\n## Blocked\n- [ ] _None yet_\n- [ ] None of the links break',
    '-None of the links break',
  ],
  ['criteria first', '# T\n## Acceptance criteria\n- [ ] z\n### Task 1\n- [ ] a', '-Task 1 | -Acceptance criteria'],
  ['only criteria', '# T\n## Acceptance criteria\n- [ ] z', '-Acceptance criteria'],
  ['parts of a task', '## Task 1\n### Code\n- [x] a\n### Tests\n- [ ] b\n## Task 2\n- [x] c', '-Task 1 | +Task 2'],
  [
    'bare headings',
    '## Phase 1\n### Task 1: a ✅\n#### Step 1\n### Task 2: b\n## Notes\n### Task 3 was dropped',
    '+Task 1: a ✅ | -Task 2: b',
  ],
  ['bare headings and closing boxes', '## Tarea 1\n## Tarea 2\n## Pruebas\n- [x] a', '-Tarea 1 | -Tarea 2 | +Pruebas'],
  ['a bare heading among others', '## Task 1\n- [x] a\n## Task 2\nDo it.', '+Task 1 | -Task 2'],
  ['bare steps', '# T\n## Step 1: a\n## Step 2: b', '-Step 1: a | -Step 2: b'],
  [
    'status lines',
    '## Phase 1\nStatus: complete\n### T1 a\n## Phase 2\n### T2 b\n- **Status:** Deferred\n### T3 c',
    '+T1 a | ?T2 b | -T3 c',
  ],
  [
    'headings that describe boxes',
    '## Task 1: a\n## Task 2: b\n## Progress\n- [x] Task 1\n- [ ] Task 2',
    '+Task 1 | -Task 2',
  ],
  [
    'stories and overviews',
    '## Story 1\n## Phase 1\n| Task | Status |\n|-|-|\n| z | todo |\n## Tasks\n- [ ] a\n### Task 1 went well',
    '-a',
  ],
  ['a page about one task', '# Task 12: Export\nProse.', ''],
  [
    'a table of statuses',
    '| # | Task | Status |\n|-|-|-|\n| 1 | a | ✅ |\n| 2 | b | In progress |\n| 3 | c | Cancelled |',
    '+a | -b | ?c',
  ],
  ['a table in another language', '| Fertig | Was |\n|-|-|\n| [x] | a |\n| [ ] | b |', '+a | -b'],
  [
    'tables of other things',
    '| Field | Default |\n|-|-|\n| tags | [] |\n\n| Name | Status |\n|-|-|\n| GET | 200 |',
    '',
  ],
  ['needs', '- [ ] a (needs: 2, c)\n- [ ] b\n  Needs: 3\n- [ ] c', '-c | -b | -a (needs: 2, c)'],
  [
    'needs under headings',
    '## Task 1\n**Depends on:** Tasks 2-3 (types), zod\n- [ ] a\n## Task 2\nNeeds: a database\n- [ ] b\n## Task 3\n- [ ] c',
    '-Task 2 | -Task 3 | -Task 1',
  ],
])('Markdown: %s', (_kind, source, expected) => {
  expect(reading(source, 'plan.md')).toBe(expected);
});

test.each([
  [
    't.json',
    json({
      userStories: [
        { id: 'A', title: 'a', status: 'Completed' },
        { id: 'B', title: 'b' },
      ],
    }),
    '+A: a | -B: b',
  ],
  [
    't.json',
    json({ userStories: [{ id: 'A', title: 'a', status: 'odd', passes: true, dependencies: ['zod'] }] }),
    '+A: a',
  ],
  ['t.json', json({ features: ['fast'], user_stories: [{ name: 'a', complete: true }] }), '+a'],
  [
    't.json',
    json([
      { description: 'a', passes: false, priority: 'P2' },
      { description: 'b', priority: 'high' },
    ]),
    '-b | -a',
  ],
  ['t.json', json({ tasks: [{ title: 'a', status: 'closed', completed: '2025-01-01' }] }), '+a'],
  ['t.json', json({ epics: [{ name: 'e', status: 'open', stories: [{ title: 'a', status: 'deferred' }] }] }), '?a'],
  ['t.json', json({ stories: [{ title: 'a', status: 'todo', tasks: [{ title: 'b', status: 'done' }] }] }), '-a'],
  [
    't.json',
    json({
      old: { tasks: [{ id: 1, title: 'z' }] },
      master: {
        tasks: [
          { id: 1, title: 'a', status: 'pending', dependencies: ['2.1', 3] },
          { id: 2, title: 'b', status: 'review', subtasks: [{ id: 1, title: 's', status: 'done' }] },
          { id: 3, title: 'c', status: 'cancelled' },
          { id: 4, title: 'd', status: 'done', subtasks: [{ id: 1, title: 's', status: 'pending' }] },
        ],
      },
    }),
    '-2: b | -1: a | ?3: c | +4: d',
  ],
  ['t.jsonc', '// why\n{ "tasks": [ /* one */ { "title": "a // b", }, ], }', '-a // b'],
  [
    't.yml',
    'tasks:\n  - title: a\n    depends_on: [b]\n  - title: b\n  - title: c\n    completed: yes',
    '-b | -a | +c',
  ],
  [
    'issues.jsonl',
    jsonLines(
      { id: 'e', title: 'epic', status: 'open', priority: 0 },
      {
        id: 'a',
        title: 'a',
        status: 'in_progress',
        priority: 1,
        dependencies: [{ depends_on_id: 'e', type: 'parent-child' }],
      },
      { id: 'b', title: 'b', status: 'closed', priority: 2, dependencies: [{ depends_on_id: 'gone', type: 'blocks' }] },
      { id: 'c', title: 'c', status: 'tombstone', dependencies: [{ depends_on_id: 'gone', type: 'related' }] },
      { _type: 'memory', key: 'k' },
    ),
    '-a: a | -e: epic | +b: b | ?c: c',
  ],
])('%s (%#)', (file, source, expected) => {
  expect(reading(source, file)).toBe(expected);
});

test.each([
  ['plan.md', '- [ ] a\n- [?] b', 'line 2: Ralph does not know the box [?]'],
  ['plan.md', '## Task 1\nStatus: simmering\n## Task 2', 'line 2 has the status "simmering"'],
  ['plan.md', '| Task | Status |\n|-|-|\n| a | done |\n| b | meh |', 'line 4 has the status "meh"'],
  ['plan.md', '- [ ] a (needs: 7)', 'task 1 depends on 7, which is not in the plan'],
  ['plan.md', '- [ ] a\n- [ ] b (needs: a)\n- [ ] c (needs: bb)', 'task 3 depends on bb'],
  ['plan.md', '- [ ] a (needs: 2)\n- [ ] b (needs: 3)\n- [ ] c (needs: 2)', 'a cycle among 2, 3.'],
  ['t.json', json([{ id: 'A', title: 'a', status: 'simmering' }]), 'A has the status "simmering"'],
  ['t.json', json([{ title: 'a', isFinished: true }]), 'marked in "isFinished"'],
  ['t.json', json([{ title: 'a', stage: 'done' }]), 'marked in "stage"'],
  ['t.json', json({ tasks: ['a'] }), 'task 1 is "a"'],
  ['t.json', json({ v1: { tasks: [{}] }, v2: { tasks: [{}] } }), 'tasks under "v1", "v2"'],
  ['t.jsonl', '{"title":"a"}\n\n{"title":', 'line 3: it is not valid JSON'],
  ['t.yaml', 'tasks:\n  - title: a\n - b', 'line 3: it is not valid YAML'],
])('%s: what Ralph does not know is named (%#)', (file, source, cause) => {
  expect(() => parsePlan(source, file)).toThrow(cause);
});

test("a task has the plan's own id, or else its number", () => {
  const { tasks } = parsePlan('- [ ] a\n- [ ] **Task 1:** b\n- [ ] WEB-7: c\n- [ ] d\n- [ ] Task 1: e', 'plan.md');
  expect(tasks.map(({ id }) => id)).toEqual(['2', '1', 'WEB-7', '4', '5']);
  expect(tasks.map(({ hasOwnId }) => hasOwnId)).toEqual([false, true, true, false, false]);
});

test.each(['acceptanceCriteria', 'acceptance_criteria', 'acceptance', 'acceptance_tests', 'steps'])(
  'criteria in %s',
  (key) => {
    expect(parsePlan(json([{ title: 'a', [key]: ['x', 'y'] }]), 't.json').tasks[0].criteria).toEqual(['x', 'y']);
  },
);

test.each([
  ['plan.md', '- [ ] a', 'tick a box'],
  ['plan.md', '| Task | Status |\n|-|-|\n| a | todo |\n| b | Complete |', "put Complete in a task's row"],
  ['plan.md', '## Task 1\nStatus: todo', 'Status line to "done"'],
  ['plan.md', '## Task 1\n## Task 2', 'leave the plan as it is'],
  ['t.json', json({ userStories: [{ title: 'a' }] }), 'set "passes": true only when a story'],
  [
    't.json',
    json([
      { title: 'a', status: 'todo' },
      { title: 'b', status: 'completed' },
    ]),
    'set "status": "completed"',
  ],
  ['t.yaml', '- title: a', 'set "completed": true'],
  ['.beads/issues.jsonl', json({ id: 'a', title: 'a', status: 'open' }), 'a Beads database, so it must not be edited'],
])("%s: the agent is told how to mark a task in the plan's terms (%#)", (file, source, words) => {
  const { tasks, notice } = parsePlan(source, file);
  expect([tasks[0].howToMark ?? 'leave the plan as it is', notice].join('\n')).toContain(words);
});

const withStatus = (status) => `## Task 1: a\n**Status**: ${status}`;

test.each([
  [withStatus('🚧 80% Complete'), '-Task 1: a'],
  [withStatus('100% complete'), '+Task 1: a'],
  [withStatus('Completed on 2025-01-02'), '+Task 1: a'],
  [withStatus('Blocked by Task 2'), '-Task 1: a'],
  [withStatus('✅ Built and tested'), '+Task 1: a'],
  ['## Task 1: a\nClosing a ticket sets:\n\n- id: 7\n- status: closed', '-Task 1: a'],
  ['## Task 1: a\nReturns:\n- status: passed\n\nIt is fast.\n\nStatus: todo', '-Task 1: a'],
  ['## Task 1: a\n- Status: 201 Created', '-Task 1: a'],
  ['## Task 1: a\n**Task details:**\n- Status: Done', '+Task 1: a'],
  ['## Task 1: a\nRun this to try it:\n```\nnpm test\n```\nStatus: Done', '+Task 1: a'],
  [`${withStatus('Cancelled')}\n- [ ] b`, '?Task 1: a'],
  ['## Phase 1\n- [ ] a\n## Phase 2: Future Enhancements\n- [ ] b', '-Phase 1 | ?Phase 2: Future Enhancements'],
  ['## Task 1: Show a ✓ beside rows\n## Task 2: b ✓', '-Task 1: Show a ✓ beside rows | +Task 2: b ✓'],
  ['### Step 1\n### Step 2\n## Testing Checklist\n- [x] a', '-Step 1 | -Step 2 | +Testing Checklist'],
  [
    '| ID | Task | Status |\n|-|-|-|\n| A | a | Todo |\n| B | b | — |\n## Before merging\n- [x] c',
    '-a | -b | +Before merging',
  ],
  ['## Tasks\n### 1. a\n### 2. b\n## Success criteria\n- [x] c', '-1. a | -2. b | +Success criteria'],
])('%j reads as %s', (source, expected) => {
  expect(reading(source, 'plan.md')).toBe(expected);
});

test.each(['✅ Partially done', 'Done in part'])('the status %s is not taken for done', (status) => {
  expect(() => parsePlan(withStatus(status), 'plan.md')).toThrow('which Ralph does not know');
});

test.each([
  ['## Phase 1\n- [x] a\n## Phase 2: Export\n- b', 'line 3, "Phase 2: Export"'],
  ['### WEB-1: a\n### WEB-2: b\n## Roll out\n- [ ] c', 'line 1, "WEB-1: a"; line 2'],
  ['| Task | Status |\n|-|-|\n| a | Todo |\n| b | Done |\n\n- [ ] c', 'line 3, "a".'],
  ['- [ ] a\n- ⬜ b', 'line 2, "⬜ b"'],
  ['- [x] a\n- **[ ] b**\n- ☐ c', 'line 2, "**[ ] b**"; line 3'],
])('what %j holds besides its tasks is named', (source, named) => {
  const plan = parsePlan(source, 'plan.md');
  expect(plan.unaccounted() ?? plan.passedOver()).toContain(named);
});

test('an overview of tasks that have boxes is not named', () => {
  const source = '| Task | Status |\n|-|-|\n| Task 1 | Todo |\n## Task 1: a\n- [ ] b';
  expect(parsePlan(source, 'plan.md').passedOver()).toBeUndefined();
});

test.each([
  [{ phases: [{ status: 'deferred', tasks: [{ title: 'a', status: 'todo' }] }] }, '?a'],
  [{ phases: [{ status: 'completed', tasks: [{ title: 'a' }, { title: 'b', status: 'todo' }] }] }, '+a | -b'],
  [{ userStories: [{ title: 'a' }], tasks: [{ title: 'b', status: 'todo' }] }, '-b'],
  [{ tasks: [{ id: 1, title: 'a', dependencies: ['boto3', 'requests'] }] }, '-1: a'],
])('%j reads as %s', (data, expected) => {
  expect(reading(json(data), 'plan.json')).toBe(expected);
});

test('two lists with marks are refused by name', () => {
  const data = { features: [{ title: 'a', passes: false }], tasks: [{ title: 'b', passes: true }] };
  expect(() => parsePlan(json(data), 'plan.json')).toThrow('"tasks", "features"');
});

test('in YAML, the id 1.10 is not 1.1', () => {
  const source = 'tasks:\n  - { id: 1.1, title: a, needs: [1.10] }\n  - { id: 1.10, title: b }';
  expect(reading(source, 'plan.yaml')).toBe('-1.10: b | -1.1: a');
});

test.each([
  '- [ ] a\n\n```sh\nls\n\n- [ ] b\n',
  '- [ ] a\n\n~~~\n- [ ] b',
  '1. [ ] a\n\n```\n2. [ ] b',
  '- [ ] a\n\n```sh\nls\n- [ ] b\n```sh\nls\n```\n- [ ] c',
])('the open fence in %j is refused', (source) => {
  expect(() => parsePlan(source, 'plan.md')).toThrow('line 3: this code fence is never closed');
});

test('a box in a closed fence is no task, and a comment in code is part of a title', () => {
  const { tasks } = parsePlan('- [ ] Strip `<!--` <!-- soon -->\n\n```\n- [ ] b\n```', 'plan.md');
  expect(tasks.map(({ title }) => title)).toEqual(['Strip `<!--`']);
});
