// Which package managers a project uses.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin } from '../base/files.js';
import { treeOf } from '../base/locate.js';

const PYTHON_STARTERS = {
  'uv.lock': 'uv run ',
  'poetry.lock': 'poetry run ',
  '.venv/bin/python': '.venv/bin/',
  'venv/bin/python': 'venv/bin/',
};

/** It looks no further up than the repository goes. */
export async function nodeManagerOf(folder: string): Promise<string> {
  return (await detectIn(folder))?.name ?? 'npm';
}

/** What goes before the name of a Python tool. */
export function pythonStarterOf(folder: string): string {
  const isThere = (file: string) =>
    (file.endsWith('.lock') ? [folder, treeOf(folder)] : [folder]).some((each) => existsSync(join(each, file)));
  return Object.entries(PYTHON_STARTERS).find(([file]) => isThere(file))?.[1] ?? '';
}

/** The command that installs what the lockfiles say, and changes none of them. Empty if there is no lockfile. */
export async function installCommandOf(folder: string): Promise<string> {
  const has = (name: string) => [folder, treeOf(folder)].some((each) => existsSync(join(each, name)));
  const { LOCKS, resolveCommand } = await import('package-manager-detector');
  const detected =
    Object.keys(LOCKS).some((name) => /lock|shrinkwrap/.test(name) && has(name)) && (await detectIn(folder));
  const frozen = detected && resolveCommand(detected.agent, 'frozen', []);
  const commands = frozen ? [[frozen.command, ...frozen.args].join(' ')] : [];
  if (has('uv.lock')) commands.push('uv sync --frozen');
  else if (has('poetry.lock')) commands.push('poetry install');
  return commands.join(' && ');
}

async function detectIn(folder: string) {
  const { detect } = await import('package-manager-detector');
  return detect({ cwd: folder, stopDir: (dir) => !isWithin(treeOf(folder), dir) });
}
