import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restoreTree } from '../../dist/git/restore.js';
import { runForPeak } from '../support/peak-memory.mjs';
import { COMPLETE } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { nightLoop } from '../support/undo.mjs';

/** A loop after one iteration, with a way to restore its start. */
async function afterOne(files, edits) {
  const box = await nightLoop({ files });
  await box.iterate(edits);
  const [to, from] = [0, 1].map((name) => box.checkpoint(box.id, name));
  box.restore = async (more = {}) => {
    const place = { id: box.id, folder: box.folder };
    const { changes, blocked } = await restoreTree(place, Object.assign(more, { from, to }));
    return { changed: changes.map(({ path }) => path), blocked: blocked.map(({ path }) => path) };
  };
  return box;
}

test('a second run changes nothing, even where the first removed an ignore rule', async () => {
  const box = await afterOne({ a: 'old' }, { a: 'new', '.gitignore': 'cache/\n', 'cache/x': 'x' });
  expect(await box.restore()).toEqual({ changed: ['.gitignore', 'a'], blocked: [] });
  expect(await box.restore()).toEqual({ changed: [], blocked: [] });
  expect([box.read('a'), box.read('cache/x')]).toEqual(['old', 'x']);
});

test('a second run finishes what a killed one began', async () => {
  const box = await afterOne(
    { a: 'old', b: 'old', swap: 'file' },
    { a: 'new', b: 'new', swap: null, 'swap/in': 'x', 'dir/c': 'x' },
  );
  box.edits({ 'swap/in': null, 'dir/c': null, a: 'old' })();
  expect(await box.restore()).toEqual({ changed: ['b', 'swap'], blocked: [] });
  expect([box.read('b'), box.read('swap'), box.exists('dir')]).toEqual(['old', 'file', false]);
});

test('a file that was edited after its snapshot, or during the restore, is left alone', async () => {
  const box = await afterOne({ a: 'old', b: 'old' }, { a: 'new', b: 'new', c: 'new' });
  box.edits({ a: 'mine', c: 'mine' })();
  const result = await box.restore({
    // This is read once the plan is made, and before the first file is touched.
    get dryRun() {
      box.write('b', 'mine');
      return false;
    },
  });
  expect(result).toEqual({ changed: [], blocked: ['a', 'c', 'b'] });
  expect(['a', 'b', 'c'].map(box.read)).toEqual(['mine', 'mine', 'mine']);
});

test.skipIf(WINDOWS)('nothing is written or deleted through a link that has replaced a folder', async () => {
  const box = await afterOne({ 'dir/a': 'old' }, { 'dir/a': 'new', 'dir/b': 'new' });
  fs.renameSync(box.path('dir'), box.path('../outside'));
  fs.symlinkSync('../outside', box.path('dir'));
  expect(await box.restore()).toEqual({ changed: [], blocked: ['dir/a'] });
  expect(['../outside/a', '../outside/b'].map(box.read)).toEqual(['new', 'new']);
});

test.skipIf(WINDOWS)('a rewind that cannot write leaves whole files, and says how to undo or finish it', async () => {
  const large = 'x'.repeat(3 * 2 ** 20);
  const box = await nightLoop({ files: { a: 'old', large } });
  await box.iterate({ a: 'new', large: 'cut' }, COMPLETE);
  const limited = ['-c', 'ulimit -f 1000; exec "$@"', 'sh', process.execPath, join(box.plugin, 'dist/bin/ralph.js')];
  const { code, stderr } = await box.spawn('sh', [...limited, 'rewind', 'night', '0'], { input: '' }).done;
  expect([code, box.read('a'), box.read('large')]).toEqual([1, 'old', 'cut']);
  expect(stderr).toMatch(new RegExp(`ralph rewind ${box.id} 0.*ralph rewind ${box.id} undo-1`, 's'));
  await box.rewind('undo-1');
  expect(box.read('a')).toBe('new');
  await box.rewind(0);
  expect([box.read('large') === large, box.git('status', '--porcelain')]).toEqual([true, '']);
});

test('the memory of a rewind does not grow with what it restores', async () => {
  const names = Array.from({ length: 30 }, (_, index) => `data/${index}`);
  const content = Buffer.alloc(9 * 2 ** 20, 'data');
  const box = await nightLoop({ before: (box) => names.map((name) => box.write(name, content)) });
  await box.iterate({ data: null }, COMPLETE);
  box.write('../peak.js', "process.on('exit', () => console.log(process.resourceUsage().maxRSS));");
  const args = ['-r', '../peak.js', join(box.plugin, 'dist/bin/ralph.js'), 'rewind', 'night', '0'];
  const output = runForPeak(args, { cwd: box.folder, env: box.env });
  expect(Number(output.trim().split('\n').at(-1)) * 1024).toBeLessThan(names.length * content.length * 0.7);
  expect(names.filter((name) => !fs.readFileSync(box.path(name)).equals(content))).toEqual([]);
});
