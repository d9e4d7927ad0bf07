// What a command of the agent's, or one that runs the agent's code, may reach. One policy serves every host and check.

import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { Refusal } from '../base/errors.js';
import { isWithin } from '../base/files.js';
import { homeOf, namesIn, recordsOf, registryOf, repositoryOf, textOf, treeOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { isSecretName, mask } from '../base/secrets.js';
import type { Loop } from '../loop/loop.js';
import { cachesIn } from './toolchains.js';

/** Plain data. Paths are absolute, and a path that is writable is readable too. */
export interface Policy {
  /** The lane's private temporary folder. Of it, only `tmp` and `cache` are in reach. */
  own: string;
  hidden: string[];
  readable: string[];
  writable: string[];
  /** Parts of the writable folders that are not. */
  readOnly: string[];
  /** Files that would make git run a command, and that are removed if they appear. */
  forbidden: string[];
  hosts: string[];
  /** Ports of this machine. */
  ports: number[];
  /** The variables that get through besides the usual ones, and those that are set. */
  variables: string[];
  env: Record<string, string>;
  /** `.claude/settings.local.json` has come with the project, and is not the person's. */
  hasCommittedSettings?: boolean;
}

const SHARED = ['/home', '/root', '/Users', '/tmp', '/var/tmp', '/run', '/mnt', '/media', '/Volumes'];
const LOOPBACK = /^(?:localhost|127\.0\.0\.1):(\d+)$/;
const USUAL_VARIABLES =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|PWD|LANG|LANGUAGE|LC_\w+|TZ|TERM|COLORTERM|NO_COLOR|FORCE_COLOR|CI|SSL_CERT_\w+|XDG_(?:CONFIG|CACHE|DATA)_HOME|GIT_CONFIG_NOSYSTEM|CC|CXX|CFLAGS|LDFLAGS|LD_LIBRARY_PATH|PKG_CONFIG_PATH|SDKROOT|DEVELOPER_DIR|JAVA_HOME|VIRTUAL_?ENV\w*|PYTHON\w+|RUST\w+|GO(?:ROOT|PATH|FLAGS|PROXY|TOOLCHAIN)|(?:RALPH|NODE|NVM|VOLTA|FNM|ASDF|MISE|COREPACK|npm_config|pnpm_config|PNPM|YARN|BUN|TURBO|NX|PLAYWRIGHT|PYENV|PIP|UV|POETRY|CONDA|CARGO|GRADLE|GEM|BUNDLE|RBENV)_\w+)$/i;

/** Nothing for a loop that has no sandbox. `commits` makes the git folder writable, but for what would run commands. */
export function policyOf(loop: Loop, { commits = false } = {}): Policy | undefined {
  if (!loop.sandbox) return undefined;
  const top = treeOf(loop.folder);
  const own = ownFolderOf(loop);
  const git = gitFoldersOf(top, loop);
  const hosts = [...loop.sandbox.hosts, ...opened(loop, 'host')];
  // An agent could otherwise make this folder in a worktree, and give itself hooks.
  const settings = [...new Set([top, loop.folder])].map((folder) => join(folder, '.claude'));
  for (const folder of settings) mkdirSync(folder, { recursive: true });
  return {
    own,
    hidden: [...hiddenFolders(), ...git.records],
    readable: [
      ...loop.sandbox.readable,
      ...(commits ? [] : git.folders),
      ...logsOf(loop),
      ...opened(loop, 'read').map(pathFrom(loop)),
    ],
    writable: [
      top,
      join(own, 'tmp'),
      join(own, 'cache'),
      ...loop.sandbox.writable,
      ...(commits ? git.folders : []),
      ...opened(loop, 'write').map(pathFrom(loop)),
    ],
    readOnly: [...settings, ...git.pointers, ...(commits ? git.settings : git.folders), '/tmp/claude'],
    forbidden: commits ? git.forbidden : [],
    hosts,
    ports: [...opened(loop, 'port').map(Number), ...portsAmong(hosts)],
    variables: opened(loop, 'env'),
    hasCommittedSettings: loop.sandbox.has_committed_settings,
    env: { ...loop.sandbox.env, ...cachesIn(join(own, 'cache'), loop) },
  };
}

/** The same for a copy of the project in `folder`, which may read the project and change only itself. */
export function policyOfCopy(loop: Loop, folder: string): Policy | undefined {
  const policy = policyOf(loop);
  if (!policy) return undefined;
  const isProjects = (path: string) => path === treeOf(loop.folder) || loop.sandbox?.writable.includes(path);
  return {
    ...policy,
    readable: [...policy.readable, ...policy.writable.filter(isProjects)],
    writable: [folder, ...policy.writable.filter((path) => !isProjects(path))],
  };
}

export const alsoReading = (policy: Policy | undefined, paths: string[]): Policy | undefined =>
  policy && { ...policy, readable: [...policy.readable, ...paths] };

/** The ports of those hosts that are this machine. */
export const portsAmong = (hosts: string[]): number[] =>
  hosts.flatMap((host) => LOOPBACK.exec(host)?.[1] ?? []).map(Number);

/** Whether a variable gets through. One of a toolchain's does not if it holds a secret. */
export function letsThrough({ variables }: Pick<Policy, 'variables'>, name: string, value = ''): boolean {
  return variables.includes(name) || (USUAL_VARIABLES.test(name) && !isSecretName(name) && mask(value) === value);
}

/** The rules for files and the network, in the form that both Claude Code and its sandbox runtime take. */
export function rulesOf(policy: Policy) {
  const writable = existing(policy.writable);
  const hidden = existing(policy.hidden);
  // A readable folder would cover a writable one inside it.
  const readable = existing(policy.readable).filter((path) => !writable.some((each) => isWithin(path, each)));
  return {
    filesystem: {
      denyRead: hidden,
      allowRead: [...readable, ...writable],
      allowWrite: writable,
      // A path that is missing would get a placeholder.
      denyWrite: existing(policy.readOnly),
    },
    network: {
      allowedDomains: [...new Set([...policy.hosts, ...policy.ports.map((port) => `127.0.0.1:${port}`)])],
      deniedDomains: [],
      strictAllowlist: true,
      allowLocalBinding: true,
      // Test runners, browsers and databases need their own. The folders that hold other programs' are hidden.
      allowAllUnixSockets: true,
    },
  };
}

/**
 * Workers share none of it. Process ids repeat from one sandbox to the next, and tools such as pnpm name their
 * temporary files by them, so two installs into one cache would write over each other.
 */
export function ownFolderOf({ id, worker }: Pick<Loop, 'id' | 'worker'>): string {
  const ofLoop = ownPathOf(id);
  mkdirSync(ofLoop, { recursive: true, mode: 0o700 });
  const stat = lstatSync(ofLoop);
  if (!stat.isDirectory() || stat.uid !== process.getuid?.())
    throw new Refusal(`${ofLoop} is not yours. Have it removed.`);
  const own = worker ? join(ofLoop, String(worker.number)) : ofLoop;
  for (const name of ['tmp', 'cache', 'run']) mkdirSync(join(own, name), { recursive: true });
  return own;
}

export function removeOwnFolder({ id }: Pick<Loop, 'id'>): void {
  try {
    rmSync(ownPathOf(id), { recursive: true, force: true });
  } catch {
    // Go makes its cache read-only. The system clears its temporary folder in time.
  }
}

export function hiddenFolders(): string[] {
  const sockets = [process.env.SSH_AUTH_SOCK, process.env.DOCKER_HOST?.replace(/^unix:\/\//, '')];
  const ofSockets = sockets.flatMap((path) => (path && isAbsolute(path) ? dirname(path) : []));
  const ofUser = [homedir(), tmpdir(), process.env.XDG_STATE_HOME, process.env.XDG_RUNTIME_DIR];
  return [...ofUser, ...SHARED, ...ofSockets].filter((path): path is string => Boolean(path) && path !== '/');
}

/** It is short, since sockets are made in it, and their paths hold 107 bytes. */
function ownPathOf(id: string): string {
  const usual = realpathSync(tmpdir());
  return join(Buffer.byteLength(usual) > 40 ? realpathSync('/tmp') : usual, `ralph-${id}`);
}

const opened = ({ settings }: Loop, kind: string): string[] =>
  settings.open.filter((each) => each.startsWith(`${kind}:`)).map((each) => each.slice(kind.length + 1));

const pathFrom = (loop: Loop) => (path: string) => resolve(homeOf(loop).folder, path.replace(/^~(?=\/|$)/, homedir()));

/** The agent's note points to the logs, which for a worker lie outside its worktree. */
const logsOf = (loop: Loop): string[] => (loop.worker ? [recordsOf(loop)] : []);

const existing = (paths: string[]): string[] => [
  ...new Set(paths.filter(existsSync).map((path) => realpathSync(path))),
];

function gitFoldersOf(top: string, loop: Loop) {
  const repository = repositoryOf(top);
  if (!repository)
    return {
      folders: [],
      records: [join(privateFolderOf(loop).dir, 'git')],
      pointers: [],
      settings: [],
      forbidden: [],
    };
  const { commonDir, gitDir } = repository;
  const inEach = (folder: string, names: string[]) =>
    namesIn(join(commonDir, folder)).flatMap((each) => names.map((name) => join(commonDir, folder, each, name)));
  const submodules = [...textOf(join(top, '.gitmodules')).matchAll(/^\s*path\s*=\s*(.+)$/gm)];
  const forbidden = [
    join(commonDir, 'commondir'),
    ...[commonDir, gitDir].map((folder) => join(folder, 'config.worktree')),
  ];
  return {
    folders: [commonDir],
    records: [registryOf(repository)],
    // In a worktree or a submodule, `.git` is a file that says where the config is.
    pointers: [top, ...submodules.map(([, path = '']) => join(top, path.trim()))]
      .map((folder) => join(folder, '.git'))
      .filter((path) => path !== commonDir),
    settings: [
      ...['hooks', 'config', 'ralph'].map((name) => join(commonDir, name)),
      ...inEach('modules', ['hooks', 'config']),
      ...inEach('worktrees', ['commondir', 'gitdir']),
      ...forbidden,
    ],
    forbidden: forbidden.filter((path) => !existsSync(path)),
  };
}
