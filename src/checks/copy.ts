// A temporary copy of the project with other content, so that a check can run on it while the person's files stay as
// they are. A kill leaves only the copy behind, which the next one clears away.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { namesIn, type Place } from '../base/locate.js';
import { isAlive } from '../base/process.js';
import { readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { checkOut, linkRepository, outsideSnapshot } from '../git/trees.js';
import { editablePaths } from './editable.js';
import { bringIgnored } from './ignored.js';

/** Where a check runs. */
export interface Site {
  folder: string;
  env?: NodeJS.ProcessEnv;
  /** Turns the project's own path, wherever a text names it, into the copy's. */
  relocate?(text: string): string;
  /** Ignored files that were too large to bring. */
  leftOut?: string[];
}

export interface Content {
  tree: string;
  head: string | null;
}

export async function inCopy<T>(place: Place, { tree, head }: Content, work: (site: Site) => Promise<T>): Promise<T> {
  const shadow = shadowOf(place);
  const prefix = `ralph-copy-${place.id}-`;
  removeAbandoned(prefix);
  const holder = realpathSync(mkdtempSync(join(tmpdir(), `${prefix}${process.pid}-`)));
  try {
    const top = join(holder, basename(shadow.cwd) || 'project');
    const folder = join(top, relative(shadow.cwd, place.folder));
    mkdirSync(folder, { recursive: true });
    const [outside] = await Promise.all([outsideSnapshot(shadow), checkOut(shadow, tree, top)]);
    await linkRepository(shadow, head, top);
    const { leftOut, linked } = bringIgnored(outside.map(readable), shadow.cwd, top);
    linkPackagesAbove(shadow.cwd, holder);
    const relocate = relocator(shadow.cwd, top);
    return await work({ folder, relocate, leftOut, env: environment(relocate, linked) });
  } finally {
    remove(holder);
  }
}

function environment(relocate: (text: string) => string, linked: string[]): NodeJS.ProcessEnv {
  const { PYTHONPATH, NODE_PATH, CLAUDE_PROJECT_DIR } = process.env;
  const paths = Object.entries({ PYTHONPATH, NODE_PATH, CLAUDE_PROJECT_DIR });
  const moved = Object.fromEntries(paths.flatMap(([name, value]) => (value ? [[name, relocate(value)]] : [])));
  return {
    ...moved,
    ...editablePaths(linked, relocate, moved.PYTHONPATH),
    // Left to themselves, these would install the copy into the packages that it shares with the project.
    UV_NO_SYNC: '1',
    npm_config_verify_deps_before_run: 'false',
    pnpm_config_verify_deps_before_run: 'false',
  };
}

function relocator(from: string, to: string): (text: string) => string {
  const path = new RegExp(`(?<![\\w./-])${from.replace(/[^\w/]/g, '\\$&')}(?![\\w.-])`, 'g');
  return (text) => text.replace(path, () => to);
}

/** A worktree inside its repository finds its packages in a folder further up. */
function linkPackagesAbove(top: string, holder: string): void {
  for (let folder = dirname(top); folder !== dirname(folder); folder = dirname(folder)) {
    if (!existsSync(join(folder, 'node_modules'))) continue;
    symlinkSync(join(folder, 'node_modules'), join(holder, 'node_modules'), 'junction');
    return;
  }
}

function removeAbandoned(prefix: string): void {
  for (const name of namesIn(tmpdir()).filter((each) => each.startsWith(prefix))) {
    if (!isAlive({ pid: Number.parseInt(name.slice(prefix.length), 10) })) remove(join(tmpdir(), name));
  }
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // A check can leave files that cannot be removed. Its result still holds.
  }
}
