// Kinds of plans in which some boxes are no tasks, or some tasks have no box.
import { expect, test } from 'vitest';
import { isOpenTask } from '../../dist/loop/plan.js';
import { parsePlan } from '../../dist/plans/read.js';

const open = (source, file = 'plan.md') => parsePlan(source, file).tasks.filter(isOpenTask);
const titles = (...args) => open(...args).map(({ title }) => title);

test.each([
  ['a list of phases', '# Shed\n## Phases\n- [x] Phase 1: Base\n- [ ] Phase 2: Walls\n', ['Phase 2: Walls']],
  [
    'an index of phases',
    '# Shed\n## Phases\n- [ ] Phase 1: Base\n## Details\n### Phase 1: Base\n- [ ] pour it\n',
    ['Phase 1: Base'],
  ],
  [
    'wishes in an overview',
    '# Shed\n## Overview\n- [ ] tools stay dry\n### Task 1: Roof\n- [ ] felt it\n',
    ['Task 1: Roof'],
  ],
  ['a log of what is done', '# Shed\n### 1. [DONE] Door\n### 2. Lock\n## Completed\n- [x] #1 oiled\n', ['2. Lock']],
  [
    'boxes only for criteria',
    '# Shed\n## Phase 1: Base\n## Success Criteria by Phase\n### Phase 1 Success:\n- [ ] level\n',
    ['Phase 1: Base', 'Phase 1 Success:'],
  ],
  ['ids with a hash', '# Shed\n### M0\n- [ ] #1 Saw\n- [ ] #2 Nail\n', ['#1 Saw', '#2 Nail']],
  ['a box that says none', '# Shed\n## Blocked\n- [ ] None - for now\n', []],
  [
    'a file for one task',
    '---\nid: S-1\ntitle: Paint it\n---\n## Acceptance Criteria\n- [ ] #1 green\n- [ ] #2 dry\n',
    ['Paint it'],
  ],
  ['a wrapped item', '- [ ] the door closes, with\n      a latch\n  Needs: none\n', ['the door closes, with a latch']],
])('%s', (_, source, expected) => {
  expect(titles(source)).toEqual(expected);
});

test('phases may be numbered in Chinese', () => {
  expect(open('# 棚\n### 阶段一：地基\n- [ ] 挖\n### 阶段二：墙\n- [ ] 砌\n').map(({ phase }) => phase)).toEqual([
    1, 2,
  ]);
});

test("each of Kiro's waves waits for the one before, and a checkpoint for all", () => {
  const list = '## Tasks\n- [ ] 1. Base\n  - [ ] 1.1 Pour\n- [ ] 2. Walls\n  - [ ] 2.1 Nail\n- [ ] 3. Checkpoint\n';
  const waves = '```json\n{ "waves": [{ "tasks": ["1.1"] }, { "tasks": ["2.1"] }] }\n```\n';
  expect(open(`${list}\n${waves}`).map(({ needs }) => needs)).toEqual([[], ['1'], ['1', '2']]);
});

test('a task that is marked to be skipped is not for the agent', () => {
  expect(
    titles('[{ "title": "a", "passes": false }, { "title": "b", "passes": false, "skip": true }]', 'p.json'),
  ).toEqual(['a']);
});

test('of Beads issues, those are ready that bd would list', () => {
  const link = (id, type) => ({ dependencies: [{ depends_on_id: id, type }] });
  const issues = {
    later: { status: 'deferred' },
    behind: link('later', 'blocks'),
    free: {},
    fallback: link('free', 'conditional-blocks'),
    epic: link('free', 'blocks'),
    child: link('epic', 'parent-child'),
    dated: { defer_until: '2999-01-01T00:00:00Z' },
    gate: { issue_type: 'gate' },
  };
  const lines = Object.entries(issues).map(([id, fields]) =>
    JSON.stringify({ id, title: id, status: 'open', ...fields }),
  );
  expect(open(lines.join('\n'), '.beads/issues.jsonl').map(({ id, needs }) => [id, ...needs])).toEqual([
    ['free'],
    ['epic', 'free', 'child'],
    ['child', 'free'],
  ]);
});
