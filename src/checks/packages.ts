// Gives a copy installed packages of its own. Links would not do: a check can write into packages, as `prisma generate`
// and `uv sync` do. The folder is reused from the last copy, so only files that changed on either side are copied again.
import * as fs from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isWithin } from '../base/files.js';
import { type Move, mayNamePaths, type Relocate, relocatedText } from './relocate.js';
import type { Stamps, Temporary } from './temporary.js';

interface Job {
  /** The real place of the packages, and their place in the copy. */
  root: Move;
  relocate: Relocate;
  stamps: Stamps;
}

const PACKAGES = /^(?:node_modules|vendor|Pods|bower_components|\.yarn|\.bundle|__pypackages__)$/;
const CACHES = /^\.(?:cache|vite.*)$/;
/** Libraries such as those for a GPU run to gigabytes. An installer replaces them, and never writes into them. */
const SHARED_LIBRARY = { name: /\.(?:so(?:\.\d+)*|dylib)$/, bytes: 16 * 2 ** 20 };

export const holdsPackages = (folder: string): boolean =>
  PACKAGES.test(basename(folder)) || ['pyvenv.cfg', 'conda-meta'].some((mark) => fs.existsSync(join(folder, mark)));

/** False if they could not be copied, as on a full disk. */
export async function bringPackages({ from, to }: Move, relocate: Relocate, temporary: Temporary): Promise<boolean> {
  try {
    remove(to);
    const root = { from: fs.realpathSync(from), to };
    await mirror('.', { root, relocate, stamps: temporary.borrow(root.from, to) });
    return true;
  } catch {
    remove(to);
    return false;
  }
}

async function mirror(folder: string, job: Job): Promise<void> {
  const [from, to] = [join(job.root.from, folder), join(job.root.to, folder)];
  if (!statOf(to)?.isDirectory()) {
    remove(to);
    fs.mkdirSync(to, { recursive: true });
  }
  const all = fs.readdirSync(from, { withFileTypes: true });
  const entries = folder === '.' ? all.filter(({ name }) => !CACHES.test(name)) : all;
  const wanted = new Set(entries.map(({ name }) => name));
  for (const name of fs.readdirSync(to).filter((each) => !wanted.has(each))) remove(join(to, name));

  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await mirror(path, job);
    else if (entry.isSymbolicLink()) mirrorLink(path, job);
    else if (entry.isFile()) mirrorFile(path, job);
  }
  // Other workers' agents and timers go on meanwhile.
  await setImmediate();
}

/** A workspace's package is a link into the project, and so leads to the copy's source. */
function mirrorLink(path: string, { root, relocate }: Job): void {
  const [from, to] = [join(root.from, path), join(root.to, path)];
  const target = resolve(dirname(from), fs.readlinkSync(from));
  const moved = isWithin(root.from, target) ? join(root.to, relative(root.from, target)) : relocate(target);
  if (statOf(to)) remove(to);
  fs.symlinkSync(moved, to, 'junction');
}

function mirrorFile(path: string, { root, relocate, stamps }: Job): void {
  const [from, to] = [join(root.from, path), join(root.to, path)];
  const [source, present] = [statOf(from), statOf(to)];
  if (!source || (present && stamps.get(path) === stampOf(source, present))) return;
  stamps.delete(path);
  if (present) remove(to);

  const text = mayNamePaths(from, source.size) ? relocatedText(from, relocate) : undefined;
  if (text !== undefined) fs.writeFileSync(to, text, { mode: source.mode });
  else if (source.size > SHARED_LIBRARY.bytes && SHARED_LIBRARY.name.test(path)) fs.symlinkSync(from, to);
  else {
    fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    // Python's compiled files hold only for source of the same time.
    fs.utimesSync(to, source.atime, source.mtime);
    stamps.set(path, stampOf(source, fs.lstatSync(to)));
  }
}

/** Every write moves a file's ctime, and no program can set it back. */
const stampOf = (...files: fs.Stats[]): string => files.map(({ ino, size, ctimeMs }) => [ino, size, ctimeMs]).join();

const statOf = (path: string) => fs.lstatSync(path, { throwIfNoEntry: false });

const remove = (path: string): void => fs.rmSync(path, { recursive: true, force: true });
