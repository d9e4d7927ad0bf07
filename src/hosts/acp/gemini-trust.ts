// Gemini CLI drops GEMINI.md in a folder that it does not trust, which a new worktree is.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import { isWithin } from '../../base/files.js';
import { repositoryOf, textOf, treeOf } from '../../base/locate.js';
import type { Agent } from '../host.js';

/** Inside the sandbox trust can do no harm. Outside, a worktree gets the trust that the person has given its project. */
export function trustingEnvironment(env: NodeJS.ProcessEnv, folder: string, { policy }: Agent): NodeJS.ProcessEnv {
  return policy || isTrusted(env, folder) ? { GEMINI_CLI_TRUST_WORKSPACE: 'true' } : {};
}

export function untrustedWarning({ env, policy, readOnly }: Agent, folder: string): string | undefined {
  if (policy || readOnly || isTrusted({ ...process.env, ...env }, folder)) return undefined;
  if (![folder, treeOf(folder)].some((each) => existsSync(join(each, 'GEMINI.md')))) return undefined;
  return 'Gemini CLI does not trust this folder, so it will not read GEMINI.md. Run gemini here once, and trust the folder.';
}

function isTrusted(env: NodeJS.ProcessEnv, folder: string): boolean {
  if (env.GEMINI_CLI_TRUST_WORKSPACE) return env.GEMINI_CLI_TRUST_WORKSPACE === 'true';
  const own = join(env.GEMINI_CLI_HOME || env.HOME || homedir(), '.gemini');
  if (parse(textOf(join(own, 'settings.json')))?.security?.folderTrust?.enabled === false) return true;
  const rules = parse(textOf(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(own, 'trustedFolders.json'))) ?? {};
  const project = dirname(repositoryOf(folder)?.commonDir ?? join(folder, '.git'));
  const level = levelOf(folder, rules) ?? levelOf(project, rules);
  return level === 'TRUST_FOLDER' || level === 'TRUST_PARENT';
}

/** Of the rules that cover a folder, the one with the longest path counts. */
function levelOf(folder: string, rules: Record<string, string>): string | undefined {
  const covering = Object.entries(rules).filter(([path, level]) =>
    isWithin(level === 'TRUST_PARENT' ? dirname(path) : path, folder),
  );
  return covering.sort(([a], [b]) => b.length - a.length)[0]?.[1];
}
