// The system programs that tests use, and how each is installed. A test asks for one with `needs(NAME)`.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * `commands` are looked for on the PATH, and default to the name. `apt`, `brew` and `conda` (conda-forge) name its
 * packages. With `pinned`, only the conda-forge build will do. With `onlyIf`, it is installed only when that
 * environment variable is set.
 */
export const PROGRAMS = {
  actionlint: { brew: 'actionlint', conda: 'actionlint' },
  bwrap: { apt: 'bubblewrap', conda: 'bubblewrap' },
  cargo: { apt: 'cargo', brew: 'rust', conda: 'rust' },
  chromium: {
    commands: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:/Program Files/Google/Chrome/Application/chrome',
    ],
    apt: 'chromium',
    brew: '--cask google-chrome',
  },
  gh: { apt: 'gh', brew: 'gh', conda: 'gh' },
  ip: { commands: ['ip', '/usr/sbin/ip'], apt: 'iproute2' },
  jq: { apt: 'jq', brew: 'jq', conda: 'jq' },
  'newest-gh': { commands: ['gh'], conda: 'gh', pinned: true },
  'newest-git': { commands: ['git'], conda: 'git', pinned: true },
  'oldest-git': { commands: ['git'], conda: 'git=2.24.0', pinned: true },
  poetry: { conda: 'poetry python pytest', pinned: true },
  postgres: { commands: ['initdb'], conda: 'postgresql', pinned: true },
  ps: { apt: 'procps' },
  pytest: { commands: ['pytest', 'pytest-3'], apt: 'python3-pytest', brew: 'pytest', conda: 'pytest' },
  python: { commands: ['python3'], apt: 'python3', brew: 'python', conda: 'python' },
  rg: { apt: 'ripgrep', conda: 'ripgrep' },
  ruff: { conda: 'ruff', pinned: true },
  rust: { commands: ['cargo'], conda: 'rust', pinned: true },
  socat: { apt: 'socat', conda: 'socat' },
  ssh: { apt: 'openssh-client', conda: 'openssh' },
  tini: { apt: 'tini' },
  tmux: { apt: 'tmux', brew: 'tmux', conda: 'tmux' },
  unshare: { apt: 'util-linux' },
  uv: { conda: 'uv python pytest', pinned: true },
  'windows-node': { commands: ['node.exe'], conda: '--platform win-64 nodejs=22', pinned: true, onlyIf: 'RALPH_WINE' },
  wine: { apt: 'wine wine64', onlyIf: 'RALPH_WINE' },
};

export const condaFolder = (name) => join(import.meta.dirname, '.programs', name);

/** The program's path, if it is installed. */
export function locateProgram(name) {
  if (!PROGRAMS[name]) throw new Error(`There is no program named ${name} in tools/programs.mjs. Add it there.`);
  const { commands = [name], pinned } = PROGRAMS[name];
  const condaFolders = ['bin', 'Library/bin', '.'].map((folder) => join(condaFolder(name), folder));
  const folders = pinned ? condaFolders : [...pathFolders(), ...condaFolders];
  return commands.map((command) => findCommand(command, folders)).find(Boolean);
}

export function findCommand(command, folders = pathFolders()) {
  const file = process.platform === 'win32' ? `${command}.exe` : command;
  const candidates = command.includes('/') ? [file] : folders.map((folder) => join(folder, file));
  return candidates.find((candidate) => existsSync(candidate));
}

export function howToInstall(name) {
  const { apt, brew, conda } = PROGRAMS[name];
  const ways = [];
  if (apt && findCommand('apt-get')) ways.push(`run sudo apt-get install ${apt}`);
  if (brew && process.platform === 'darwin') ways.push(`run brew install ${brew}`);
  if (conda) ways.push('put micromamba on the PATH and run npm run setup');
  return ways.join(', or ') || 'put it on the PATH';
}

const pathFolders = () => (process.env.PATH ?? '').split(delimiter).filter(Boolean);
