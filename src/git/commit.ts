// Commits one change on the current branch, and nothing else that lies uncommitted in the working tree.

import { Refusal } from '../base/errors.js';
import type { Place } from '../base/locate.js';
import { inert, oneLine } from '../base/text.js';
import { treeOfCommit } from './branch.js';
import { commitFiles, type Running } from './commit-files.js';
import { type Change, changesBetween, readBlobs } from './diff.js';
import type { Entry } from './index-file.js';
import { applyChange, type Merged, mergeFile, type TreeChange } from './merge-trees.js';
import { followCommits, type IsAgents } from './persons-index.js';
import { headOf } from './refs.js';
import { fieldsOf, git, type RawPath, readable, tryGit } from './run.js';
import { type Shadow, shadowOf, writingToRepository } from './shadow.js';
import { entriesOf } from './trees.js';

export interface CommitRequest extends TreeChange {
  /** HEAD when the files were those of `from`. Where the two differ, that is the person's uncommitted work. */
  head: string | null;
  message: string;
  /** The only files that can hold work of the person's. By default any can. */
  shared?: RawPath[];
  /** Says which of the files that no commit holds yet must stay out. */
  staysOut(path: RawPath): Promise<boolean>;
  isAgents: IsAgents;
  running: Running;
}

export interface Committed {
  /** Files in which the change cannot be told from the person's own uncommitted work. */
  leftOut: string[];
  /** What git or one of the repository's hooks said against the commit. */
  refusal?: string;
}

/** The working tree must be as in `to`. Run again after a kill, it finds nothing left to commit. */
export async function commitChange(place: Place, request: CommitRequest): Promise<Committed> {
  const shadow = shadowOf(place);
  const head = await headOf(shadow.cwd);
  const { leftOut, ...files } = await sortChanges(shadow, request, head);
  const refusal = await commitFiles(place, files, request.message, request.running);
  const followed = request.running.amends ? head : request.head;
  await followCommits(shadow, followed, await headOf(shadow.cwd), request.isAgents);
  return { leftOut, refusal };
}

export async function ensureIdentity(cwd: string): Promise<void> {
  const problem = await missingIdentity(cwd);
  if (problem) throw new Refusal(problem);
}

/** Signs a commit that no branch holds, so that a locked key shows while the person is still there. */
export async function ensureCanSign(cwd: string): Promise<void> {
  if (!(await signsCommits(cwd))) return;
  const tree = await git(['mktree'], { cwd, input: '' });
  const { code, stderr } = await tryGit(['commit-tree', '-S', tree], { cwd, input: 'A trial of the signing key' });
  if (code !== 0)
    throw new Refusal(`Git cannot sign a commit: ${oneLine(inert(stderr), 300)} Unlock or mend the signing key.`);
}

/** A bot's are no guide to how people write them, nor is the number that GitHub adds when it merges. */
export async function recentSubjects(cwd: string): Promise<string[]> {
  const { stdout } = await tryGit(['log', '-30', '--no-merges', '--no-show-signature', '--format=%an%x09%s'], { cwd });
  const commits = String(stdout)
    .split('\n')
    .filter((line) => line && !line.includes('[bot]\t'));
  return commits.slice(0, 5).map((line) => line.slice(line.indexOf('\t') + 1).replace(/ \(#\d+\)$/, ''));
}

const signsCommits = async (cwd: string): Promise<boolean> =>
  (await git(['config', '--bool', '--default=false', 'commit.gpgSign'], { cwd })) === 'true';

/** What keeps git from committing here at all, if anything. */
export async function missingIdentity(cwd: string): Promise<string | undefined> {
  const answers = await Promise.all(
    ['AUTHOR', 'COMMITTER'].map((role) => tryGit(['var', `GIT_${role}_IDENT`], { cwd })),
  );
  if (answers.every(({ code }) => code === 0)) return undefined;
  return 'Git does not know who commits. Run: git config user.name "NAME" && git config user.email ADDRESS';
}

/** A file goes in whole, unless the person had edited it. Then only the change's own lines do. */
async function sortChanges(shadow: Shadow, request: CommitRequest, head: string | null) {
  const changes = await changesBetween(shadow, request.from, request.to, false);
  const committedThen = await entriesOf({ cwd: shadow.cwd }, request.head);
  const committedNow = head === request.head ? committedThen : await entriesOf({ cwd: shadow.cwd }, head);
  const sorted = { whole: [] as RawPath[], merged: [] as Entry[], leftOut: [] as string[] };
  for (const change of changes) {
    const { path } = change;
    if (!committedNow.has(path) && (await request.staysOut(path))) continue;
    const isShared = request.shared?.includes(path) ?? true;
    if (!isShared || (await wasCommitted(shadow, change, committedThen.get(path)))) {
      sorted.whole.push(path);
      continue;
    }
    const current = committedNow.get(path);
    const merged =
      current && (await mergeFile(writingToRepository(shadow), await asCommitted(shadow, change), current));
    if (merged) sorted.merged.push(merged);
    else if (current || change.status !== 'D') sorted.leftOut.push(readable(path));
  }
  return sorted;
}

async function wasCommitted(shadow: Shadow, change: Change, committed: Entry | undefined): Promise<boolean> {
  if (!committed || change.status === 'A') return !committed && change.status === 'A';
  return committed.blob === change.oldBlob || committed.blob === (await filtered(shadow, change.path, change.oldBlob));
}

async function asCommitted(shadow: Shadow, change: Change): Promise<Change> {
  const [oldBlob, blob] = await Promise.all(
    [change.oldBlob, change.blob].map((id) => filtered(shadow, change.path, id)),
  );
  return { ...change, oldBlob: oldBlob as string, blob: blob as string };
}

/** A snapshot holds a file's very bytes. A commit holds them after the repository's filters, as for line ends. */
async function filtered(shadow: Shadow, path: RawPath, blob: string): Promise<string> {
  if (/^0+$/.test(blob)) return blob;
  const input = (await readBlobs(shadow, [blob])).get(blob);
  return git(['hash-object', '-w', '--stdin', `--path=${readable(path)}`], { cwd: shadow.cwd, input });
}

/** Makes commits out of trees. No file, index or branch is touched. */
export async function newCommit(cwd: string, tree: string, parents: string[], message: string): Promise<string> {
  // Unlike `git commit`, this command does not look at the setting itself.
  const signs = await signsCommits(cwd);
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
