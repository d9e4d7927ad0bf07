import { expect, test } from 'vitest';
import { COMPLETE } from '../support/project.mjs';
import { nightLoop } from '../support/undo.mjs';

const BLOCKED = '<blocked>Stuck</blocked>';

test('checkpoints outlast git gc, even of content that only a dropped commit or the index had', async () => {
  const box = await nightLoop({ files: { a: 'committed' } });
  box.write('staged', 'only in the index');
  box.git('add', 'staged');
  await box.iterate({ a: 'one' });
  await box.iterate({ a: 'two', staged: null }, COMPLETE);
  box.git('commit', '--all', '--amend', '--message', 'Rewritten');
  box.git('reflog', 'expire', '--expire=now', '--all');
  box.git('gc', '--prune=now');
  await box.rewind(1);
  expect(box.read('staged')).toBe('only in the index');
  await box.rewind(0);
  expect(box.read('a')).toBe('committed');
  box.git('fsck', '--full');
});

test('a resume clears what a killed driver has left', async () => {
  const box = await nightLoop();
  await box.iterate({ a: 'one' }, BLOCKED);
  const stale = [
    `.git/ralph/loops/${box.id}/git/index.lock`,
    `.git/ralph/loops/${box.id}/git/scratch.99999999.0`,
    `.git/ralph/loops/${box.id}/lock-99999999-1/99999999-1`,
    '.git/ralph/lock-99999999-1/99999999-1',
  ];
  for (const file of stale) box.write(file, '');
  await box.command('ralph-resume');
  expect(stale.filter(box.exists)).toEqual([]);
});

test('a checkpoint that has lost a file changes nothing, and says so', async () => {
  const box = await nightLoop();
  await box.iterate({ a: 'one' });
  await box.iterate({ a: 'two' }, BLOCKED);
  const blob = box.loopGit(box.id, 'rev-parse', `${box.checkpoint(box.id, 1)}:a`);
  box.remove(`.git/ralph/loops/${box.id}/git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`);
  const refused = await box.ralph('rewind', 'night', '1');
  expect([refused.stderr, box.read('a')]).toEqual([expect.stringContaining('no longer has the content of a'), 'two']);
});

test('checkpoints and undo names survive git clean', async () => {
  const box = await nightLoop({ files: { a: '0' } });
  await box.iterate({ a: '1' }, COMPLETE);
  await box.rewind(0);
  box.git('clean', '-fdx');
  box.git('pack-refs', '--all');
  expect(await box.rewind('undo-1')).toContain('undo-2');
  expect(box.read('a')).toBe('1');
  await box.rewind('undo-2');
  expect(box.read('a')).toBe('0');
});

test('a checkpoint that the journal does not know is found, and never overwritten', async () => {
  const box = await nightLoop({ files: { a: '0' } });
  const start = box.git('rev-parse', 'HEAD^{tree}');
  for (const name of ['1', 'undo-4']) box.write(`.git/ralph/loops/${box.id}/git/checkpoints/${name}`, start);
  await box.iterate({ a: '1' }, COMPLETE);
  expect(await box.rewind('undo-4')).toContain('undo-5');
  expect(box.refs()).toEqual(['0', '1', `1-was-${start.slice(0, 8)}`, 'undo-4', 'undo-5']);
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
  expect((await box.ralph('prune', '0')).stdout).toMatch(/Dropped.*night/s);
  expect(box.refs()).toEqual([]);
  expect(box.loopGit(box.id, 'count-objects', '-v')).toMatch(/^count: 0\nsize: 0\nin-pack: 0/);
  expect(await box.ralph('log', 'night')).toMatchObject({ code: 0, stdout: expect.stringContaining('Going on.') });
  for (const verb of ['rewind', 'diff'])
    expect(await box.ralph(verb, 'night', '1')).toMatchObject({ code: 2, stderr: expect.stringContaining('prune') });
});

test('a pruned loop that can be resumed keeps what its gates compare with', async () => {
  const box = await nightLoop({ before: (box) => box.write('uncommitted', 'x') });
  await box.iterate({ a: 'one' });
  await box.iterate({ a: 'two' }, BLOCKED);
  await box.ralph('cancel', 'night');
  expect(await box.ralph('prune', 'soon')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no loop "soon"'),
  });
  await box.ralph('prune', '0');
  expect(box.refs()).toEqual(['0', '2']);
  box.git('gc', '--prune=now');
  await box.command('ralph-resume', 'night');
  expect(await box.iterate({}, COMPLETE)).toContain('completed');
});
