// A temporary copy of the project with other content, so that a check can run on it while the person's files stay as
// they are. It shares nothing that a check writes to: it has its own packages, build output and caches.

import * as fs from 'node:fs';
import { existsSync, lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isWithin } from '../base/files.js';
import { readable } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { checkOut, linkRepository, outsideSnapshot, pathsIn } from '../git/trees.js';
import type { Loop } from '../loop/loop.js';
import { type Policy, policyOfCopy } from '../sandbox/policy.js';
import { buildCachesOfCopy } from './build-caches.js';
import { bringPackages, holdsPackages } from './packages.js';
import { editablePaths, environmentsOfCopy } from './python.js';
import {
  type Move,
  mayNamePaths,
  type Relocate,
  relocatedTarget,
  relocatedText,
  relocatedVariables,
  relocatePlugAndPlay,
  relocator,
} from './relocate.js';
import { type Site, siteOf } from './site.js';
import { Temporary } from './temporary.js';

export interface Content {
  tree: string;
  head: string | null;
}

/** Unless the work `isSecret`, the packages and the build cache that it leaves are kept for the next copy. */
export async function inCopy<T>(
  loop: Loop,
  content: Content,
  work: (site: Site) => Promise<T>,
  { isSecret = false } = {},
): Promise<T> {
  const temporary = new Temporary(loop.id);
  try {
    return await work(await makeCopy(loop, content, temporary));
  } finally {
    if (!isSecret) temporary.keepSpares();
    await temporary.remove();
  }
}

async function makeCopy(loop: Loop, { tree, head }: Content, temporary: Temporary): Promise<Site> {
  const shadow = shadowOf(loop);
  const project = { from: shadow.cwd, to: join(temporary.folder, basename(shadow.cwd) || 'project') };
  const folder = join(project.to, relative(project.from, loop.folder));
  const ofLoop = siteOf(loop).env;
  const inherited = { ...process.env, ...ofLoop };
  const { files, ignored } = await filesOf(shadow, tree);

  const caches = buildCachesOfCopy(loop, { project, files, env: inherited }, temporary);
  const python = await environmentsOfCopy({ project, files, env: inherited }, temporary.folder);
  const outside = [...python.moves, ...packagesAbove(project.from, temporary.folder)];
  const linked = linkedPackages([project.from, loop.folder], project);
  const linkTargets = linked.map(({ from, to }) => ({ from: realpathSync(from), to }));
  const relocate = relocator([project, ...outside, ...linkTargets, ...caches.moves]);

  mkdirSync(folder, { recursive: true });
  await checkOut(shadow, tree, project.to);
  await linkRepository(shadow, head, project.to);
  const { leftOut, packages } = bringIgnored(ignored, project, relocate);
  const installed = new Map([...packages, ...linked, ...outside].map((move) => [move.to, move]));
  for (const move of installed.values()) {
    if (!(await bringPackages(move, relocate, temporary))) leftOut.push(relative(project.from, move.from));
  }
  relocatePlugAndPlay([...files, ...ignored], project);

  const env = { ...ofLoop, ...relocatedVariables(inherited, relocate), ...caches.env, ...python.env };
  const environments = [...installed.values()].map(({ from }) => from);
  const policy = policyOfCopy(loop, temporary.folder);
  return {
    folder,
    // Where the copy needs another value than the sandbox sets, the copy's wins.
    policy: policy && {
      ...policy,
      env: {
        ...Object.fromEntries(Object.entries(policy.env).map(([name, value]) => [name, relocate(value)])),
        ...python.env,
      } as Policy['env'],
    },
    relocate,
    leftOut,
    env: { ...env, ...editablePaths(environments, relocate, env.PYTHONPATH) },
  };
}

/** Both as absolute paths in the project. */
async function filesOf(shadow: Shadow, tree: string): Promise<{ files: string[]; ignored: string[] }> {
  const [files, ignored] = await Promise.all([pathsIn(shadow, tree), outsideSnapshot(shadow)]);
  const absolute = (path: string) => resolve(shadow.cwd, readable(path));
  return { files: files.map(absolute), ignored: ignored.map(absolute) };
}

/** A worktree inside its repository finds its packages in a folder further up. */
function packagesAbove(top: string, holder: string): Move[] {
  for (let folder = dirname(top); folder !== dirname(folder); folder = dirname(folder)) {
    const from = join(folder, 'node_modules');
    if (existsSync(from)) return [{ from, to: join(holder, 'node_modules') }];
  }
  return [];
}

/** A worktree often gets its packages as a link. The pattern `node_modules/` ignores no link, so a snapshot may hold it. */
function linkedPackages(folders: string[], project: Move): Move[] {
  const candidates = folders.flatMap((folder) => ['node_modules', '.venv', 'venv'].map((name) => join(folder, name)));
  return candidates
    .filter((path) => existsSync(path) && lstatSync(path).isSymbolicLink() && holdsPackages(path))
    .map((from) => ({ from, to: join(project.to, relative(project.from, from)) }));
}

// Brings into a copy what snapshots do not hold. It is copied, since a check may write to it, and a build of old source
// must never land in the project.

export interface Brought {
  /** Folders of installed packages, which are still to be brought. */
  packages: Move[];
  leftOut: string[];
}

type Found = [path: string, stat: fs.Stats];

const MOST = { bytes: 300 * 2 ** 20, files: 20_000 };
const BUILD_OUTPUT = /^(?:target|build|dist|out)$/;
const NOT_NEEDED = /^(?:\.git|\.claude|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.cache|\.vite.*|\.turbo|\.tox|\.nox)$/;

function bringIgnored(paths: string[], project: Move, relocate: Relocate): Brought {
  const brought: Brought = { packages: [], leftOut: [] };
  const inCopy = (file: string) => join(project.to, relative(project.from, file));
  const leadsOut = (path: string) => fs.existsSync(path) && !isWithin(project.from, fs.realpathSync(path));
  let room = { ...MOST };

  /** Adds to `found` what must be copied, and throws once there is no room. */
  function gather(path: string, stat: fs.Stats | undefined, found: Found[]): void {
    if (!stat || NOT_NEEDED.test(basename(path))) return;
    if (!stat.isDirectory()) {
      if (statOf(inCopy(path))) return;
      found.push([path, stat]);
      room = { bytes: room.bytes - stat.size, files: room.files - 1 };
      if (room.bytes < 0 || room.files < 0) throw new RangeError('There is no room.');
    } else if (holdsPackages(path) && !statOf(inCopy(path))) {
      brought.packages.push({ from: path, to: inCopy(path) });
    } else {
      found.push([path, stat]);
      for (const name of fs.readdirSync(path)) gather(join(path, name), statOf(join(path, name)), found);
    }
  }

  function copy([path, stat]: Found): void {
    const to = inCopy(path);
    fs.mkdirSync(stat.isDirectory() ? to : dirname(to), { recursive: true });
    if (stat.isSymbolicLink()) fs.symlinkSync(relocatedTarget(path, relocate), to, 'junction');
    if (!stat.isFile()) return;
    const text = mayNamePaths(path, stat.size) ? relocatedText(path, relocate) : undefined;
    if (text === undefined) fs.copyFileSync(path, to, fs.constants.COPYFILE_FICLONE);
    else fs.writeFileSync(to, text, { mode: stat.mode });
    // Build tools must see that the output is older than the source.
    fs.utimesSync(to, stat.atime, stat.mtime);
  }

  for (const path of paths.filter((each) => !relative(project.from, each).split(sep).includes('.claude'))) {
    const [roomBefore, found] = [room, [] as Found[]];
    try {
      // A link out of the project, as of `build` to another disk, would let a check write to what the project uses.
      gather(path, leadsOut(path) ? fs.statSync(path) : statOf(path), found);
      found.forEach(copy);
    } catch {
      // What is too large or cannot be read is most often a cache, which the check can do without.
      brought.leftOut.push(relative(project.from, path));
      room = roomBefore;
      const isLinkedData = leadsOut(path) && !BUILD_OUTPUT.test(basename(path)) && !statOf(inCopy(path));
      if (isLinkedData) copy([path, fs.lstatSync(path)]);
    }
  }
  return brought;
}

const statOf = (path: string) => fs.lstatSync(path, { throwIfNoEntry: false });
