// Guesses a project's checks from its build files.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../base/locate.js';
import { nodeManagerOf, pythonStarterOf } from './managers.js';
import { parseManifest } from './manifest.js';

const PYTHON_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini'];
/** Such a script never ends, or rewrites files. */
const UNFIT = /--(?:watch(?:All)?|fix|write)(?![=\w-])/;
const USUAL = ['lint', 'typecheck', 'check', 'build', 'test'];

export async function proposeChecks(folder: string): Promise<string[]> {
  const checks = [...(await packageChecks(folder)), ...makeChecks(folder), ...pythonChecks(folder)];
  if (existsSync(join(folder, 'Cargo.toml'))) checks.push('cargo test');
  if (existsSync(join(folder, 'go.mod'))) checks.push('go vet ./...', 'go test ./...');
  return checks;
}

async function packageChecks(folder: string): Promise<string[]> {
  const manager = await nodeManagerOf(folder);
  const real = usualScriptsOf(folder).flatMap(([name, run]) => (UNFIT.test(run) ? [] : name));
  return real.map((name) => (manager === 'npm' && name === 'test' ? 'npm test' : `${manager} run ${name}`));
}

export const unfitScriptsOf = (folder: string): string[] =>
  usualScriptsOf(folder).flatMap(([name, run]) => (UNFIT.test(run) ? name : []));

function usualScriptsOf(folder: string): [name: string, run: string][] {
  const scripts = parseManifest(textOf(join(folder, 'package.json')))?.scripts ?? {};
  const named = USUAL.map((name): [string, string] => [name, `${scripts[name] ?? ''}`]);
  return named.filter(([, run]) => run && !run.includes('no test specified'));
}

function makeChecks(folder: string): string[] {
  const makefile = textOf(join(folder, 'Makefile'));
  const targets = USUAL.filter((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(makefile));
  return targets.map((name) => `make ${name}`);
}

function pythonChecks(folder: string): string[] {
  const file = join(folder, 'pyproject.toml');
  if (!PYTHON_FILES.some((name) => existsSync(join(folder, name)))) return [];
  const project = textOf(file);
  const checks: string[] = [];
  if (project.includes('[tool.ruff')) checks.push('ruff check .');
  if (project.includes('[tool.mypy')) checks.push('mypy .');
  const prefix = pythonStarterOf(folder);
  return [...checks, 'pytest'].map((check) => prefix + check);
}
