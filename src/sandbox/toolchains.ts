// The toolchains and environments under HOME that a project's commands need, and caches of the loop's own for them.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { ignoredFolder, isWithin } from '../base/files.js';
import { namesIn, textOf, treeOf } from '../base/locate.js';
import { programsIn } from '../base/program.js';
import type { Loop } from '../loop/loop.js';

/** From HOME. They hold programs and packages, and no login. */
const TOOL_FOLDERS = [
  '.gitconfig',
  '.gitignore',
  '.gitignore_global',
  '.config/git/config',
  '.config/git/ignore',
  '.tool-versions',
  '.nvm',
  '.volta',
  '.fnm',
  '.asdf',
  '.pyenv',
  '.rbenv',
  '.rustup',
  '.sdkman/candidates',
  '.bun/bin',
  '.yarn/berry/cache',
  '.m2/repository',
  '.gradle/wrapper',
  '.gradle/jdks',
  'go/pkg/mod',
  '.cargo/bin',
  '.cargo/registry',
  '.cargo/git',
  ...['mise', 'fnm', 'uv/python', 'uv/tools', 'pipx/venvs', 'pypoetry', 'virtualenvs'].map(
    (name) => `.local/share/${name}`,
  ),
  ...['.cache', 'Library/Caches'].flatMap((caches) =>
    ['node/corepack', 'ms-playwright', 'Cypress', 'puppeteer'].map((name) => `${caches}/${name}`),
  ),
];
const TOOL_VARIABLES = [
  'JAVA_HOME',
  'VIRTUAL_ENV',
  'CONDA_PREFIX',
  'RUSTUP_HOME',
  'PYENV_ROOT',
  'GOROOT',
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'PLAYWRIGHT_BROWSERS_PATH',
];
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'pyvenv.cfg', 'conda-meta'];

/** `hidden` are the folders that the sandbox hides. Nothing that holds one of them whole is ever named. */
export function toolchainsOf(folder: string, hidden: string[]): string[] {
  const isHidden = (path: string) => hidden.some((each) => isWithin(each, path));
  const onPath = (process.env.PATH ?? '').split(delimiter).filter((path) => isAbsolute(path) && isHidden(path));
  const programs = [process.execPath, ...onPath.flatMap((bin) => programsIn(bin).map((name) => join(bin, name)))];
  const pythons = [folder, treeOf(folder)].flatMap((each) =>
    ['.venv', 'venv'].map((name) => join(each, name, 'bin/python')),
  );
  // A project could link to anything, so only what is plainly a Python counts.
  const interpreters = pythons.flatMap(targetOf).filter((path) => /\/bin\/python[\d.]*$/.test(path));
  const paths = [
    ...TOOL_FOLDERS.map((path) => join(homedir(), path)),
    ...TOOL_VARIABLES.flatMap((name) => process.env[name] ?? []),
    ...onPath.flatMap(withNeighbours),
    ...[...programs.flatMap(targetOf), ...interpreters].flatMap(installOf),
  ];
  const usable = [...new Set(paths)].filter(
    (path) => isHidden(path) && existsSync(path) && !hidden.some((each) => isWithin(path, each)),
  );
  return usable.filter((path) => !usable.some((other) => other !== path && isWithin(other, path)));
}

/** Poetry keeps an environment for each project under HOME, named by a hash of the project's path. */
export function poetryEnvironmentsOf(folder: string): string[] {
  const hash = createHash('sha256').update(realpathSync(folder)).digest('base64url').slice(0, 8);
  const home = poetryHome();
  return namesIn(home)
    .filter((name) => name.includes(`-${hash}-py`))
    .map((name) => join(home, name));
}

/** The variables that keep what a package manager downloads in `caches`. */
export function cachesIn(caches: string, loop: Loop): Record<string, string> {
  const has = (name: string) => [loop.folder, treeOf(loop.folder)].some((folder) => existsSync(join(folder, name)));
  const env: Record<string, string> = {
    npm_config_cache: join(caches, 'npm'),
    BUN_INSTALL_CACHE_DIR: join(caches, 'bun'),
    PIP_CACHE_DIR: join(caches, 'pip'),
    UV_CACHE_DIR: join(caches, 'uv'),
    POETRY_CACHE_DIR: join(caches, 'poetry'),
    POETRY_VIRTUALENVS_PATH: poetryHome(),
    GOCACHE: join(caches, 'go'),
    GOMODCACHE: join(caches, 'go-modules'),
    GRADLE_USER_HOME: join(caches, 'gradle'),
  };
  if (has('Cargo.toml')) env.CARGO_HOME = cargoHomeIn(caches);
  if (has('poetry.lock') && poetryEnvironmentsOf(loop.folder).length === 0) env.POETRY_VIRTUALENVS_IN_PROJECT = 'true';
  // pnpm refuses to add a package from another store than the one that the others came from.
  const store = /storeDir"?: "?([^"\n]+)\/v\d+"?,?$/m.exec(
    textOf(join(treeOf(loop.folder), 'node_modules/.modules.yaml')),
  )?.[1];
  for (const name of ['npm_config_store_dir', 'pnpm_config_store_dir'])
    if (has('pnpm-lock.yaml')) env[name] = store ?? join(caches, 'pnpm');
  // Plug'n'Play goes on reading its packages from the cache, so that must outlast the loop.
  if (has('.yarnrc.yml') && !/^enableGlobalCache: false/m.test(textOf(join(treeOf(loop.folder), '.yarnrc.yml')))) {
    const cache = ignoredFolder(join(treeOf(loop.folder), '.yarn', 'ralph'));
    Object.assign(env, {
      YARN_ENABLE_GLOBAL_CACHE: 'false',
      YARN_ENABLE_MIRROR: 'false',
      YARN_CACHE_FOLDER: join(cache, 'cache'),
    });
  }
  return env;
}

/** It starts with the crates that the person has, so that nothing is downloaded twice. */
function cargoHomeIn(caches: string): string {
  const [own, persons] = [join(caches, 'cargo'), process.env.CARGO_HOME ?? join(homedir(), '.cargo')];
  if (existsSync(own)) return own;
  mkdirSync(own);
  if (existsSync(join(persons, 'registry/index')))
    cpSync(join(persons, 'registry/index'), join(own, 'registry/index'), { recursive: true });
  for (const registry of namesIn(join(persons, 'registry/cache'))) {
    const [from, to] = [persons, own].map((home) => join(home, 'registry/cache', registry)) as [string, string];
    mkdirSync(to, { recursive: true });
    for (const crate of namesIn(from)) symlinkSync(join(from, crate), join(to, crate));
  }
  if (existsSync(join(persons, 'config.toml'))) symlinkSync(join(persons, 'config.toml'), join(own, 'config.toml'));
  return own;
}

function poetryHome(): string {
  const caches =
    process.platform === 'darwin'
      ? join(homedir(), 'Library/Caches')
      : (process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'));
  return (
    process.env.POETRY_VIRTUALENVS_PATH ?? join(process.env.POETRY_CACHE_DIR ?? join(caches, 'pypoetry'), 'virtualenvs')
  );
}

/** What a program needs to run: its packages, or its prefix, or else only itself. */
export function installOf(program: string): string[] {
  const packages = /^.*?\/node_modules(?=\/)/.exec(program)?.[0];
  if (packages) return [packages];
  return basename(dirname(program)) === 'bin' ? withNeighbours(dirname(program)) : [program];
}

/** The folder above `~/.local/bin` or `~/.cargo/bin` also holds logins, so only a conda environment is taken whole. */
function withNeighbours(bin: string): string[] {
  if (basename(bin) !== 'bin' || dirname(bin) === homedir()) return [bin];
  if (existsSync(join(bin, '../conda-meta'))) return [dirname(bin)];
  return [bin, ...BESIDE_BIN.map((name) => join(dirname(bin), name))];
}

export function targetOf(path: string): string[] {
  try {
    return [realpathSync(path)];
  } catch {
    return [];
  }
}
