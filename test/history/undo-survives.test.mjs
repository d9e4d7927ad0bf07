import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { COMPLETE } from '../support/project.mjs';
import { nightLoop } from '../support/undo.mjs';

const BLOCKED = '<blocked>Stuck</blocked>';
const WRITER = { 'check.js': "require('fs').writeFileSync('report.txt', 'from the check');" };

test('a file that the last check wrote comes back after git gc, and the repository stays sound', async () => {
  const box = await nightLoop({ files: WRITER, flags: '--verify "node check.js"' });
  await box.iterate({ made: 'new' }, COMPLETE);
  box.git('gc', '--prune=now');
  await box.rewind(0);
  expect(box.exists('report.txt')).toBe(false);
  await box.rewind('undo-1');
  expect(box.read('report.txt')).toBe('from the check');
  box.git('fsck', '--full');
  box.git('gc', '--prune=now');
});

test('an index that names a pruned object is made anew', async () => {
  const box = await nightLoop();
  await box.iterate({ 'deep/a': 'first' });
  box.git('update-ref', '-d', `refs/ralph/${box.id}/1`);
  box.git('gc', '--prune=now');
  await box.iterate({ b: 'second' });
  expect(box.git('show', `refs/ralph/${box.id}/2:deep/a`)).toBe('first');
  box.git('fsck', '--full');
  expect((await box.ralph('log', 'night')).code).toBe(0);
});

test('checkpoints and undo names survive git clean', async () => {
  const box = await nightLoop({ files: { a: '0' } });
  await box.iterate({ a: '1' }, COMPLETE);
  await box.rewind(0);
  box.git('clean', '-fdx');
  box.git('pack-refs', '--all');
  box.write('a', 'mine');
  expect(await box.rewind(0)).toContain('undo-2');
  await box.rewind('undo-1');
  expect(box.read('a')).toBe('1');
  await box.rewind('undo-2');
  expect(box.read('a')).toBe('mine');
});

test('a ref that the journal does not know is found, and never overwritten', async () => {
  const box = await nightLoop({ files: { a: '0' } });
  const start = box.git('rev-parse', 'HEAD^{tree}');
  for (const name of ['1', 'undo-4']) box.git('update-ref', `refs/ralph/${box.id}/${name}`, start);
  box.git('pack-refs', '--all');
  await box.iterate({ a: '1' }, COMPLETE);
  expect(await box.rewind('undo-4')).toContain('undo-5');
  expect(box.refs()).toEqual(['0', '1', `1-was-${start.slice(0, 8)}`, 'latest', 'undo-4', 'undo-5']);
});

test('of rewinds that start together, each waits its turn and no file is lost', async () => {
  const box = await nightLoop();
  await box.iterate({ one: '1' });
  await box.iterate({ two: '2' });
  await box.iterate({ three: '3' }, COMPLETE);
  box.write('mine', 'by hand');
  const outputs = await Promise.all([0, 1, 2].map(box.rewind));
  expect(outputs.map((text) => /undo-\d+/.exec(text)[0]).sort()).toEqual(['undo-1', 'undo-2', 'undo-3']);
  await box.rewind('undo-1');
  expect(['one', 'two', 'three', 'mine'].map(box.read)).toEqual(['1', '2', '3', 'by hand']);
});

test('a resume gives back lost refs and clears stale locks, but makes no ref to a tree with a hole', async () => {
  const box = await nightLoop();
  await box.iterate({ a: 'one' });
  await box.iterate({ a: 'two' });
  await box.iterate({ a: 'three' }, BLOCKED);
  const blob = box.git('rev-parse', `refs/ralph/${box.id}/2:a`);
  box.edits({ [`.git/refs/ralph/${box.id}/1`]: null, [`.git/refs/ralph/${box.id}/2`]: null })();
  box.remove(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`);
  const stale = [
    `.git/refs/ralph/${box.id}/1.lock`,
    `.git/ralph/loops/${box.id}/git/index.lock`,
    `.git/ralph/loops/${box.id}/git/scratch.99999999.0`,
    `.git/ralph/loops/${box.id}/lock-99999999-1/99999999-1`,
    '.git/ralph/lock-99999999-1/99999999-1',
  ];
  for (const file of stale) box.write(file, '');

  const refused = await box.ralph('rewind', 'night', '2');
  expect([refused.stderr, box.read('a')]).toEqual([expect.stringContaining('no longer has the content of a'), 'three']);
  await box.command('ralph-resume');
  expect([box.refs(), stale.filter(box.exists)]).toEqual([['0', '1', '3'], []]);
});

test('checkpoints that have grown large are pointed out once, and ralph prune frees the space', async () => {
  const { randomBytes } = await import('node:crypto');
  const box = await nightLoop({ before: (box) => box.git('config', 'core.compression', '0') });
  const files = (...names) => Object.fromEntries(names.map((name) => [name, randomBytes(9 * 2 ** 20)]));
  expect(await box.iterate(files(...'abcdef'))).not.toContain('ralph prune');
  expect(await box.iterate(files(...'abcdef'))).toMatch(/take 108 MB.*ralph prune/);
  expect(await box.iterate(files('a', 'b'))).not.toContain('ralph prune');
  expect((await box.ralph('prune', '0')).stdout).toContain('No loop');
  await box.iterate({}, COMPLETE);

  expect((await box.ralph('prune')).stdout).toContain('No loop');
  expect((await box.ralph('prune', '0', '--dry-run')).stdout).toMatch(/Would drop.*night.*126 MB/s);
  expect(box.refs()).toHaveLength(5);
  expect((await box.ralph('prune', '0')).stdout).toMatch(/Dropped.*night.*git gc/s);
  expect(box.refs()).toEqual([]);
  box.git('gc', '--prune=now');
  expect(fs.readdirSync(box.path('.git/objects')).sort()).toEqual(['info', 'pack']);
  expect(await box.ralph('log', 'night')).toMatchObject({ code: 0, stdout: expect.stringContaining('Going on.') });
  for (const verb of ['rewind', 'diff'])
    expect(await box.ralph(verb, 'night', '1')).toMatchObject({ code: 2, stderr: expect.stringContaining('prune') });
});

test('a pruned loop that can be resumed keeps what its gates compare with', async () => {
  const box = await nightLoop({ before: (box) => box.write('uncommitted', 'x') });
  await box.iterate({ a: 'one' });
  await box.iterate({ a: 'two' }, BLOCKED);
  await box.ralph('cancel', 'night');
  expect(await box.ralph('prune', 'soon')).toMatchObject({ code: 2, stderr: expect.stringContaining('days') });
  await box.ralph('prune', '0');
  expect(box.refs()).toEqual(['0', 'latest']);
  box.git('gc', '--prune=now');
  await box.command('ralph-resume', 'night');
  expect(await box.iterate({}, COMPLETE)).toContain('completed');
});
