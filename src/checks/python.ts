// Python's environments can lie outside the project, and an editable install makes them import it from its real folder.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isWithin } from '../base/files.js';
import { namesIn, textOf } from '../base/locate.js';
import { runProgram } from '../base/program.js';
import type { Move, Source } from './relocate.js';

interface Environments {
  /** Those outside the project that the copy needs. */
  moves: Move[];
  env: NodeJS.ProcessEnv;
}

export async function environmentsOfCopy(source: Source, holder: string): Promise<Environments> {
  const { VIRTUAL_ENV, UV_PROJECT_ENVIRONMENT: ofUv } = source.env;
  const isOutside = (folder = '') => isAbsolute(folder) && !isWithin(source.project.from, folder);
  const named = [VIRTUAL_ENV, ofUv].flatMap((folder) => (folder && isOutside(folder) ? [resolve(folder)] : []));
  const active = [...new Set(named)]
    .filter(isVirtual)
    .map((from, index) => ({ from, to: join(holder, `.python-${index}`) }));
  const poetry = await poetryEnvironments(source, join(holder, '.poetry'));
  // A whole installation of Python is not copied, so uv must not install the copy into it.
  const isShared = ofUv && isOutside(ofUv) && !isVirtual(ofUv);
  return {
    moves: [...active, ...poetry.moves.filter(({ from }) => !named.includes(from))],
    env: { ...poetry.env, ...(isShared && { UV_NO_SYNC: '1' }) },
  };
}

const isVirtual = (folder: string): boolean => existsSync(join(folder, 'pyvenv.cfg'));

/** Poetry keeps all environments in one folder, and names each by a hash of its project's path. */
async function poetryEnvironments({ project, files, env }: Source, store: string): Promise<Environments> {
  const isPoetry = (folder: string) =>
    existsSync(join(folder, 'poetry.lock')) || textOf(join(folder, 'pyproject.toml')).includes('[tool.poetry');
  const folders = files.filter((file) => basename(file) === 'pyproject.toml').map(dirname);
  const moves: Move[] = [];
  let choices = '';
  for (const folder of folders.filter(isPoetry)) {
    const asked = await runProgram('poetry', ['env', 'info', '--path'], { cwd: folder, env, timeout: 60_000 });
    const from = asked.stdout.toString().trim();
    if (!isAbsolute(from) || !isVirtual(from) || isWithin(project.from, from)) continue;
    const copied = join(project.to, relative(project.from, folder));
    const renamed = (text: string) => text.replaceAll(poetryHash(folder), poetryHash(copied));
    moves.push({ from, to: join(store, renamed(basename(from))) });
    // This file holds what `poetry env use` has chosen.
    choices = renamed(choices || textOf(join(dirname(from), 'envs.toml')));
  }
  if (choices) {
    mkdirSync(store, { recursive: true });
    writeFileSync(join(store, 'envs.toml'), choices);
  }
  return { moves, env: { POETRY_VIRTUALENVS_PATH: store } };
}

function poetryHash(folder: string): string {
  const path = sep === '/' ? folder : folder.toLowerCase();
  return createHash('sha256').update(path).digest('base64url').slice(0, 8);
}

/** For an environment that is still shared, such as conda's. PYTHONPATH comes before what is installed there. */
export function editablePaths(folders: string[], relocate: (path: string) => string, given = ''): NodeJS.ProcessEnv {
  const environments = [...folders, process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX];
  const installed = environments.flatMap((folder) => (folder ? sitePackagesOf(folder) : [])).flatMap(importRoots);
  const moved = installed.filter((path) => relocate(path) !== path).map(relocate);
  if (moved.length === 0) return {};
  return { PYTHONPATH: [given, ...new Set(moved)].filter(Boolean).join(delimiter) };
}

export function sitePackagesOf(environment: string): string[] {
  const versions = namesIn(join(environment, 'lib')).filter((name) => name.startsWith('py'));
  const folders = [...versions.map((version) => join('lib', version)), 'Lib'];
  return folders.map((folder) => join(environment, folder, 'site-packages'));
}

/** A .pth file lists folders to import from. A finder of setuptools maps each package to its own folder. */
function importRoots(sitePackages: string): string[] {
  return namesIn(sitePackages).flatMap((name) => {
    if (name.endsWith('.pth')) return textOf(join(sitePackages, name)).match(/^(?!import\b|#).+/gm) ?? [];
    if (!/^__editable__.*finder\.py$/.test(name)) return [];
    const mapping = /^MAPPING\b.*/m.exec(textOf(join(sitePackages, name)))?.[0] ?? '';
    return [...mapping.matchAll(/': '([^']+)'/g)].map(([, path = '']) => dirname(path.replaceAll('\\\\', '\\')));
  });
}
