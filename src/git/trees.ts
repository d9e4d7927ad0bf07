// Makes trees and checks them out somewhere else. Neither the loop's files nor its index are touched.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../base/locate.js';
import type { Invocation } from '../base/program.js';
import { type Entry, setEntries, withScratchIndex } from './index-file.js';
import { git, gitBytes, gitFields, type RawPath, tryGit } from './run.js';
import type { Shadow } from './shadow.js';

export async function treeWith(shadow: Shadow, tree: string, entries: Entry[]): Promise<string> {
  if (entries.length === 0) return tree;
  return withIndexOf(shadow, tree, async (index) => {
    await setEntries(entries, index);
    return git(['write-tree'], index);
  });
}

export const storeBlob = (shadow: Shadow, input: string | Buffer): Promise<string> =>
  git(['hash-object', '-w', '--stdin'], { ...shadow, input });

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
export async function linkRepository({ repository }: Shadow, head: string | null, folder: string): Promise<void> {
  if (!repository || !head) return;
  // These outrank the defaults in the person's config, which need not be this repository's.
  const env = { GIT_DEFAULT_HASH: head.length > 40 ? 'sha256' : 'sha1', GIT_DEFAULT_REF_FORMAT: 'files' };
  await git(['init', '--quiet', '--template='], { cwd: folder, env });
  const names = ['refs/heads', 'refs/remotes', 'refs/tags'];
  const refs = await gitBytes(['for-each-ref', '--format=%(objectname) %(refname)', ...names], { cwd: repository.top });
  const files = {
    'objects/info/alternates': join(repository.commonDir, 'objects'),
    HEAD: `${head}\n`,
    'packed-refs': refs,
    shallow: textOf(join(repository.commonDir, 'shallow')),
  };
  mkdirSync(join(folder, '.git/objects/info'), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    if (content.length > 0) writeFileSync(join(folder, '.git', name), content);
  }
  await tryGit(['read-tree', 'HEAD'], { cwd: folder });
}

export async function treeMentions(shadow: Shadow, tree: string, text: string): Promise<boolean> {
  const { code } = await tryGit(['grep', '--quiet', '--fixed-strings', '-f', '-', tree, '--'], {
    ...shadow,
    input: text,
  });
  return code === 0;
}

function withIndexOf<T>(shadow: Shadow, tree: string, work: (index: Invocation) => Promise<T>): Promise<T> {
  return withScratchIndex(shadow, shadow, async (index) => {
    await git(['read-tree', '--end-of-options', tree], index);
    return work(index);
  });
}

/** The files of a tree or a commit, by their paths. */
export async function entriesOf(how: Invocation, tree: string | null): Promise<Map<RawPath, Entry>> {
  const lines = tree ? await gitFields(['ls-tree', '-r', '-z', '--full-tree', tree], how) : [];
  const entries = lines.map((line) => {
    const [mode = '', , blob = ''] = line.split(/[ \t]/);
    return { mode, blob, path: line.slice(line.indexOf('\t') + 1) };
  });
  return new Map(entries.map((entry) => [entry.path, entry]));
}
