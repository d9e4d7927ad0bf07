// Installs the npm packages that are missing or out of date. It needs only Node, since it runs before any is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const TOOLS = import.meta.dirname;
const ROOT = join(TOOLS, '..');
const PLATFORM = `${process.platform}-${process.arch}`;
const HOSTS = ['claude-code', 'codex', 'copilot', 'opencode'];

export function installForDemo() {
  install(ROOT, "Ralph's packages", { dev: false });
  install(TOOLS, 'Claude Code, for this clone only', { dev: false });
}

export function installForDevelopment() {
  install(ROOT, "Ralph's packages", { dev: false });
  install(TOOLS, 'the toolchain and the test hosts, for this clone only', { dev: true });
}

/** Only Linux can isolate them, so only there do tests use them. */
export function installAgents() {
  if (process.platform !== 'linux') return;
  install(join(TOOLS, 'agents'), 'the four ACP agents that tests run, which take 1 GB', {
    dev: true,
    isLinuxOnly: true,
  });
}

export function installProjectTools() {
  install(join(TOOLS, 'projects'), 'the package managers and hook tools of the test projects', { dev: false });
}

export function installPeer() {
  install(join(TOOLS, 'peer'), 'ralphy-cli to compare with, which takes 450 MB', { dev: false });
}

/** `npm ci` refuses a lockfile that lacks the packages of other platforms. `npm install` keeps to its versions too. */
function install(folder, what, { dev, isLinuxOnly = false }) {
  if (matchesLockfile(folder, { dev })) return;
  const npm = isLinuxOnly ? 'npm install --no-save' : 'npm ci';
  console.log(`Installing ${what} (${npm} into ${join(folder, 'node_modules')}).`);
  const kinds = `--include=optional ${dev ? '--include=dev' : '--omit=dev'}`;
  const command = `${npm} --ignore-scripts --no-audit --no-fund --loglevel=error ${kinds}`;
  const { status } = spawnSync(command, { cwd: folder, shell: true, stdio: ['ignore', 'inherit', 'inherit'] });
  if (status === 0 && matchesLockfile(folder, { dev })) return;
  console.error(`Could not install ${what}. Check that npm can reach its registry, and try again.`);
  process.exit(2);
}

function matchesLockfile(folder, { dev }) {
  const { packages } = readJson(join(folder, 'package-lock.json'));
  return Object.entries(packages).every(([path, locked]) => {
    if (path === '' || (locked.dev && !dev)) return true;
    const manifest = join(folder, path, 'package.json');
    if (existsSync(manifest)) return readJson(manifest).version === locked.version;
    return locked.optional && !isHostBinary(path);
  });
}

/** A host's program comes as an optional package, and npm succeeds even if its download fails. */
const isHostBinary = (path) => HOSTS.some((host) => path.endsWith(`/${host}-${PLATFORM}`));

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
