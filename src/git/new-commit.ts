// Makes commits out of trees. No file, index or branch is touched.
import { treeOfCommit } from './branch.js';
import { applyChange, type Merged } from './merge-trees.js';
import { fieldsOf, git, tryGit } from './run.js';
import { type Shadow, writingToRepository } from './shadow.js';

export async function newCommit(cwd: string, tree: string, parents: string[], message: string): Promise<string> {
  // Unlike `git commit`, this command does not look at the setting itself.
  const signs = (await git(['config', '--bool', '--default=false', 'commit.gpgSign'], { cwd })) === 'true';
  const flags = [...(signs ? ['-S'] : []), ...parents.flatMap((parent) => ['-p', parent])];
  return git(['commit-tree', ...flags, tree], { cwd, input: message });
}

/** The files that a merge of two commits would give. */
export async function mergeCommits(shadow: Shadow, ours: string, theirs: string): Promise<Merged> {
  const { cwd } = shadow;
  const merge = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
  const [tree, ...conflicts] = fieldsOf((await tryGit(merge, { cwd })).stdout);
  if (tree) return { tree, conflicts };
  // Git before 2.38 cannot do that. Ralph's own merge differs in that it follows no renames.
  const base = await git(['merge-base', ours, theirs], { cwd });
  return applyChange(writingToRepository(shadow), { from: base, to: theirs }, await treeOfCommit(cwd, ours));
}
