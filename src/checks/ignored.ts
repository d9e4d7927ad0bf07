// Brings into a copy what snapshots do not hold. Installed packages are linked. All else is copied, since a check may
// write to it, and a build of old source must never land in the project.
import * as fs from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';

export interface Brought {
  linked: string[];
  leftOut: string[];
}

const MOST = { bytes: 300 * 2 ** 20, files: 20_000 };
const PACKAGES = /^(?:vendor|Pods|bower_components|\.yarn|\.bundle|__pypackages__)$/;
const NOT_NEEDED = /^(?:\.git|\.claude|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.cache|\.vite.*|\.turbo|\.tox|\.nox)$/;

export function bringIgnored(paths: string[], project: string, copy: string): Brought {
  const brought: Brought = { linked: [], leftOut: [] };
  const inCopy = (file: string) => join(copy, relative(project, file));
  let room = { ...MOST };

  function copyLink(file: string): void {
    const target = resolve(dirname(file), fs.readlinkSync(file));
    const isInside = !relative(project, target).startsWith('..');
    fs.symlinkSync(isInside ? inCopy(target) : target, inCopy(file), 'junction');
  }

  /** Each package gets a link of its own, so that those of a workspace lead to the copy's source. */
  function linkPackages(folder: string): void {
    fs.mkdirSync(inCopy(folder), { recursive: true });
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const file = join(folder, entry.name);
      if (NOT_NEEDED.test(entry.name) || exists(inCopy(file))) continue;
      if (entry.isSymbolicLink()) copyLink(file);
      else if (!entry.isDirectory()) fs.copyFileSync(file, inCopy(file));
      else if (entry.name.startsWith('@')) linkPackages(file);
      else fs.symlinkSync(file, inCopy(file), 'junction');
    }
  }

  /** Adds to `files` what must be copied, and stops once there is no room. */
  function gather(file: string, files: [string, fs.Stats][]): void {
    const stat = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stat || NOT_NEEDED.test(basename(file)) || room.bytes < 0 || room.files < 0) return;
    if (!stat.isDirectory() && exists(inCopy(file))) return;
    fs.mkdirSync(dirname(inCopy(file)), { recursive: true });
    if (stat.isSymbolicLink()) copyLink(file);
    else if (stat.isFile()) {
      files.push([file, stat]);
      room = { bytes: room.bytes - stat.size, files: room.files - 1 };
    } else if (stat.isDirectory()) gatherFolder(file, files);
  }

  function gatherFolder(folder: string, files: [string, fs.Stats][]): void {
    if (basename(folder) === 'node_modules') linkPackages(folder);
    else if (holdsPackages(folder) && !exists(inCopy(folder))) {
      fs.symlinkSync(folder, inCopy(folder), 'junction');
      brought.linked.push(folder);
    } else {
      fs.mkdirSync(inCopy(folder), { recursive: true });
      for (const name of fs.readdirSync(folder)) gather(join(folder, name), files);
    }
  }

  for (const path of paths.filter((each) => !/(?:^|\/)\.claude\//.test(each))) {
    const [roomBefore, files] = [room, [] as [string, fs.Stats][]];
    try {
      gather(resolve(project, path), files);
      if (room.bytes < 0 || room.files < 0) throw new RangeError('There is no room.');
      for (const [file, { atime, mtime }] of files) {
        fs.copyFileSync(file, inCopy(file), fs.constants.COPYFILE_FICLONE);
        // Build tools must see that the output is older than the source.
        fs.utimesSync(inCopy(file), atime, mtime);
      }
    } catch {
      // What is too large or cannot be read is most often a cache, which the check can do without.
      brought.leftOut.push(path);
      room = roomBefore;
    }
  }
  return brought;
}

const exists = (file: string): boolean => fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;

const holdsPackages = (folder: string): boolean =>
  PACKAGES.test(basename(folder)) || ['pyvenv.cfg', 'conda-meta'].some((mark) => exists(join(folder, mark)));
