// Asks git how the files differ from the loop's index.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryOf } from '../base/locate.js';
import { isIgnoreFile } from './paths.js';
import { headOf } from './refs.js';
import { fieldsOf, gitFields, gitOutput, type RawPath, rawPath } from './run.js';
import type { Shadow } from './shadow.js';

export interface ChangedFiles {
  changed: Set<RawPath>;
  deleted: Set<RawPath>;
  /** In the index, but ignored by now. */
  nowIgnored: RawPath[];
  /** Tracked in spite of being ignored. Only a thorough look finds these. */
  forced?: RawPath[];
  /** These two hold folders, which end in a slash. */
  repositories: RawPath[];
  unreadable: RawPath[];
  /** Whether the ignore rules were applied to the index afresh. */
  thorough: boolean;
}

/** A folder with no repository may be anything, such as a whole home folder. */
const LONGEST_LOOSE_MS = 10_000;

export async function changedFiles(shadow: Shadow, thorough: boolean): Promise<ChangedFiles> {
  const [listing, touched] = await Promise.all([
    gitOutput(['ls-files', '-z', '--others', ...ignoreRules(shadow)], {
      ...shadow,
      // Only a warning tells of a folder that git cannot open, so it must be in English.
      env: { ...shadow.env, LC_ALL: 'C' },
      ...(!shadow.repository && { timeout: LONGEST_LOOSE_MS }),
    }),
    gitFields(['diff-files', '-z', '--name-status', '--no-renames'], shadow),
  ]);
  const fresh = fieldsOf(listing.stdout);
  const changed = new Set(fresh.filter((path) => !path.endsWith('/')));
  const deleted = new Set<RawPath>();
  for (let at = 0; at < touched.length; at += 2)
    (touched[at] === 'D' ? deleted : changed).add(touched[at + 1] as string);

  const warnings = [...listing.stderr.matchAll(/could not open directory '(.+\/)': /g)];
  const files: ChangedFiles = {
    changed,
    deleted,
    nowIgnored: [],
    repositories: fresh.filter((path) => path.endsWith('/')),
    unreadable: warnings.map(([, folder = '']) => rawPath(folder)),
    thorough: thorough || [...changed, ...deleted].some(isIgnoreFile),
  };
  if (files.thorough) await followIgnores(shadow, files);
  return files;
}

/** A folder that is ignored as a whole stands for its files. The index must be up to date. */
export async function ignoredFiles(shadow: Shadow): Promise<RawPath[]> {
  const listed = await gitFields(
    ['ls-files', '-z', '--others', '--ignored', '--directory', ...ignoreRules(shadow)],
    shadow,
  );
  // Git also lists a folder that merely holds nothing else, right before its files.
  return listed.filter((path, at) => !(path.endsWith('/') && listed[at + 1]?.startsWith(path)));
}

export const excludeFileOf = ({ repository }: Shadow): string | undefined =>
  repository && join(repository.commonDir, 'info', 'exclude');

function ignoreRules(shadow: Shadow): string[] {
  const exclude = excludeFileOf(shadow);
  return ['--exclude-standard', ...(exclude && existsSync(exclude) ? [`--exclude-from=${exclude}`] : [])];
}

/** Catches up with files that have become ignored, or are tracked in spite of being ignored. */
async function followIgnores(shadow: Shadow, files: ChangedFiles): Promise<void> {
  const listIgnored = ['ls-files', '-z', '--cached', '--ignored'];
  const [held, tracked] = await Promise.all([
    gitFields([...listIgnored, ...ignoreRules(shadow)], shadow),
    shadow.repository ? gitFields([...listIgnored, '--exclude-standard'], { cwd: shadow.cwd }) : [],
  ]);
  const wanted = new Set(tracked.filter((path) => !path.includes('.claude/ralph')));
  files.forced = [...wanted];
  files.nowIgnored = held.filter((path) => !wanted.has(path));
  for (const path of files.nowIgnored) files.changed.delete(path);
  for (const path of wanted) files.changed.add(path);
}

/** What is uncommitted in a repository inside the project. Its config may be the agent's, and can name commands, so git reads ours. */
export async function changedInNested(shadow: Shadow, top: string): Promise<RawPath[]> {
  const nested = repositoryOf(top);
  if (nested?.top !== top) return [];
  const objects = JSON.stringify(join(nested.commonDir, 'objects'));
  const env = {
    ...shadow.env,
    GIT_WORK_TREE: top,
    GIT_INDEX_FILE: join(nested.gitDir, 'index'),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: objects,
  };
  const head = await headOf(top);
  const [edited, staged] = await Promise.all([
    gitFields(['ls-files', '-z', '--modified', '--others', '--exclude-standard'], { cwd: top, env }),
    gitFields(head ? ['diff-index', '-z', '--cached', '--name-only', head] : ['ls-files', '-z'], { cwd: top, env }),
  ]);
  return [...new Set([...edited, ...staged])];
}
