// Commits one change on the current branch, and nothing else that lies uncommitted in the working tree.

import { removeFile } from '../base/files.js';
import { type Place, repositoryOf } from '../base/locate.js';
import type { Invocation } from '../base/program.js';
import { type Change, changesBetween, readBlobs } from './diff.js';
import { type Entry, indexInfo, mergeFile, type TreeChange } from './merge-trees.js';
import { readRef } from './refs.js';
import { git, gitFields, pathInput, type RawPath, readable, tryGit } from './run.js';
import { type Shadow, scratchFileOf, shadowOf, writingToRepository } from './shadow.js';

export interface CommitRequest extends TreeChange {
  /** HEAD when the files were those of `from`. Where the two differ, that is the person's uncommitted work. */
  head: string | null;
  message: string;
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
  const { cwd } = shadow;
  const head = await currentCommit(cwd);
  const { whole, merged, leftOut } = await sortChanges(shadow, request, head);
  const paths = [...whole, ...merged.map(({ path }) => path)];
  if (paths.length === 0) return { leftOut };

  const index = scratchFileOf(shadow);
  const staging = { cwd, env: { GIT_INDEX_FILE: index } };
  try {
    await git(['read-tree', head ?? '--empty'], staging);
    await updateIndex(['--add', '--remove', '--replace', '--stdin'], pathInput(whole), staging);
    await updateIndex(['--index-info'], indexInfo(merged), staging);
    if ((await tryGit(['diff', '--cached', '--quiet'], staging)).code !== 0) {
      const commit = ['commit', '--quiet', '--cleanup=whitespace', '--file=-'];
      const { code, stdout, stderr } = await tryGit(commit, { ...staging, input: request.message });
      if (code !== 0) return { leftOut, refusal: `${stdout}\n${stderr}` };
    }
  } finally {
    removeFile(index);
  }
  await unstage(cwd, paths);
  return { leftOut };
}

/** Makes the person's index agree with HEAD for these paths. */
export async function unstage(cwd: string, paths: RawPath[]): Promise<void> {
  if (paths.length === 0) return;
  const inHead = await entriesOf(cwd, await currentCommit(cwd));
  const absent = paths.filter((path) => !inHead.has(path));
  await updateIndex(['--force-remove', '--stdin'], pathInput(absent), { cwd });
  await updateIndex(['--index-info'], indexInfo(paths.flatMap((path) => inHead.get(path) ?? [])), { cwd });
}

/** What keeps git from committing here at all, if anything. */
export async function missingIdentity(cwd: string): Promise<string | undefined> {
  const answers = await Promise.all(
    ['AUTHOR', 'COMMITTER'].map((role) => tryGit(['var', `GIT_${role}_IDENT`], { cwd })),
  );
  if (answers.every(({ code }) => code === 0)) return undefined;
  return 'Git does not know who commits. Run: git config user.name "NAME" && git config user.email ADDRESS';
}

/** This and the next run for every task, so they start no process that they can do without. */
async function currentCommit(cwd: string): Promise<string | null> {
  const repository = repositoryOf(cwd);
  return (repository && (await readRef(repository, 'HEAD'))) ?? null;
}

async function updateIndex(flags: string[], input: Buffer, options: Invocation): Promise<void> {
  if (input.length > 0) await git(['update-index', '-z', ...flags], { ...options, input });
}

/** A file goes in whole, unless the person had edited it. Then only the change's own lines do. */
async function sortChanges(shadow: Shadow, request: CommitRequest, head: string | null) {
  const changes = await changesBetween(shadow, request.from, request.to, false);
  const committedThen = await entriesOf(shadow.cwd, request.head);
  const committedNow = head === request.head ? committedThen : await entriesOf(shadow.cwd, head);
  const sorted = { whole: [] as RawPath[], merged: [] as Entry[], leftOut: [] as string[] };
  for (const change of changes) {
    const { path } = change;
    if (await wasCommitted(shadow, change, committedThen.get(path))) {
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

async function entriesOf(cwd: string, commit: string | null): Promise<Map<RawPath, Entry>> {
  const lines = commit ? await gitFields(['ls-tree', '-r', '-z', '--full-tree', commit], { cwd }) : [];
  return new Map(
    lines.map((line) => {
      const [mode = '', , blob = ''] = line.split(/[ \t]/, 3);
      const path = line.slice(line.indexOf('\t') + 1);
      return [path, { path, mode, blob }];
    }),
  );
}
