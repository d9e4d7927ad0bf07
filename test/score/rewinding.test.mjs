import { expect, test } from 'vitest';
import { ended } from '../support/project.mjs';
import { scored } from '../support/scored.mjs';

test('after a rewind the loop goes on from those files, and the later gain is reverted', async () => {
  const box = await scored([90, { 'size.txt': '10', 'cheat.txt': 'yes' }, 80]);
  await box.run('--commit', '--max-iterations', '2');
  await box.ralph('rewind', 'n', '1');
  expect(box.git('show', 'HEAD:size.txt')).toBe('90');
  const { stdout } = await box.ralph('resume', 'n', '--max-iterations', '3');
  expect(stdout).toContain('measured again: 90, where it was 10');
  expect(await box.status('n')).toMatchObject({ ...ended('completed', 'best', 3), score: { best: 80, iteration: 3 } });
  expect([box.git('show', 'HEAD:size.txt'), box.git('status', '--porcelain')]).toEqual(['80', '']);
  expect(box.exists('cheat.txt')).toBe(false);
});

test('a try that was turned down never has the verdict, and the best files get it back', async () => {
  const box = await scored([90, { 'size.txt': '50', broken: '' }]);
  await box.run('--max-iterations', '2');
  await box.ralph('rewind', 'n', '2');
  expect(await box.status('n')).toMatchObject({ status: 'paused', score: { files_are_best: null } });
  await box.ralph('rewind', 'n', 'best');
  expect(await box.status('n')).toMatchObject({ status: 'completed', score: { best: 90, files_are_best: true } });
  expect([box.read('size.txt'), box.exists('broken')]).toEqual(['90', false]);
});

test('an edit that a rewind has taken back does not return with a cancel', async () => {
  const box = await scored([101]);
  await box.run('--stall', '1');
  box.write('size.txt', '500');
  await box.ralph('rewind', 'n', 'best');
  await box.ralph('cancel', 'n');
  expect(box.read('size.txt')).toBe('100');
});

test('best files that fail the final gates pause the loop, at no iteration', async () => {
  const box = await scored([101]);
  await box.run('--stall', '1', '--target', '50');
  box.write('size.txt', '40');
  box.write('broken', '');
  const { stdout } = await box.ralph('resume', 'n');
  expect(stdout).toContain('The best files do not pass: test ! -e broken failed');
  box.remove('broken');
  await box.ralph('resume', 'n');
  expect(await box.status('n')).toMatchObject(ended('completed', 'target', 1));
});
