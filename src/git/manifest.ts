// What a git tree cannot say about the files: which were there but left out, and who could read the others.
// The index has a manifest that each scan brings up to date, and each scanned tree keeps the one of its time.
import { existsSync, linkSync, mkdirSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeAtomically } from '../base/files.js';
import { textOf } from '../base/locate.js';
import { platform } from '../base/platform.js';
import { parentsOf, statOf } from './paths.js';
import type { RawPath } from './run.js';
import type { Shadow } from './shadow.js';

export type Omission = 'large' | 'unreadable' | 'special' | 'repository';

export interface Manifest {
  /** Here and in `ignored`, a folder ends in a slash. */
  leftOut: [RawPath, Omission][];
  /** As of the last thorough scan, since listing them takes one more git process. */
  ignored: RawPath[];
  /** Held because git tracks them, though a rule ignores them. As of the last thorough scan too. */
  forced: RawPath[];
  /** The repository's info/exclude. */
  excludes: string;
  umask: number;
  /** The permissions of each file and folder that has others than the umask gives. */
  modes: [RawPath, number][];
  /** Files that had only just changed, whose permissions the next scan reads again. */
  recent: RawPath[];
}

export interface TreeManifest extends Manifest {
  /** Whether `ignored` was listed when this very tree was scanned. */
  exact: boolean;
}

/** Git compares file times in whole seconds, or in two on some disks, so it misses a chmod that follows a change closely. */
const RECENT_MS = 2000;

export const indexManifestOf = ({ env }: Shadow): string => `${env.GIT_INDEX_FILE}.json`;

export const blankManifest = (): Manifest => ({
  leftOut: [],
  ignored: [],
  forced: [],
  excludes: '',
  umask: process.umask(),
  modes: [],
  recent: [],
});

export function readIndexManifest(shadow: Shadow): Manifest | undefined {
  try {
    return { ...blankManifest(), ...JSON.parse(textOf(indexManifestOf(shadow))) };
  } catch {
    // It is missing or damaged, and the next scan makes it anew.
    return undefined;
  }
}

export function writeIndexManifest(shadow: Shadow, manifest: Manifest): void {
  const text = JSON.stringify(manifest);
  if (text !== textOf(indexManifestOf(shadow))) writeAtomically(indexManifestOf(shadow), text);
}

/** The tree of a commit, or one that an earlier release made, has a blank one. */
export function manifestOf(shadow: Shadow, tree: string): TreeManifest {
  const text = textOf(fileOf(shadow, tree));
  return { ...blankManifest(), exact: false, ...(text && JSON.parse(text)) };
}

/** Two scans can give one tree, and then it keeps the more careful reading of the two. */
export function keepManifest(shadow: Shadow, tree: string, manifest: TreeManifest): void {
  const file = fileOf(shadow, tree);
  const isNew = !existsSync(file);
  if (isNew && !manifest.exact && link(indexManifestOf(shadow), file)) return;
  const earlier = isNew ? undefined : manifestOf(shadow, tree);
  const next = earlier ? merge(earlier, manifest) : manifest;
  if (JSON.stringify(next) !== JSON.stringify(earlier)) writeAtomically(file, JSON.stringify(next));
}

/** A tree that is put together from others has what their manifests say, so that a restore to it is as careful. */
export function inheritManifest(shadow: Shadow, tree: string, sources: string[]): void {
  const scanned = sources.filter((source) => existsSync(fileOf(shadow, source)));
  if (scanned.length === 0 || existsSync(fileOf(shadow, tree))) return;
  const inherited = scanned.map((source) => manifestOf(shadow, source)).reduce(merge);
  writeAtomically(fileOf(shadow, tree), JSON.stringify({ ...inherited, exact: false }));
}

function merge(earlier: TreeManifest, later: TreeManifest): TreeManifest {
  const modes = new Map(earlier.modes);
  for (const [path, mode] of later.modes) modes.set(path, mode & (modes.get(path) ?? mode));
  return {
    leftOut: [...new Map([...earlier.leftOut, ...later.leftOut])],
    ignored: [...new Set([...earlier.ignored, ...later.ignored])],
    forced: [...new Set([...earlier.forced, ...later.forced])],
    excludes: earlier.excludes,
    umask: earlier.umask | later.umask,
    modes: [...modes],
    recent: later.recent,
    exact: earlier.exact && later.exact,
  };
}

/** The manifest seldom changes, so most trees share one file. Not every disk has hard links. */
function link(existing: string, file: string): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    linkSync(existing, file);
    return true;
  } catch {
    return false;
  }
}

const fileOf = ({ env }: Shadow, tree: string): string => join(env.GIT_DIR, 'manifests', encodeURIComponent(tree));

/** Brings a manifest's modes up to date for the files that have changed or gone, and for their folders. */
export function updatedModes(
  top: string,
  manifest: Manifest,
  changed: Map<RawPath, Stats | undefined>,
  scanStart: number,
): Pick<Manifest, 'modes' | 'recent'> {
  if (!platform.hasFileModes) return { modes: [], recent: [] };
  const withStat = (path: RawPath) => [path, statOf(top, path)] as const;
  const files = new Map([...manifest.recent.map(withStat), ...changed]);
  const folders = [...new Set([...files.keys()].flatMap(parentsOf))];
  const modes = new Map(manifest.modes);
  for (const [path, stat] of [...files, ...folders.map(withStat)]) {
    const hasMode = stat?.isFile() || stat?.isDirectory();
    if (stat && hasMode && (stat.mode & 0o777) !== usualMode(manifest, (stat.mode & 0o100) !== 0))
      modes.set(path, stat.mode & 0o777);
    else modes.delete(path);
  }
  const recent = [...files].filter(([, stat]) => stat && stat.ctimeMs > scanStart - RECENT_MS).map(([path]) => path);
  return { modes: [...modes], recent };
}

/** The permissions that each path had. `runs` is true for a program or a folder. */
export function modesIn(manifest: Manifest): (path: RawPath, runs: boolean) => number {
  const modes = new Map(manifest.modes);
  return (path, runs) => modes.get(path) ?? usualMode(manifest, runs);
}

const usualMode = ({ umask }: Manifest, runs: boolean): number => (runs ? 0o777 : 0o666) & ~umask;
