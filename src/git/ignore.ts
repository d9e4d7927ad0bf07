import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { appendLines } from '../base/files.js';
import { repositoryOf, textOf } from '../base/locate.js';
import { git, tryGit } from './run.js';

const OWN = ['ralph-loop-*.local.md', 'ralph/', '.npmignore'];

export const OWN_FILES = OWN.map((pattern) => `**/.claude/${pattern}`);

/** Keeps state and records out of `git status` without editing a tracked file. */
export async function hideOwnFiles(folder: string): Promise<void> {
  const repository = repositoryOf(folder);
  const succeeds = async (...args: string[]) =>
    (await tryGit(args, { cwd: folder }).catch(() => undefined))?.code === 0;
  hideFromPackers(folder);
  if (repository) {
    addLines(join(repository.commonDir, 'info', 'exclude'), OWN_FILES);
    if (await succeeds('check-ignore', '--quiet', '.claude/ralph-loop-x.local.md')) return;
    if (await succeeds('ls-files', '--error-unmatch', '.claude/.gitignore')) return;
  }
  // There is no repository until the agent runs `git init`, or the project's .gitignore takes `.claude` back in.
  const file = join(folder, '.claude', '.gitignore');
  addLines(file, [...(textOf(file) ? [] : ['/.gitignore']), ...OWN.map((pattern) => `/${pattern}`)]);
}

/** `npm pack` and its like do not read git's own list. Where they find this file, they pass over the .gitignore beside it. */
function hideFromPackers(folder: string): void {
  const file = join(folder, '.claude', '.npmignore');
  const inherited = existsSync(file) ? [] : textOf(join(folder, '.claude', '.gitignore')).split(/\r?\n/);
  addLines(file, [...inherited.filter(Boolean), ...OWN.map((pattern) => `/${pattern}`)]);
}

function addLines(file: string, lines: string[]): void {
  const present = textOf(file).split(/\r?\n/);
  appendLines(
    file,
    lines.filter((line) => !present.includes(line)),
  );
}

/** A plan that is made from issues is no part of the project. */
export function hideIssuePlans(folder: string): void {
  const repository = repositoryOf(folder);
  if (repository) addLines(join(repository.commonDir, 'info', 'exclude'), ['**/.ralph/issues/']);
}

/** `path` is from the folder, or from the top of its working tree. */
export async function isTracked(folder: string, path: string): Promise<boolean> {
  return (
    repositoryOf(folder) !== undefined && (await git(['ls-files', '--', path, `:/${path}`], { cwd: folder })) !== ''
  );
}
