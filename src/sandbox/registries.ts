// The package registries that a project is set up to use, from its lockfiles and its package managers' settings.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { namesIn, textOf, treeOf } from '../base/locate.js';

/** From HOME. */
const SETTINGS = [
  '.npmrc',
  '.yarnrc',
  '.yarnrc.yml',
  '.bunfig.toml',
  '.config/pnpm/rc',
  '.config/pip/pip.conf',
  '.pip/pip.conf',
  '.config/uv/uv.toml',
  '.config/pypoetry/config.toml',
  '.cargo/config.toml',
];
const OF_PROJECT = [
  '.npmrc',
  '.yarnrc',
  '.yarnrc.yml',
  'package-lock.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'uv.lock',
  'poetry.lock',
  'Pipfile.lock',
  'requirements.txt',
  'Gemfile.lock',
  '.cargo/config.toml',
];
const AFTER_KEY =
  /(?:resolved|tarball|registry|RegistryServer|remote|index[-_]url|index|"dl"|\burl(?= =))["']?\s*[:= ]\s*["']?(?:sparse\+)?(https?:\/\/[^\s"'/]+)/gi;
const VARIABLES = /^(?:npm_config_registry|YARN_(?:NPM_)?REGISTRY\w*|(?:PIP|UV)_\w*INDEX\w*|GOPROXY)$/i;
const LOGIN = /token|auth|password|secret|key|:\/\/[^/\s]*@/i;

export interface Registries {
  /** With the port, where an address has one. */
  hosts: string[];
  /** The settings under HOME that hold no login. */
  readable: string[];
  env: Record<string, string>;
}

/** Ask before the agent works, since it can write a lockfile. */
export function registriesOf(folder: string): Registries {
  const folders = [...new Set([folder, treeOf(folder)])];
  const has = (name: string) => folders.some((each) => existsSync(join(each, name)));
  const settings = SETTINGS.map((path) => join(homedir(), path)).filter(existsSync);
  const crates = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry/index');
  const indexes = has('Cargo.toml') ? namesIn(crates) : [];
  const files = [
    ...settings,
    '/etc/pip.conf',
    ...folders.flatMap((each) => OF_PROJECT.map((name) => join(each, name))),
    ...indexes.map((name) => join(crates, name, 'config.json')),
  ];
  const npm = has('package.json') ? ask('npm', 'config', 'get', 'registry') : '';
  const addresses = [
    ...files.flatMap((file) => [...textOf(file).matchAll(AFTER_KEY)].map(([, address = '']) => address)),
    ...Object.entries(process.env).flatMap(([name, value = '']) =>
      VARIABLES.test(name) ? value.split(/[\s,|]+/) : [],
    ),
    ...indexes.map((name) => `https://${name.replace(/-[\da-f]{16}$/, '')}`),
    ...(has('go.mod') ? ask('go', 'env', 'GOPROXY').split(/[,|]/) : []),
    npm,
  ];
  const hosts = [...new Set(addresses)].flatMap((address) =>
    /^https?:/.test(address) && URL.canParse(address) ? new URL(address).host : [],
  );
  const readable = settings.filter((file) => !LOGIN.test(textOf(file)));

  // Settings that hold a login stay hidden, and Yarn's own default is a host that nothing here names.
  const env: Record<string, string> = {};
  const isNamed = (among: string[], key: RegExp) => among.some((file) => key.test(textOf(file)));
  const visible = [
    ...readable,
    ...folders.flatMap((each) => ['.npmrc', '.yarnrc.yml'].map((name) => join(each, name))),
  ];
  if (npm && !LOGIN.test(npm) && !isNamed(visible, /^registry\s*=/m)) env.npm_config_registry = npm;
  if (npm && !LOGIN.test(npm) && has('.yarnrc.yml') && !isNamed(visible, /^npmRegistryServer:/m))
    env.YARN_NPM_REGISTRY_SERVER = npm;
  return { hosts: [...new Set(hosts)], readable, env };
}

/** It runs in HOME, where no setting of the project's can make it run the project's code. */
function ask(program: string, ...args: string[]): string {
  return spawnSync(program, args, { cwd: homedir(), encoding: 'utf8', timeout: 30_000 }).stdout?.trim() ?? '';
}
