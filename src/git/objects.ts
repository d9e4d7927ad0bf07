// The objects of snapshots.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { git, lineInput, startGit, tryGit } from './run.js';
import { type Shadow, withoutBorrowing } from './shadow.js';

export async function missingObjects(shadow: Shadow, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const answers = await git(['cat-file', '--batch-check'], { ...shadow, input: lineInput(ids) });
  return new Set(answers.match(/^\S+(?= missing$)/gm));
}

/** Whether these trees exist, with everything in them. */
export async function areWhole(shadow: Shadow, trees: string[]): Promise<boolean> {
  const walk = await tryGit(['rev-list', '--objects', '--quiet', '--stdin'], { ...shadow, input: lineInput(trees) });
  return walk.code === 0;
}

/** Packs all that these trees hold among the loop's own objects. Returns the pack's name. */
export const packTrees = (shadow: Shadow, trees: string[]): Promise<string> => pack(shadow, trees, ['--revs']);

/** Copies what a tree has only in the repository and `commit` lacks, such as content that is merely staged. */
export async function copyBorrowed(shadow: Shadow, tree: string, commit: string | undefined): Promise<void> {
  const range = [tree, ...(commit ? [`^${commit}^{tree}`] : [])];
  const needed = await git(['rev-list', '--objects', '--no-object-names', ...range], shadow);
  const borrowed = await missingObjects(withoutBorrowing(shadow), needed.split('\n').filter(Boolean));
  if (borrowed.size > 0) await pack(shadow, [...borrowed], []);
}

function pack(shadow: Shadow, objects: string[], flags: string[]): Promise<string> {
  const packs = join(shadow.env.GIT_DIR, 'objects', 'pack');
  mkdirSync(packs, { recursive: true });
  return git(['pack-objects', '--quiet', ...flags, join(packs, 'pack')], { ...shadow, input: lineInput(objects) });
}

/** Left alone, git maps a whole pack into memory. */
const LEAN = ['packedGitLimit=32m', 'packedGitWindowSize=8m', 'deltaBaseCacheLimit=32m'];

/**
 * Gives blobs in pieces, in the order of `ids`, so that memory does not grow with their size. Each blob ends with a
 * piece that is marked `last`, and one that is cut short throws instead.
 */
export async function* streamBlobs(shadow: Shadow, ids: string[]): AsyncGenerator<{ bytes: Buffer; last: boolean }> {
  if (ids.length === 0) return;
  const child = startGit([...LEAN.flatMap((setting) => ['-c', `core.${setting}`]), 'cat-file', '--batch'], shadow);
  let complaint = '';
  child.on('error', (error) => child.stdout.destroy(error));
  child.stderr.on('data', (text) => {
    complaint += text;
  });
  child.stdin.on('error', () => {}).end(lineInput(ids));

  // Git prints a line that ends in the size, then the bytes, then a line break.
  let unread: Buffer = Buffer.alloc(0);
  let [due, finished] = [0, 0];
  try {
    for await (const chunk of child.stdout) {
      unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
      while (unread.length > 0) {
        if (due === 0) {
          const end = unread.indexOf('\n');
          if (end < 0) break;
          due = Number(unread.toString('latin1', 0, end).split(' ')[2]) + 1;
          if (Number.isNaN(due)) throw new Error(`git has no object ${ids[finished]}`);
          unread = unread.subarray(end + 1);
        }
        const piece = unread.subarray(0, due);
        unread = unread.subarray(piece.length);
        due -= piece.length;
        if (due === 0) finished++;
        yield { bytes: due === 0 ? piece.subarray(0, -1) : piece, last: due === 0 };
      }
    }
    if (finished < ids.length) throw new Error(`git cat-file failed: ${complaint.trim()}`);
  } finally {
    child.kill();
  }
}
