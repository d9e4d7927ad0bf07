// Guesses a project's checks from its build files.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../base/locate.js';

const USUAL = ['lint', 'typecheck', 'check', 'build', 'test'];

const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun' };
const PYTHON_LOCK_FILES = { 'uv.lock': 'uv run ', 'poetry.lock': 'poetry run ' };

export function proposeChecks(folder: string): string[] {
  const checks = [...packageChecks(folder), ...makeChecks(folder), ...pythonChecks(folder)];
  if (existsSync(join(folder, 'Cargo.toml'))) checks.push('cargo test');
  if (existsSync(join(folder, 'go.mod'))) checks.push('go vet ./...', 'go test ./...');
  return checks;
}

function packageChecks(folder: string): string[] {
  const manager = byLockFile(folder, LOCK_FILES) ?? 'npm';
  const scripts = scriptsIn(textOf(join(folder, 'package.json')));
  const real = USUAL.filter((name) => scripts[name] && !`${scripts[name]}`.includes('no test specified'));
  return real.map((name) => (manager === 'npm' && name === 'test' ? 'npm test' : `${manager} run ${name}`));
}

function makeChecks(folder: string): string[] {
  const makefile = textOf(join(folder, 'Makefile'));
  const targets = USUAL.filter((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(makefile));
  return targets.map((name) => `make ${name}`);
}

function pythonChecks(folder: string): string[] {
  const file = join(folder, 'pyproject.toml');
  if (!existsSync(file)) return [];
  const project = textOf(file);
  const checks: string[] = [];
  if (project.includes('[tool.ruff')) checks.push('ruff check .');
  if (project.includes('[tool.mypy')) checks.push('mypy .');
  const prefix = byLockFile(folder, PYTHON_LOCK_FILES) ?? '';
  return [...checks, 'pytest'].map((check) => prefix + check);
}

function byLockFile(folder: string, choices: Record<string, string>): string | undefined {
  return Object.entries(choices).find(([file]) => existsSync(join(folder, file)))?.[1];
}

function scriptsIn(manifest: string): Record<string, unknown> {
  try {
    return JSON.parse(manifest.trim()).scripts ?? {};
  } catch {
    return {};
  }
}
