// Makes trees and checks them out somewhere else. Neither the loop's files nor its index are touched.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFile } from '../base/files.js';
import { git, gitFields, pathInput, type RawPath, tryGit } from './run.js';
import type { Shadow } from './shadow.js';

/** The mode 000000 removes the file. */
export interface TreeEntry {
  path: RawPath;
  mode: string;
  blob: string;
}

export const treeWith = (shadow: Shadow, tree: string, entries: TreeEntry[]): Promise<string> =>
  withIndexOf(shadow, tree, async (scratch) => {
    const input = pathInput(entries.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}`));
    await git(['update-index', '--replace', '-z', '--index-info'], { ...scratch, input });
    return git(['write-tree', '--missing-ok'], scratch);
  });

export const storeBlob = (shadow: Shadow, text: string): Promise<string> =>
  git(['hash-object', '-w', '--stdin'], { ...shadow, input: text });

export const checkOut = (shadow: Shadow, tree: string, folder: string): Promise<unknown> =>
  withIndexOf(shadow, tree, ({ env }) =>
    git(['checkout-index', '--all'], { cwd: folder, env: { ...env, GIT_WORK_TREE: folder } }),
  );

export const pathsIn = (shadow: Shadow, tree: string): Promise<RawPath[]> =>
  gitFields(['ls-tree', '-r', '-z', '--name-only', '--end-of-options', tree], shadow);

/** What the latest snapshot does not hold: ignored files, large ones and nested repositories. A folder is named once. */
export const outsideSnapshot = (shadow: Shadow): Promise<RawPath[]> =>
  gitFields(['ls-files', '-z', '--others', '--directory'], shadow);

/** Makes `folder` a repository at the commit `head` that borrows the objects, for checks that ask git about the files. */
export async function lendHistory({ repository }: Shadow, head: string | null, folder: string): Promise<void> {
  if (!repository || !head) return;
  const format = head.length > 40 ? ['--object-format=sha256'] : [];
  await git(['init', '--quiet', '--template=', ...format], { cwd: folder });
  mkdirSync(join(folder, '.git/objects/info'), { recursive: true });
  writeFileSync(join(folder, '.git/objects/info/alternates'), join(repository.commonDir, 'objects'));
  writeFileSync(join(folder, '.git/HEAD'), `${head}\n`);
  await tryGit(['read-tree', 'HEAD'], { cwd: folder });
}

export async function treeMentions(shadow: Shadow, tree: string, text: string): Promise<boolean> {
  const { code } = await tryGit(['grep', '--quiet', '--fixed-strings', '-e', text, tree, '--'], shadow);
  return code === 0;
}

async function withIndexOf<T>(shadow: Shadow, tree: string, work: (scratch: Shadow) => Promise<T>): Promise<T> {
  const index = `${shadow.env.GIT_INDEX_FILE}.${randomUUID()}`;
  const scratch = { ...shadow, env: { ...shadow.env, GIT_INDEX_FILE: index } };
  try {
    await git(['read-tree', '--end-of-options', tree], scratch);
    return await work(scratch);
  } finally {
    removeFile(index);
  }
}
