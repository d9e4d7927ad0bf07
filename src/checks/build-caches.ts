// A build cache outside the project is shared by its copies and worktrees. Cargo judges its cache by the files' times,
// so one folder's build would pass for another's. Each therefore gets a cache of its own.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { ignoredFolder, isWithin } from '../base/files.js';
import { ancestors, namesIn, textOf } from '../base/locate.js';
import type { Loop } from '../loop/loop.js';
import { type Move, relocator, type Source } from './relocate.js';
import type { Temporary } from './temporary.js';

interface Caches {
  /** The shared folders, for commands that name them. */
  moves: Move[];
  env: NodeJS.ProcessEnv;
}

const OFF_IN_COPY = {
  TURBO_CACHE: 'local:,remote:',
  NX_SKIP_NX_CACHE: 'true',
  NX_DAEMON: 'false',
  // pnpm would take the packages for another folder's, and install them again.
  npm_config_verify_deps_before_run: 'false',
  pnpm_config_verify_deps_before_run: 'false',
};

/** Call it before the copy's files are written, which must be newer than all in a cache that is reused. */
export function buildCachesOfCopy(loop: Loop, { project, files, env }: Source, temporary: Temporary): Caches {
  const crates = files.filter((file) => basename(file) === 'Cargo.toml').map(dirname);
  if (crates.length === 0) return { moves: [], env: OFF_IN_COPY };
  const targets = cargoTargets(loop, [loop.folder, ...crates], env);
  const [first] = targets;
  // A script can name a target folder where Ralph does not see it. Cargo's cache goes into the build folder even then.
  if (!first) return { moves: [], env: { ...OFF_IN_COPY, CARGO_BUILD_BUILD_DIR: '{workspace-root}/target' } };

  const shared = targets.filter((folder) => !isWithin(project.from, folder));
  const own = shared.length > 0 ? join(temporary.folder, '.cargo-target') : relocator([project])(first);
  if (shared.length > 0) temporary.borrow('cargo', own);
  const moves = shared.filter((folder) => !isWithin(folder, project.from)).map((from) => ({ from, to: own }));
  return { moves, env: { ...OFF_IN_COPY, ...cargoVariables(own) } };
}

/** The caches lie in the worktree, and so go when it does. */
export function buildCachesOfWorktree(loop: Loop, top: string): Record<string, string> {
  const folders = [...new Set([loop.folder, top])];
  const nearby = folders.flatMap((folder) => [folder, ...namesIn(folder).map((name) => join(folder, name))]);
  const has = (name: string) => nearby.some((folder) => existsSync(join(folder, name)));
  const env: Record<string, string> = {};
  if (cargoTargets(loop, nearby, process.env).some((folder) => !isWithin(top, folder)) && has('Cargo.toml')) {
    Object.assign(env, cargoVariables(join(ignoredFolder(join(top, 'target', 'ralph')), 'cargo')));
  }
  // Left to itself, turbo uses the cache of the main worktree.
  if (has('turbo.json') || has('turbo.jsonc')) env.TURBO_CACHE_DIR = join('.turbo', 'cache');
  if (isAbsolute(process.env.UV_PROJECT_ENVIRONMENT ?? '')) env.UV_PROJECT_ENVIRONMENT = '.venv';
  return env;
}

const cargoVariables = (folder: string) => ({ CARGO_TARGET_DIR: folder, CARGO_BUILD_BUILD_DIR: folder });

/** Where the checks, the variables and the configs tell cargo to build when it runs in `folders`. */
function cargoTargets({ folder, settings }: Loop, folders: string[], env: NodeJS.ProcessEnv): string[] {
  const commands = settings.verify.map(({ run }) => run).join('\n');
  const inCommands = valuesIn(commands, /(?:CARGO_TARGET_DIR=|--target-dir[= ])["']?(\/[^\s"';&|]+)/g);
  const inVariables = [env.CARGO_TARGET_DIR, env.CARGO_BUILD_TARGET_DIR, env.CARGO_BUILD_BUILD_DIR];
  const given = [...inCommands, ...inVariables].flatMap((path) => (path ? [resolve(folder, path)] : []));

  const above = folders.flatMap(ancestors).map((each) => join(each, '.cargo'));
  const homes = [...new Set([...above, env.CARGO_HOME || join(homedir(), '.cargo')])];
  const configured = homes.flatMap((home) => {
    const config = textOf(join(home, 'config')) || textOf(join(home, 'config.toml'));
    const paths = valuesIn(config, /^[^#\n]*\b(?:target|build)-dir["']?\s*=\s*["']([^"'\n]+)/gm);
    return paths.map((path) => resolve(dirname(home), path));
  });
  // Cargo fills these in with something of each folder's own.
  return [...given, ...configured].filter((path) => !path.includes('{workspace-'));
}

const valuesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, value = '']) => value);
