import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergeLines } from '../../dist/git/merge-lines.js';
import { checklist } from '../support/backlog.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { workers } from '../support/workers.mjs';

test('edits of a plan are merged line by line', async () => {
  const box = await project({ git: false });
  const cases = [
    ['neighbours', 'a\nb\n', 'A\nb\n', 'a\nB\n', 'A\nB\n'],
    ['Windows line ends', 'a\r\nb\r\n', 'a\r\nB\r\n', 'A\r\nb\r\n', 'A\r\nB\r\n'],
    ['the same line', 'a\n', 'own\n', 'other\n', 'other\n'],
    ['two additions at the end', 'a\n', 'a\nown', 'a\nother', 'a\nown\nother'],
    ['an addition that is there already', 'a\nb\nc\n', 'a\nnew\nb\nc\n', 'a\nnew\nb\nC\n', 'a\nnew\nb\nC\n'],
    ['an addition before a changed line', 'a\nb\n', 'a\nnew\nb\n', 'a\nB\n', 'a\nnew\nB\n'],
    ['a file that is no text', 'a\0\nb\n', 'A\0\nb\n', 'a\0\nB\n', 'a\0\nB\n'],
  ];
  for (const [name, original, own, other, merged] of cases) {
    for (const [file, text] of Object.entries({ original, own, other })) box.write(file, text);
    expect(String(await mergeLines(...['original', 'own', 'other'].map(box.path))), name).toBe(merged);
  }
});

test('the longest chain goes first, and a task does not wait for a slow one that it does not need', async () => {
  const plan = `${checklist('slow', 'other', 'head')}- [ ] tail (needs: 3)\n`;
  const box = await workers(plan, { slow: ({ box }) => box.untilLanded('tail') });
  expect((await box.run(2)).code).toBe(0);
  expect(box.subjects()[1]).toBe('head');
  expect(
    box.turns
      .slice(0, 2)
      .map(({ title }) => title)
      .sort(),
  ).toEqual(['head', 'slow']);
});

test('marks on one line of JSON are merged by task', async () => {
  const userStories = ['a', 'b'].map((title, index) => ({ id: `S${index}`, title, passes: false }));
  const pass = async (agent) => {
    await agent.box.untilBegun('a', 'b');
    agent.write(`${agent.title}.txt`, 'work');
    agent.write(
      'prd.json',
      agent.read('prd.json').replace(`"${agent.title}","passes":false`, `"${agent.title}","passes":true`),
    );
    return 'Done.';
  };
  const box = await workers(JSON.stringify({ userStories }), { a: pass, b: pass }, { planFile: 'prd.json' });
  expect((await box.run(2)).code).toBe(0);
  expect(JSON.parse(box.git('show', 'HEAD:prd.json')).userStories).toMatchObject([{ passes: true }, { passes: true }]);
  expect(box.turns).toHaveLength(2);
});

test('a loop in a subfolder works through a plan that lies outside the repository', async () => {
  const box = await workers('', {}, { files: { 'app/index.js': '' } });
  const plan = join(box.home, 'todo.md');
  writeFileSync(plan, checklist('a', 'b'));
  box.model.script = ({ latest, body }) => {
    const [, title] = /^Current task.*: (\w+)/m.exec(latest);
    const [, copy] = /mark it in this folder's (\S+)\. /.exec(latest);
    box.beginToolCall();
    writeFileSync(join(body.cwd, `${title}.txt`), title);
    writeFileSync(join(body.cwd, copy), checklist('a', 'b').replace(`[ ] ${title}`, `[x] ${title}`));
    return COMPLETE;
  };
  const run = box.startRalph(['run', '--plan', plan, '--parallel', '2'], { cwd: box.path('app') });
  expect((await run.done).code).toBe(0);
  expect(box.read('../todo.md')).toBe('- [x] a\n- [x] b\n');
  expect(box.git('ls-files').split('\n')).toEqual(['app/a.txt', 'app/b.txt', 'app/index.js', 'plan.md']);
});

test('a change to a file that another task has deleted goes back to its agent', async () => {
  const special = {
    async a(agent) {
      await agent.box.untilBegun('b');
      agent.remove('old.txt');
    },
    async b(agent) {
      await agent.box.untilLanded('a');
      if (agent.attempt === 1) agent.write('old.txt', 'changed\n');
    },
  };
  const box = await workers(checklist('a', 'b'), special, { files: { 'old.txt': 'start\n' } });
  expect((await box.run(2)).code).toBe(0);
  expect(box.turnsOf('b')[1].note).toMatch(/could not be merged.*\n- old.txt/);
  expect(box.exists('old.txt')).toBe(false);
});

test('with installed packages and no setup, the start says that worktrees will lack them', async () => {
  const box = await workers(checklist('a'), {}, { files: { '.gitignore': 'node_modules\n' } });
  box.write('node_modules/x/index.js', '');
  expect((await box.run(2, '--dry-run')).stdout).toMatch(/Warning: .*node_modules.*--setup/s);
});
