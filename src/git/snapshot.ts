// One snapshot of the files serves the stall check, the guards, the review cache and the checkpoints.
import { existsSync, lstatSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { removeFile } from '../base/files.js';
import { type Repository, textOf } from '../base/locate.js';
import { git, gitFields, headOf, onDisk, pathInput, type RawPath, readable, uncommittedIn } from './run.js';
import type { Shadow } from './shadow.js';

export interface Scan {
  tree: string;
  head: string | null;
  skipped: string[];
  /** Marks of what the tree cannot hold: large files and nested repositories. */
  marks: string[];
}

const LARGE = 10 * 2 ** 20;
/** A folder with no repository may be anything, such as a whole home folder. */
const MOST_LOOSE = { files: 20_000, bytes: 500 * 2 ** 20, ms: 10_000 };

/**
 * A thorough scan also catches up with files that have become ignored, or are tracked in spite of being ignored.
 */
export async function scan(shadow: Shadow, thorough: boolean): Promise<Scan> {
  const { cwd, repository, env } = shadow;
  const [fresh, touched] = await Promise.all([
    gitFields(['ls-files', '-z', '--others', ...ignoreRules(shadow)], {
      ...shadow,
      ...(!repository && { timeout: MOST_LOOSE.ms }),
    }),
    gitFields(['diff-files', '-z', '--name-status', '--no-renames'], shadow),
  ]);
  const changed = new Set(fresh.filter((path) => !path.endsWith('/')));
  const gone: RawPath[] = [];
  for (let at = 0; at < touched.length; at += 2) {
    if (touched[at] === 'D') gone.push(touched[at + 1] as string);
    else changed.add(touched[at + 1] as string);
  }
  if (thorough || [...changed, ...gone].some((path) => path.endsWith('.gitignore')))
    await followIgnores(shadow, changed, gone);

  const stats = new Map([...changed].map((path) => [path, statOf(cwd, path)]));
  const skipped = await tooLarge(shadow, stats);
  const kept = [...changed].filter((path) => stats.get(path)?.isDirectory() === false && !skipped.includes(path));
  const bytes = kept.reduce((sum, path) => sum + (stats.get(path)?.size ?? 0), 0);
  if (!repository && (kept.length > MOST_LOOSE.files || bytes > MOST_LOOSE.bytes)) {
    throw new Error('outside a git repository it follows at most 20,000 files and 500 MB');
  }

  // Only this loop's driver writes the index, so a lock on it was left by one that was killed.
  removeFile(`${env.GIT_INDEX_FILE}.lock`);
  const update = (paths: RawPath[], ...flags: string[]) =>
    paths.length > 0 && git(['update-index', ...flags, '-z', '--stdin'], { ...shadow, input: pathInput(paths) });
  await update([...gone, ...skipped], '--force-remove');
  await update(kept, '--add', '--remove', '--replace');
  const head = repository ? (looseHead(repository) ?? (await headOf(cwd))) : null;

  const nested = fresh.filter((path) => path.endsWith('/')).map((path) => markNested(join(cwd, readable(path))));
  const marks = [...skipped.map((path) => markOf(cwd, path)), ...(await Promise.all(nested))];
  return { tree: await git(['write-tree', '--missing-ok'], shadow), head, skipped: skipped.map(readable), marks };
}

/** HEAD without starting git, unless its branch is packed, unborn or kept in a reftable. */
function looseHead({ gitDir, commonDir }: Repository): string | undefined {
  const head = textOf(join(gitDir, 'HEAD')).trim();
  const branch = /^ref: (refs\/heads\/[^.].*)/.exec(head)?.[1];
  return /^[\da-f]{40,64}$/.exec(branch ? textOf(join(commonDir, branch)).trim() : head)?.[0];
}

function ignoreRules({ repository }: Shadow): string[] {
  const exclude = repository && join(repository.commonDir, 'info', 'exclude');
  return ['--exclude-standard', ...(exclude && existsSync(exclude) ? [`--exclude-from=${exclude}`] : [])];
}

async function followIgnores(shadow: Shadow, changed: Set<RawPath>, gone: RawPath[]): Promise<void> {
  const listIgnored = ['ls-files', '-z', '--cached', '--ignored'];
  const [held, tracked] = await Promise.all([
    gitFields([...listIgnored, ...ignoreRules(shadow)], shadow),
    shadow.repository ? gitFields([...listIgnored, '--exclude-standard'], { cwd: shadow.cwd }) : [],
  ]);
  const wanted = new Set(tracked.filter((path) => !path.includes('.claude/ralph')));
  for (const path of held.filter((each) => !wanted.has(each))) {
    changed.delete(path);
    gone.push(path);
  }
  for (const path of wanted) changed.add(path);
}

/** Large files are left out unless the repository holds them already, which it does not for those in Git LFS. */
async function tooLarge({ cwd, repository }: Shadow, stats: Map<RawPath, Stats | undefined>): Promise<RawPath[]> {
  const large = [...stats].filter(([, stat]) => (stat?.size ?? 0) > LARGE).map(([path]) => path);
  if (large.length === 0 || !repository) return large;
  const held = new Set(await gitFields(['ls-files', '-z', '--', ':(exclude,attr:filter=lfs)', '.'], { cwd }));
  return large.filter((path) => !held.has(path));
}

async function markNested(cwd: string): Promise<string> {
  const changed = uncommittedIn(cwd).catch(() => []);
  return [await headOf(cwd), ...(await changed).map((path) => markOf(cwd, path))].join('\n');
}

function markOf(top: string, path: RawPath): string {
  const stat = statOf(top, path);
  return `${path} ${stat?.size} ${stat?.mtimeMs}`;
}

export function statOf(top: string, path: RawPath): Stats | undefined {
  try {
    return lstatSync(onDisk(top, path));
  } catch {
    return undefined;
  }
}
