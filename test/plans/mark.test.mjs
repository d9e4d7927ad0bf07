import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isDone } from '../../dist/loop/plan.js';
import { markTask, markTaskInFile } from '../../dist/plans/mark.js';
import { parsePlan } from '../../dist/plans/read.js';
import { project } from '../support/project.mjs';

/** «old|new» stands for what changes. */
const sides = (template) => ['$1', '$2'].map((side) => template.replace(/«(.*?)\|(.*?)»/gs, side));
const doneIn = (source, file, id) => isDone(parsePlan(source, file).tasks.find((task) => task.id === id));

test.each([
  ['plan.md', '2', '- [ ] a\r\n- [« |x»] b [ ] c\r\n'],
  ['plan.md', '2', '- [ ] a\r-\u00a0[« |x»] b\r'],
  ['plan.md', '1', '\x1b[32m- [« |x»] a\x1b[m'],
  ['plan.md', '1', '---\nt: 1\n---\n## [« |x»] One\n- [« |x»] a\n  - [« |x»] b\n  - [ ]* c\n## Two\n- [ ] a'],
  ['plan.md', '1', '> 1.\n>    [« |x»] a'],
  ['plan.md', '2', '| Job | State |\n|-|-|\n| a | [ ] |\n| b \\| [ ] | [« |x»] |'],
  ['plan.md', 'B', 'ID | Task | Status\n-|-|-\nA | a | ✅ Done\nB | b | «Todo|✅ Done» \nC | c | Todo'],
  ['plan.md', '1', '## Task 1: a\nStatus: «pending|done». Ask for the key\n## Task 2: b\nStatus: Done. Merged'],
  ['plan.md', '1', '## Task 1: a\nStatus: «pending|done»: no key\n## Task 2: b'],
  ['plan.md', '1', '## Task 1: a\r\n**Status:** «pending|done»\r\n## Task 2: b'],
  [
    'prd.json',
    'B',
    '{"userStories":[{"id":"A","title":"a"}, // 1.0\n{"id":"B","title":"b","passes" : «false|true»,},]}',
  ],
  ['plan.md', '1', '## Task 1: a\n**Status: «pending|done» (ask first)**\n## Task 2: b'],
  ['t.json', '1', '{"master":{"tasks":[{"id":1,"title":"a","status":"«pending|done»"}]}}'],
  [
    't.json',
    '1',
    '[{"name":"a","state":"«todo|completed»"},{"name":"b","state":"completed"},{"name":"c","state":"todo"}]',
  ],
  ['t.json', '2', '{"phases":[{"tasks":[{"name":"a"}]},{"tasks":[{"name":"b","done":«false|true»}]}]}'],
  ['t.jsonl', '2', '{"title":"a","passes":false}\r\n\r\n{"title":"b","passes":«false|true»}\r\n'],
  ['t.yaml', '1', 'tasks:\n  - title: a # why\n    completed:   «false|true» # soon\n'],
  ['t.yaml', '1', "- title: a\n  status: '«pending|done»'\n"],
])('%s: task %s is marked and reopened, and nothing else changes (%#)', (file, id, template) => {
  const [open, done] = sides(template);
  expect(markTask(open, file, id, true)).toBe(done);
  expect(markTask(done, file, id, false)).toBe(open);
  expect(markTask(done, file, id, true)).toBe(done);
});

test.each([
  ['plan.md', '- [«|x»] a'],
  ['plan.md', '- [«~|x»] a\n  - [X] b'],
  ['plan.md', '| Task | Status |\n|-|-|\n| a | «|done» |\n| b | done |'],
  ['prd.json', '{"userStories": [{\r\n\t"title": "a"«|,\r\n\t"passes": true»\r\n}]}'],
  ['t.json', '[{ "title": "a"«|, "complete": true» }, { "title": "b", "complete": false }]'],
  ['t.yaml', 'tasks:\r\n  - title: a # why«|\r\n    completed: true»\r\n    steps:\r\n      - x\r\n'],
  ['t.yaml', '- «|completed: true\n  »title: >\n    a\n'],
  ['t.yaml', '- {«|completed: true, »title: a}'],
  ['t.yaml', '- title: a\n  completed:«| true»\n'],
])('%s: a mark that is missing or unusual is written (%#)', (file, template) => {
  const [open, done] = sides(template);
  expect(markTask(open, file, '1', true)).toBe(done);
  expect([doneIn(open, file, '1'), doneIn(done, file, '1')]).toEqual([false, true]);
});

test.each([
  ['plan.md', '## Task 1: a\n## Task 2: b'],
  ['.beads/issues.jsonl', '{"id":"1","title":"a","status":"open"}'],
])('%s has no mark, and is left alone', (file, source) => {
  expect(parsePlan(source, file).tasks[0].howToMark).toBeUndefined();
  expect(markTask(source, file, '1', true)).toBe(source);
});

test('an unknown task is named', () => {
  expect(() => markTask('- [ ] a', 'plan.md', '7', true)).toThrow('has no task 7');
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file in %s keeps every other byte', async (_name, encode) => {
  const [open, done] = sides('- [ ] café €\r\n- [«|x»] né €\n  - [« |x»] é\r\n').map(encode);
  const { folder } = await project({ git: false, files: { 'plan.md': open } });
  expect(markTaskInFile(folder, 'plan.md', '2', true)).toBe(true);
  expect(readFileSync(join(folder, 'plan.md'))).toEqual(done);
  expect(markTaskInFile(folder, 'plan.md', '2', true)).toBe(false);
});

test('a link stays a link, and the file keeps its permissions', async () => {
  const { folder } = await project({ git: false, files: { 'real.md': '- [ ] a' } });
  const [real, link] = [join(folder, 'real.md'), join(folder, 'plan.md')];
  chmodSync(real, 0o600);
  symlinkSync(real, link);
  markTaskInFile(folder, 'plan.md', '1', true);
  expect(readFileSync(real, 'utf8')).toBe('- [x] a');
  expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o600]);
});
