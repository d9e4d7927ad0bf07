// Git records only whether a file can be run. The manifest has the rest, so that a private file stays private.
import type { Stats } from 'node:fs';
import { platform } from '../base/platform.js';
import type { Manifest } from './manifest.js';
import { parentsOf, statOf } from './paths.js';
import type { RawPath } from './run.js';

/** Git compares file times in whole seconds, or in two on some disks, so it misses a chmod that follows a change closely. */
const RECENT_MS = 2000;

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
