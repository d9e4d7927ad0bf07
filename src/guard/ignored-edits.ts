// Finds edits to ignored files that the checks load. No snapshot holds those, so only their times can tell.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isWithin } from '../base/files.js';
import { namesIn, textOf } from '../base/locate.js';
import { sitePackagesOf } from '../checks/python.js';
import { isTestSettings } from '../checks/test-files.js';
import { readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { outsideSnapshot } from '../git/trees.js';
import type { Loop } from '../loop/loop.js';
import type { Finding } from './finding.js';

const CODE = /\.(?:[cm]?js|py|pth)$/;
const INSTALL_RECORDS = [
  '.package-lock.json',
  '.modules.yaml',
  '.yarn-integrity',
  '.yarn-state.yml',
  '.pnpm-workspace-state-v1.json',
  '.pnpm-workspace-state.json',
];
const IN_PACKAGE = 'installed code was changed by hand, which no commit holds and a clean install undoes';
const IN_SETTINGS = 'test settings were written in a file that git ignores';

export async function ignoredEdits(loop: Loop): Promise<Finding[]> {
  const shadow = shadowOf(loop);
  const since = Date.parse(loop.started_at);
  const ignored = (await outsideSnapshot(shadow)).map((path) => resolve(shadow.cwd, readable(path)));
  const settings = ignored.filter((path) => isTestSettings(basename(path)) && writtenAt(path) > since);
  // An install in a workspace writes its record at the top, and programs for every package below.
  const installs = ignored.filter((path) => wasInstalled(path, since)).map(dirname);
  const packages = ignored.flatMap((path) => {
    if (basename(path) === 'node_modules') {
      const programs = installs.some((top) => isWithin(top, path)) ? [] : writtenPrograms(path, since);
      return [...editsInNodePackages(path, since), ...programs];
    }
    return existsSync(join(path, 'pyvenv.cfg')) ? editsInPythonPackages(path, since) : [];
  });

  function findingAt(path: string, what: string): Finding {
    const file = relative(loop.folder, path).replaceAll(sep, '/');
    const content = createHash('sha256').update(textOf(path)).digest('hex').slice(0, 16);
    return { kind: 'ignored-file', key: `ignored ${file} ${content}`, file, what };
  }
  return [
    ...settings.map((path) => findingAt(path, IN_SETTINGS)),
    ...packages.map((path) => findingAt(path, IN_PACKAGE)),
  ];
}

/** An install writes a package's manifest with its code. A workspace package is a link to the project's own source. */
function editsInNodePackages(folder: string, since: number): string[] {
  const visible = namesIn(folder).filter((name) => !name.startsWith('.'));
  return visible.flatMap((name) => {
    const root = join(folder, name);
    if (name.startsWith('@')) return editsInNodePackages(root, since);
    const installedAt = writtenAt(join(root, 'package.json'));
    if (installedAt === 0 || installedAt > since) return [];
    // pnpm links files from its store, where a manifest can be older than the install.
    if (Math.floor(statSync(root).birthtimeMs) > since) return [];
    return realpathSync(root).split(sep).includes('node_modules') ? codeNewerThan(root, since) : [];
  });
}

const wasInstalled = (modules: string, since: number): boolean =>
  basename(modules) === 'node_modules' && INSTALL_RECORDS.some((name) => writtenAt(join(modules, name)) > since);

/** Package scripts find these before any other program. Some installers write files there, and not links. */
function writtenPrograms(modules: string, since: number): string[] {
  const files = entriesIn(join(modules, '.bin')).filter((entry) => entry.isFile());
  const paths = files.map(({ name }) => join(modules, '.bin', name));
  return paths.filter((path) => writtenAt(path) > since);
}

/** An install writes a package's RECORD last. */
function editsInPythonPackages(environment: string, since: number): string[] {
  return sitePackagesOf(environment).flatMap((folder) => {
    const records = namesIn(folder).filter((name) => name.endsWith('.dist-info'));
    const installs = records.map((name) => writtenAt(join(folder, name, 'RECORD')));
    return installs.length > 0 ? codeNewerThan(folder, Math.max(since, ...installs)) : [];
  });
}

/** Folders that begin with a dot hold caches, and a package's own packages are installed at times of their own. */
function codeNewerThan(folder: string, time: number): string[] {
  return entriesIn(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return CODE.test(entry.name) && writtenAt(path) > time ? [path] : [];
    if (entry.name === 'node_modules') return editsInNodePackages(path, time);
    return entry.name.startsWith('.') ? [] : codeNewerThan(path, time);
  });
}

function entriesIn(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Zero for what is missing or cannot be read. */
function writtenAt(path: string): number {
  try {
    return Math.floor(statSync(path).mtimeMs);
  } catch {
    return 0;
  }
}
