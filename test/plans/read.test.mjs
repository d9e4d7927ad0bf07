import { expect, test } from 'vitest';
import { unpaired } from '../../dist/loop/plan.js';
import { taskOrder } from '../../dist/loop/task-order.js';
import { readPlan } from '../../dist/plans/read.js';
import { project } from '../support/project.mjs';

async function outline(content, name = 'plan.md') {
  const box = await project({ git: false, files: { [name]: content } });
  return taskOrder(readPlan(box.folder, name)).map(
    ({ title, items }) => `${title} ${items.filter(({ done }) => done).length}/${items.length}`,
  );
}

const QUEUE = ['a 0/1', 'b 1/1'];

test.each([
  ['- [ ] a\n- [x] b', QUEUE],
  ['* [ ] a\n+ [X] b', QUEUE],
  ['1. [ ] a\n2) [x] b', QUEUE],
  ['\ufeff# Title\r\n\r\n- [ ] a\r\n- [x] b\r\n', QUEUE],
  [Buffer.from('\ufeff- [ ] a\n- [x] b', 'utf16le'), QUEUE],
  ['---\ntitle: x\nlist:\n- [ ] no\n---\n- [ ] a\n- [x] b', QUEUE],
  ['Title\n=====\n- [] a\n-\u00a0[x]\u00a0b', QUEUE],
  ['# T\n## Goals\n- fast\n## Checklist\n- [ ] a\n- [x] b\n## Notes', QUEUE],
  ['- [ ] a <!-- why -->\n```\n- [ ] no\n```\n<!--\n- [ ] no\n-->\n- [x] b\n- [x](link)\n- [link] text', QUEUE],
  ['<details>\n<summary>More</summary>\n- [ ] a\n- [x] b\n</details>', QUEUE],
  ['\x1b[32m- [ ] a\x1b[0m\n- [x] b', QUEUE],
  ['- group\n  - [ ] a\n  - [x] b', QUEUE],
  ['- [ ] a\n  - [x] part\n\t- [ ] deeper\n- [x] b', ['a 1/3', 'b 1/1']],
  ['# Plan\n## One\n- [x] a\n  - [ ] b\n## Two\n- [ ] c', ['One 1/2', 'Two 0/1']],
  ['## [ ] One\n- [x] a\n## [x] Two\n## [ ] Three', ['One 1/2', 'Two 1/1', 'Three 0/1']],
  ['# One\n- [x] a\n# Two\n- [ ] c', ['One 1/1', 'Two 0/1']],
  ['## One\n### Steps\n- [x] a\n### Definition of Done\n- [ ] b\n## Two\n**DoD:**\n- [ ] c', ['One 1/2', 'Two 0/1']],
])('Markdown %#', async (content, expected) => {
  expect(await outline(content)).toEqual(expected);
});

const prd = (...userStories) => JSON.stringify({ userStories });

test('prd.json is ordered by priority, and forgives numbers and truth written as text', async () => {
  const content = prd(
    { id: 1, title: 'Late' },
    { id: 2, title: 'Ten', priority: '10', passes: 'false' },
    { id: 3, title: 'Two', priority: 2, passes: true, dependsOn: [1] },
  );
  expect(await outline(`\ufeff${content}`, 'prd.json')).toEqual(['3: Two 1/1', '2: Ten 0/1', '1: Late 0/1']);
});

test.each([
  ['{\n"userStories": []\n"name": "x"}', 'line 3: it is not valid JSON'],
  ['{"jobs": []}', 'no userStories, stories, tasks or features list (its fields are "jobs")'],
  [prd({ id: 'A' }), 'A has no title'],
  [prd({ id: 'A', title: 'x', passes: 'soon' }), 'must be true or false'],
  [prd({ id: 'A', title: 'x' }, { id: 'A', title: 'y' }), 'used twice'],
  [prd({ id: 'A', title: 'x', dependsOn: ['Z'] }), 'A depends on Z'],
  [prd({ id: 'A', title: 'x', dependsOn: ['A'] }), 'cycle'],
])('a bad prd.json is refused: %#', async (content, cause) => {
  await expect(outline(content, 'prd.json')).rejects.toThrow(cause);
});

test.each([
  [['Add login'], ['**Add login** — done, see test'], []],
  [['Step 1', 'Step 10'], ['Step 10'], ['Step 1']],
  [['Add', 'Add login'], ['Add login (done)'], ['Add']],
  [['test', 'test'], ['test'], ['test']],
])('of %j, with %j left, %j is gone', (earlier, later, gone) => {
  expect(unpaired(earlier, later).gone).toEqual(gone);
});
