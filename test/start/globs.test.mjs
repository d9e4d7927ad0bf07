import { expect, test } from 'vitest';
import { matchFiles } from '../../dist/base/globs.js';
import { project } from '../support/project.mjs';

const FILES = [
  'app/(shop)/a.js',
  'app/[id]/b.js',
  'app/i/c.js',
  'd.js',
  '.claude/settings.json',
  '.claude/ralph/x/journal.jsonl',
  '.claude/ralph-loop-x.local.md',
];

test.each([
  ['.', 'app/(shop)/**', ['app/(shop)/a.js']],
  ['.', 'app/[id]/*.js', ['app/[id]/b.js']],
  ['.', 'app\\i', ['app/i/c.js']],
  ['.', './d.js', ['d.js']],
  ['.', 'd.js/x', []],
  ['.', '**/{a,c}.js', ['app/(shop)/a.js', 'app/i/c.js']],
  ['.', '.claude', ['.claude/settings.json']],
  ['app/i', '..', ['../(shop)/a.js', '../[id]/b.js', 'c.js']],
])('from %s, %s matches %j', async (folder, glob, matches) => {
  const box = await project({ git: false, files: Object.fromEntries(FILES.map((file) => [file, ''])) });
  expect(matchFiles(box.path(folder), glob)).toEqual(matches);
});
