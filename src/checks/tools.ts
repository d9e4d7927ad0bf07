// The project's own tools and scripts for tests, lint, formatting, types and builds. With no sandbox the agent may run
// these, since it can run any code through a test as it is.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { textOf, treeOf } from '../base/locate.js';
import { nodeManagerOf, pythonStarterOf } from './managers.js';
import { parseManifest } from './manifest.js';

const SCRIPT = /^(?:test|lint|format|fmt|prettier|type-?check|types|tsc|check|build|compile)(?:[:-]|$)/;
const RISKY = /deploy|publish|release|prod|upload|push|migrat|seed|ship/;
const NODE_TOOLS = ['vitest', 'jest', 'mocha', 'ava', 'tape', 'tsc', 'eslint', 'prettier', 'biome', 'oxlint'];
const PYTHON_TOOLS = ['pytest', 'ruff', 'black', 'mypy', 'pyright', 'flake8'];

/** Patterns as for `--allow`. Ask before the agent works, since it can write a manifest. */
export async function toolsOf(folder: string): Promise<string[]> {
  const has = (name: string) => [folder, treeOf(folder)].some((each) => existsSync(join(each, name)));
  const commands: string[] = [];
  const manifest = parseManifest(textOf(join(folder, 'package.json')));
  if (manifest) {
    const manager = await nodeManagerOf(folder);
    const scripts = Object.keys(manifest.scripts ?? {}).filter(
      (name) => SCRIPT.test(name) && !RISKY.test(name) && /^[\w:.-]+$/.test(name),
    );
    const installed = NODE_TOOLS.filter(
      (name) =>
        has(`node_modules/.bin/${name}`) ||
        (has('.pnp.cjs') && textOf(join(folder, 'package.json')).includes(`"${name}"`)),
    );
    const starter = { npm: 'npx', pnpm: 'pnpm exec', bun: 'bunx' }[manager] ?? manager;
    commands.push(
      ...scripts.map((name) => `${manager} run ${name}`),
      ...installed.map((name) => `${starter} ${name}`),
      'node --test',
    );
    commands.push(
      ...scripts.filter((name) => manager !== 'npm' || name === 'test').map((name) => `${manager} ${name}`),
    );
  }
  const project = textOf(join(folder, 'pyproject.toml'));
  const python = PYTHON_TOOLS.filter((name) => project.includes(name) || has(`.venv/bin/${name}`));
  commands.push(...python.map((name) => pythonStarterOf(folder) + name));
  if (has('Cargo.toml')) commands.push(...['test', 'build', 'check', 'clippy', 'fmt'].map((name) => `cargo ${name}`));
  if (has('go.mod')) commands.push('go test', 'go vet', 'go build', 'gofmt');
  return commands.map((command) => `${command} *`);
}
