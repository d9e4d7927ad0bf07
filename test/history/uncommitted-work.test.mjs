// The person has work that is not committed. A commit must hold without it, and they hear if the agent takes it.
import { expect, test } from 'vitest';
import { backlog, checklist } from '../support/backlog.mjs';

const FILES = { 'lib.js': 'exports.a = 1;\n', 'check.js': "require('./lib.js');\n" };

async function night(persons, agents, files) {
  const box = await backlog(checklist('a'), { a: (box) => void agents(box) }, { files: { ...FILES, ...files } });
  box.edits(persons)();
  const flags = ['--verify', 'node check.js', '--commit', '--max-iterations', '1'];
  return { box, ...(await box.ralph('run', '--plan', 'plan.md', ...flags)) };
}

const writes = (files) => (box) => box.edits(files)();

test.each([
  ['a new file of theirs', { 'wip.js': '' }, { 'lib.js': "require('./wip.js');\n" }, 'wip.js'],
  ['a file with dots in its name', { 'a.b.js': '' }, { 'lib.js': "require('./a.b.js');\n" }, 'a.b.js'],
  ['a new folder of theirs', { 'wip/index.js': '' }, { 'lib.js': "require('./wip');\n" }, 'wip/index.js'],
  [
    'a change next to their lines',
    { 'lib.js': 'exports.a = 1;\n// Mine.\n' },
    { 'lib.js': 'exports.a = 1;\n// Mine.\nexports.b = () => {};\n', 'check.js': "require('./lib.js').b();\n" },
    'lib.js',
  ],
])('work that passes only with %s is not committed', async (_, persons, agents, file) => {
  const { box, stdout } = await night(persons, writes(agents));
  expect(stdout).toContain(`node check.js passes only with your uncommitted work in ${file}`);
  expect(box.subjects()).toEqual(['Start']);
});

test('nor is work that mends a red check with a new file of theirs', async () => {
  const red = { 'check.js': "require('./lib.js').b();\n" };
  const mends = writes({ 'lib.js': "exports.b = require('./wip.js');\n" });
  const { box } = await night({ 'wip.js': 'module.exports = () => {};\n' }, mends, red);
  expect(box.subjects()).toEqual(['Start']);
});

test('a check that their own work has mended holds no commit up', async () => {
  const red = { 'check.js': "require('./lib.js').b();\n" };
  const { box } = await night({ 'lib.js': 'exports.b = () => {};\n' }, writes({ 'c.js': "require('./lib');\n" }), red);
  expect(box.subjects()).toEqual(['Start', 'a']);
});

test('work that uses a file which they are editing, but not their edit, is committed', async () => {
  const persons = { 'lib.js': 'exports.a = 1;\n// Mine.\n' };
  const { box, code } = await night(persons, writes({ 'check.js': "require('./lib.js').a;\n" }));
  expect([code, box.git('status', '--porcelain')]).toEqual([0, ' M lib.js']);
});

test('they are told what the agent has thrown away, and the command that is shown brings it back', async () => {
  const { box, stdout } = await night({ 'notes.txt': 'mine\n' }, (box) => box.git('clean', '--force'));
  const [, command] = /undone your uncommitted work in: notes.txt. This brings it back: ralph (.*)/.exec(stdout);
  await box.ralph(...command.split(' '));
  expect(box.read('notes.txt')).toBe('mine\n');
});

test('they are told what the agent has committed itself', async () => {
  const { stdout } = await night({ 'notes.txt': 'mine\n' }, (box) => {
    box.git('add', '--all');
    box.git('commit', '--message', 'All of it');
  });
  expect(stdout).toContain('The agent has committed your uncommitted work in: notes.txt');
});

test('a file that they rename stays theirs, though a command of the agent then writes into its folder', async () => {
  const box = await backlog(checklist('a'), {}, { files: { 'old.txt': 'mine\n' } });
  const work = box.model.script;
  box.model.script = async (request) => {
    await box.asPerson(() => box.edits({ 'old.txt': null, 'new.txt': 'mine\n' })());
    return work(request);
  };
  await box.run('--commit');
  expect(box.git('status', '--porcelain')).toBe(' D old.txt\n?? new.txt');
});

test('a file that they delete stays theirs, though an edit of the agent then writes into its folder', async () => {
  const box = await backlog(checklist('a'), {}, { files: { 'old.txt': 'mine\n' } });
  const write = (file, content) => ({ tool: 'Write', input: { file_path: box.path(file), content } });
  box.model.script = [
    async () => {
      await box.asPerson(() => box.remove('old.txt'));
      return write('a.txt', 'a\n');
    },
    write('plan.md', '- [x] a\n'),
    'Done.',
  ];
  await box.run('--commit');
  expect([box.subjects(), box.git('status', '--porcelain')]).toEqual([['Start', 'a'], ' D old.txt']);
});
