// Guesses a project's checks from its build files.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../base/locate.js';

const USUAL = ['lint', 'typecheck', 'check', 'build', 'test'];

export function proposeChecks(folder: string): string[] {
  const read = (name: string) => textOf(join(folder, name));
  const has = (name: string) => existsSync(join(folder, name));
  const manager =
    Object.entries({ 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun' }).find(([lock]) =>
      has(lock),
    )?.[1] ?? 'npm';
  const python = has('uv.lock') ? 'uv run ' : has('poetry.lock') ? 'poetry run ' : '';
  const scripts = scriptsIn(read('package.json'));
  return [
    ...USUAL.filter((name) => scripts[name] && !`${scripts[name]}`.includes('no test specified')).map((name) =>
      manager === 'npm' && name === 'test' ? 'npm test' : `${manager} run ${name}`,
    ),
    ...USUAL.filter((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(read('Makefile'))).map((name) => `make ${name}`),
    ...(read('pyproject.toml').includes('[tool.ruff') ? [`${python}ruff check .`] : []),
    ...(read('pyproject.toml').includes('[tool.mypy') ? [`${python}mypy .`] : []),
    ...(has('pyproject.toml') ? [`${python}pytest`] : []),
    ...(has('Cargo.toml') ? ['cargo test'] : []),
    ...(has('go.mod') ? ['go vet ./...', 'go test ./...'] : []),
  ];
}

function scriptsIn(manifest: string): Record<string, unknown> {
  try {
    return JSON.parse(manifest.trim()).scripts ?? {};
  } catch {
    return {};
  }
}
