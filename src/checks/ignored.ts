// Brings into a copy what snapshots do not hold. It is copied, since a check may write to it, and a build of old source
// must never land in the project.
import * as fs from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isWithin } from '../base/files.js';
import { holdsPackages } from './packages.js';
import { type Move, mayNamePaths, type Relocate, relocatedTarget, relocatedText } from './relocate.js';

export interface Brought {
  /** Folders of installed packages, which are still to be brought. */
  packages: Move[];
  leftOut: string[];
}

type Found = [path: string, stat: fs.Stats];

const MOST = { bytes: 300 * 2 ** 20, files: 20_000 };
const BUILD_OUTPUT = /^(?:target|build|dist|out)$/;
const NOT_NEEDED = /^(?:\.git|\.claude|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.cache|\.vite.*|\.turbo|\.tox|\.nox)$/;

export function bringIgnored(paths: string[], project: Move, relocate: Relocate): Brought {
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
