// No checkpoint holds an ignored file such as .env. The small ones are copied at the start, so that they can come back.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { ignoredCopiesOf } from '../base/private-folder.js';
import { firstFew } from '../base/text.js';
import { onDisk, parentsOf, planFromTop, statOf, within } from '../git/paths.js';
import { type RawPath, readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import type { Loop } from '../loop/loop.js';
import { gateFile } from '../store/gate-state.js';
import type { Authors } from './whose.js';

const MOST = { files: 500, bytesEach: 2 ** 20, listed: 5000 };

const PACKAGES_AND_CACHES =
  /^(?:node_modules|\.?venv|Pods|__pycache__|.*\.egg-info|\.(?:yarn|pnp\..*|pnpm-store|next|nuxt|svelte-kit|turbo|nx|\w*[-_]?cache|gradle|tox|nox|nyc_output|hypothesis|terraform|husky|claude|coverage|DS_Store)|.*\.(?:log|pyc|o|class|tsbuildinfo))$/;
/** These are build output only beside a manifest. `src/build/` is source that the rule `build/` has caught. */
const OUTPUT = /^(?:target|build|dist|out|obj|vendor|coverage|htmlcov|tmp|logs?|test-results|playwright-report)$/;
const MANIFESTS = [
  'package.json',
  'Cargo.toml',
  'pyproject.toml',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'go.mod',
];

const stored = gateFile('ignored', (z) =>
  z.object({
    /** All that was ignored at the start. A folder ends in a slash. */
    roots: z.array(z.string()),
    /** `changed` is the iteration in which the agent changed the file. Its copy is from before that. */
    files: z.record(z.string(), z.object({ stamp: z.string(), changed: z.number().optional() })),
  }),
);

export function keepIgnoredFiles(loop: Loop, roots: RawPath[]): void {
  const { cwd } = shadowOf(loop);
  // The agent is meant to mark the plan, and a rewind puts its marks right.
  const persons = handMadeIn(cwd, roots).filter((path) => readable(path) !== planFromTop(loop));
  const small = persons.filter((path) => (statOf(cwd, path)?.size ?? 0) <= MOST.bytesEach);
  const kept = small.slice(0, MOST.files).filter((path) => copy(onDisk(cwd, path), copyOf(loop, path)));
  stored.write(loop, { roots, files: Object.fromEntries(kept.map((path) => [path, { stamp: stampOf(cwd, path) }])) });
}

/** Takes in what the person has changed, and returns a notice of what the agent has. */
export function followIgnoredFiles(loop: Loop, authorsOf: () => Authors): string[] {
  const state = stored.find(loop);
  if (!state || loop.worker) return [];
  const { cwd } = shadowOf(loop);
  const touched = Object.entries(state.files).filter(([path, { stamp }]) => stamp !== stampOf(cwd, path));
  if (touched.length === 0) return [];

  const authors = authorsOf();
  const named = authors.namedSince(loop.work.sorted?.at ?? 0);
  const files = { ...state.files };
  const news: string[] = [];
  for (const [path, { changed }] of touched) {
    const stamp = stampOf(cwd, path);
    const isAgents = named.has(path) || authors.ranTool(authors.timeOf(path));
    if (hasSameBytes(onDisk(cwd, path), copyOf(loop, path))) files[path] = { stamp };
    else if (changed === undefined && !isAgents && copy(onDisk(cwd, path), copyOf(loop, path))) files[path] = { stamp };
    else files[path] = { stamp, changed: changed ?? loop.iteration };
    if (changed === undefined && files[path].changed !== undefined) news.push(readable(path));
  }
  stored.write(loop, { ...state, files });
  if (news.length === 0) return [];
  const rewind = `ralph rewind ${loop.id} ${Math.max(loop.iteration - 1, 0)}`;
  return [
    `Changed or deleted, though git ignores it: ${firstFew(news, 10).join(', ')}. This brings yours back: ${rewind}`,
  ];
}

/** The ignored files that a rewind brings back. `to` is an iteration, or the name of an undo. */
export function ignoredToRestore(loop: Loop, to: number | string): RawPath[] {
  const files = Object.entries(stored.find(loop)?.files ?? {});
  if (typeof to === 'string') return files.map(([path]) => path).filter((path) => existsSync(copyOf(loop, path, to)));
  return files.filter(([, { changed }]) => changed !== undefined && changed > to).map(([path]) => path);
}

/** What it replaces is kept under the name `undo`. */
export function restoreIgnoredFiles(loop: Loop, to: number | string, undo: string): RawPath[] {
  const paths = ignoredToRestore(loop, to);
  const { cwd } = shadowOf(loop);
  for (const path of paths) {
    const state = stored.read(loop);
    copy(onDisk(cwd, path), copyOf(loop, path, undo));
    mkdirSync(onDisk(cwd, posix.dirname(path)), { recursive: true });
    // The agent may have left a link in its place.
    rmSync(onDisk(cwd, path), { force: true });
    copyFileSync(copyOf(loop, path, typeof to === 'string' ? to : ''), onDisk(cwd, path));
    const isOriginal = hasSameBytes(onDisk(cwd, path), copyOf(loop, path));
    const file = { stamp: stampOf(cwd, path), changed: isOriginal ? undefined : Math.max(loop.iteration, 1) };
    stored.write(loop, { ...state, files: { ...state.files, [path]: file } });
  }
  return paths;
}

/** A test for the person's ignored files. A new file of the agent's in an ignored folder is none of them. */
export function ignoredAtStart(loop: Loop): (path: RawPath) => boolean {
  const { roots = [], files = {} } = stored.find(loop) ?? {};
  const { cwd } = shadowOf(loop);
  const isInRoot = within(roots);
  const isWhole = within(roots.filter((root) => !root.endsWith('/') || isRebuilt(cwd, root.slice(0, -1))));
  const isOlder = (path: RawPath) => (statOf(cwd, path)?.birthtimeMs || Infinity) < Date.parse(loop.started_at);
  return (path) => isInRoot(path) && (path in files || isWhole(path) || isOlder(path));
}

export const ignoredRootsAtStart = (loop: Loop): RawPath[] => stored.find(loop)?.roots ?? [];

/** The files at and below these paths that no install or build would make again. */
export function handMadeIn(top: string, roots: RawPath[]): RawPath[] {
  const files: RawPath[] = [];
  const due = roots
    .map((root) => root.replace(/\/$/, ''))
    .filter((root) => !parentsOf(root).some((each) => isRebuilt(top, each)));
  for (const path of due) {
    if (isRebuilt(top, path)) continue;
    const stat = statOf(top, path);
    if (stat?.isFile()) files.push(path);
    if (stat?.isDirectory() && due.length < MOST.listed)
      due.push(...namesAt(top, path).map((name) => `${path}/${name}`));
  }
  return files;
}

function isRebuilt(top: string, path: RawPath): boolean {
  const { dir, base } = posix.parse(path);
  if (PACKAGES_AND_CACHES.test(base) || statOf(top, `${path}/pyvenv.cfg`)) return true;
  return OUTPUT.test(base) && (dir === '' || MANIFESTS.some((name) => statOf(top, `${dir}/${name}`)));
}

function namesAt(top: string, folder: RawPath): RawPath[] {
  try {
    return readdirSync(onDisk(top, folder), 'latin1');
  } catch {
    return [];
  }
}

/** False if there is no such file, or it cannot be read. */
function copy(from: Buffer, to: string): boolean {
  try {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(from, to);
    return true;
  } catch {
    return false;
  }
}

const hasSameBytes = (file: Buffer, other: string): boolean =>
  statSync(file, { throwIfNoEntry: false })?.isFile() === true && readFileSync(file).equals(readFileSync(other));

function stampOf(top: string, path: RawPath): string {
  const stat = statOf(top, path);
  return `${stat?.size} ${stat?.ctimeMs}`;
}

/** The copies keep their names, so that the secrets in an env file stay known after the file has changed. */
const copyOf = (loop: Loop, path: RawPath, undo = ''): string =>
  join(ignoredCopiesOf(loop) + (undo && `-${undo}`), readable(path));
