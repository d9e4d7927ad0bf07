// The git side of delivery. Nothing here forces a push or rewrites a commit.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { type Repository, repositoryOf, textOf } from '../base/locate.js';
import { addFiles } from './index-file.js';
import { type GitCall, git, gitFields, type RawPath, rawPath, readable, tryGit } from './run.js';

const MARKS = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];

export const currentBranch = (cwd: string): Promise<string> => git(['branch', '--show-current'], { cwd });

export async function switchToNew(cwd: string, branch: string): Promise<void> {
  if ((await currentBranch(cwd)) !== branch) await git(['switch', '--quiet', '--create', branch], { cwd });
}

/** Each remote with its address, both as written and after `insteadOf`. */
export async function remotesOf(cwd: string): Promise<{ remote: string; url: string }[]> {
  const written = (await tryGit(['config', '--get-regexp', '^remote\\..*\\.url$'], { cwd })).stdout.toString();
  const lines = [
    ...written.matchAll(/^remote\.(.+)\.url (.+)$/gm),
    ...(await git(['remote', '-v'], { cwd })).matchAll(/^(\S+)\t(\S+)/gm),
  ];
  const remotes = lines.map(([, remote = '', url = '']) => ({ remote, url }));
  return remotes.sort((a, b) => Number(b.remote === 'origin') - Number(a.remote === 'origin'));
}

/** The remote that `gh repo set-default` has chosen. */
export async function ghDefaultRemote(cwd: string): Promise<string | undefined> {
  const { stdout } = await tryGit(['config', '--get-regexp', '^remote\\..*\\.gh-resolved$'], { cwd });
  return /^remote\.(.+)\.gh-resolved base$/m.exec(stdout.toString())?.[1];
}

export async function remoteTip(cwd: string, remote: string, branch: string): Promise<string | undefined> {
  return (await git(['ls-remote', remote, `refs/heads/${branch}`], { cwd })).split('\t')[0] || undefined;
}

export async function fetchBranch(cwd: string, remote: string, branch: string): Promise<string> {
  const local = `refs/remotes/${remote}/${branch}`;
  await git(['fetch', '--quiet', remote, `+refs/heads/${branch}:${local}`], { cwd });
  return git(['rev-parse', local], { cwd });
}

export const contains = async (cwd: string, commit: string, ancestor: string): Promise<boolean> =>
  (await tryGit(['merge-base', '--is-ancestor', ancestor, commit], { cwd })).code === 0;

export const treeOfCommit = (cwd: string, commit: string): Promise<string> =>
  git(['rev-parse', `${commit}^{tree}`], { cwd });

export const isMerging = (cwd: string): boolean => existsSync(join(repositoryOf(cwd)?.gitDir ?? '', 'MERGE_HEAD'));

/** Stages these files of a merge as they are on disk. Returns what stands in the way, if anything does. */
export async function resolveMerge(top: string, paths: RawPath[]): Promise<string | undefined> {
  const conflicts = await unmerged(top);
  const unresolved = conflicts.filter((file) => /^<{7} /m.test(textOf(join(top, file))));
  if (unresolved.length > 0) return `Conflict markers are left in: ${unresolved.join(', ')}`;
  await addFiles([...new Set([...paths, ...conflicts.map(rawPath)])], { cwd: top });
  return undefined;
}

/** Every version of a file that the commits up to this one bring, and that no remote has. */
export async function unpushedFiles(cwd: string, commit: string): Promise<{ path: RawPath; blob: string }[]> {
  const format = [
    '-z',
    '--raw',
    '--no-abbrev',
    '--no-renames',
    '--no-show-signature',
    '--format=',
    '-c',
    '--diff-filter=d',
  ];
  const fields = await gitFields(['log', ...format, commit, '--not', '--remotes', '--'], { cwd });
  return fields.flatMap((field, at) => {
    const blob = /^\n?:+(?:\d+ )+(?:[\da-f]+ )*([\da-f]{40,}) \w+$/.exec(field)?.[1];
    return blob ? { path: fields[at + 1] as RawPath, blob } : [];
  });
}

/** Merges without committing, and returns the files in conflict. */
export async function beginMerge(cwd: string, commit: string): Promise<string[]> {
  const { code, stderr } = await tryGit(['merge', '--no-ff', '--no-commit', commit], { cwd });
  const conflicts = await unmerged(cwd);
  if (code !== 0 && conflicts.length === 0) throw new Error(`git merge failed: ${stderr}`);
  return conflicts;
}

export async function push(how: GitCall, remote: string, commit: string, branch: string): Promise<void> {
  await git(['push', '--quiet', '--no-follow-tags', remote, `${commit}:refs/heads/${branch}`], how);
}

/** Asks the remote whether it would take a new branch, and sends nothing. Throws if it would not. */
export async function tryPush(cwd: string, remote: string, branch: string): Promise<void> {
  await git(['push', '--dry-run', '--no-verify', remote, `HEAD:refs/heads/${branch}`], { cwd });
}

export const messageOfCommit = (cwd: string, commit: string): Promise<string> =>
  git(['log', '-1', '--no-show-signature', '--format=%B', commit, '--'], { cwd });

/** The files that a commit has changed since it parted from another, from the top of the repository. */
export async function changedSince(cwd: string, other: string, commit: string): Promise<string[]> {
  const start = await git(['merge-base', other, commit], { cwd });
  return (await gitFields(['diff-tree', '-r', '-z', '--name-only', start, commit], { cwd })).map(readable);
}

/** The files of a commit that lie directly in a folder, which is given from the top of the repository. */
export async function filesInFolder(cwd: string, commit: string, folder: string, names: RegExp) {
  const listed = await gitFields(['ls-tree', '-z', '--full-tree', '--name-only', commit, `${folder}/`], { cwd });
  const files: { path: string; text: string }[] = [];
  for (const path of listed.map(readable).filter((path) => names.test(path))) {
    files.push({ path, text: await git(['cat-file', '-p', `${commit}:${path}`], { cwd }) });
  }
  return files;
}

const unmerged = async (cwd: string): Promise<string[]> =>
  (await gitFields(['diff', '--name-only', '--diff-filter=U', '-z'], { cwd })).map(readable);

/** A merge, rebase or the like that git has stopped in the middle of. */
export const isUnfinished = ({ gitDir }: Repository): boolean => MARKS.some((name) => existsSync(join(gitDir, name)));

export const unfinishedMessage = ({ top }: Repository): string =>
  `Git is in the middle of a merge or rebase in ${top}. Finish or abort that first: see git status.`;

export async function ensureAtRest(repository: Repository): Promise<void> {
  if (isUnfinished(repository) || (await git(['ls-files', '--unmerged'], { cwd: repository.top })))
    throw new Refusal(unfinishedMessage(repository));
}

export interface Commit {
  id: string;
  parent: string | null;
  message: string;
}

/** Those that `to` has and `from` lacks, along first parents, oldest first. */
export async function commitsBetween(cwd: string, from: string | null, to: string): Promise<Commit[]> {
  const range = ['--ignore-missing', to, ...(from ? [`^${from}`] : []), '--'];
  const log = ['log', '-z', '--first-parent', '--reverse', '--no-show-signature', '--format=%H %P%n%B', ...range];
  return (await gitFields(log, { cwd })).map((message) => {
    const [id = '', parent] = message.slice(0, message.indexOf('\n')).split(' ');
    return { id, parent: parent || null, message };
  });
}

/** `known` is a commit that exists elsewhere, even if no remote branch has it. */
export async function hasUnpushedCommits(cwd: string, known: string | undefined): Promise<boolean> {
  const own = [
    '--ignore-missing',
    'HEAD',
    '--branches',
    'refs/stash',
    '--not',
    '--remotes',
    '--tags',
    ...(known ? [known] : []),
  ];
  return (await git(['rev-list', '--max-count=1', ...own, '--'], { cwd, env: { GIT_ALLOW_PROTOCOL: 'none' } })) !== '';
}
