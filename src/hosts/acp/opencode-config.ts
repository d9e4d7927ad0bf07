// OpenCode asks for nothing unless its config says so. Of its permission rules, the last that matches wins.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { ROOT } from '../../base/install.js';
import { textOf, treeOf } from '../../base/locate.js';
import { platform } from '../../base/platform.js';
import { findProgram } from '../../base/program.js';
import type { Agent } from '../host.js';

type Rules = string | Record<string, string>;
type Permission = string | Record<string, Rules>;

interface Config {
  shell?: string;
  permission?: Permission;
  agent?: Record<string, { permission?: Permission; mode?: string }>;
}

/** The last stands for the tools of MCP servers, and for `external_directory`. */
const ACTIONS = ['edit', 'bash', 'webfetch', 'websearch', '*_*'];
const MODEL_KEYS = ['model', 'small_model', 'enabled_providers', 'disabled_providers'];
const REVIEWER = 'ralph-reviewer';

/**
 * Makes it ask for every action, except that what the person has denied stays denied. It never passes on a subagent's
 * request, which would then wait for ever. So inside a sandbox it asks for nothing, and outside it has no subagents.
 */
export function askingEnvironment(
  env: NodeJS.ProcessEnv,
  folder: string,
  { policy, onlyFile }: Agent,
): NodeJS.ProcessEnv {
  const configs = configsFor(env, folder);
  const usual = policy && !onlyFile ? 'allow' : 'ask';
  const rules = withRules(env, [...ACTIONS, 'task'], (action) => {
    if (action === 'task' && usual === 'ask') return 'deny';
    const given: Record<string, string> = Object.assign({}, ...configs.map((it) => rulesFor(action, it.permission)));
    const kept = Object.entries(given).map(([pattern, verdict]) => [pattern, verdict === 'deny' ? 'deny' : usual]);
    return { '*': usual, ...Object.fromEntries(kept) };
  });
  return policy || platform.hasPowerShellTool ? rules : { ...rules, ...withOurShell(env, configs) };
}

/** The real shell is the one that OpenCode would have taken. */
function withOurShell(env: NodeJS.ProcessEnv, configs: Config[]): NodeJS.ProcessEnv {
  const chosen = configs.findLast(({ shell }) => shell)?.shell ?? env.SHELL;
  const given = inlineConfig(env);
  return {
    RALPH_SHELL: chosen && !/\b(?:fish|nu)$/.test(chosen) ? chosen : (findProgram('bash', ROOT) ?? 'sh'),
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...given, shell: join(ROOT, 'dist/bin/opencode-sh.js') }),
  };
}

/** Its plan mode still writes. The reviewer is an agent of its own, so that no rule for another agent reaches it. */
export function readOnlyEnvironment(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv {
  const given = inlineConfig(env);
  const agent = { ...given.agent, [REVIEWER]: { mode: 'primary' } };
  return {
    ...withRules(env, [...ACTIONS, 'task'], () => 'deny'),
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      ...modelSettings(projectFiles(folder)),
      ...given,
      agent,
      default_agent: REVIEWER,
    }),
    // That leaves out AGENTS.md, which the worker can write.
    OPENCODE_DISABLE_PROJECT_CONFIG: '1',
    OPENCODE_CONFIG: env.OPENCODE_CONFIG ?? projectFiles(folder).findLast(existsSync),
  };
}

/** Without these, the reviewer would send the code to whichever provider the global config names. */
function modelSettings(files: string[]): object {
  const configs = files.map((file) => parse(textOf(file)) ?? {});
  const provider = Object.assign({}, ...configs.map((config) => config.provider));
  const entries = configs.flatMap(Object.entries).filter(([key]) => MODEL_KEYS.includes(key));
  return { ...Object.fromEntries(entries), provider };
}

export function unaskedBecause({ env }: Agent, folder: string): string | undefined {
  const agents = configsFor({ ...process.env, ...env }, folder).flatMap(({ agent }) => Object.entries(agent ?? {}));
  const allowing = agents.find(([, agent]) =>
    ['edit', 'bash'].some((action) => Object.values(rulesFor(action, agent?.permission)).includes('allow')),
  );
  return allowing && `its config gives the agent ${allowing[0]} permissions of its own`;
}

/** A key that the config has already would keep its place. With a wildcard it is a new one, and so comes last. */
function withRules(env: NodeJS.ProcessEnv, actions: string[], rulesOf: (action: string) => Rules): NodeJS.ProcessEnv {
  const added = Object.fromEntries(actions.map((action) => [`${action}*`, rulesOf(action)]));
  return { OPENCODE_PERMISSION: JSON.stringify({ ...parse(env.OPENCODE_PERMISSION ?? ''), ...added }) };
}

function rulesFor(action: string, permission: Permission | undefined): Record<string, string> {
  const byAction = typeof permission === 'string' ? { '*': permission } : (permission ?? {});
  const matching = Object.entries(byAction).filter(([key]) => key === '*' || key === action);
  return Object.assign({}, ...matching.map(([, rules]) => (typeof rules === 'string' ? { '*': rules } : rules)));
}

/** The weakest comes first. */
function configsFor(env: NodeJS.ProcessEnv, folder: string): Config[] {
  const global = join(env.XDG_CONFIG_HOME || join(env.HOME || homedir(), '.config'), 'opencode');
  const files = [...filesIn(global), ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []), ...projectFiles(folder)];
  const ofFiles = files.map((file) => parse(textOf(file)) ?? {});
  return [...ofFiles, inlineConfig(env), { permission: parse(env.OPENCODE_PERMISSION ?? '') }];
}

const inlineConfig = (env: NodeJS.ProcessEnv): Config => parse(env.OPENCODE_CONFIG_CONTENT ?? '') ?? {};

function projectFiles(folder: string): string[] {
  const folders = [...new Set([treeOf(folder), folder])];
  return [...folders, ...folders.map((each) => join(each, '.opencode'))].flatMap(filesIn);
}

const filesIn = (folder: string): string[] => ['opencode.json', 'opencode.jsonc'].map((name) => join(folder, name));
