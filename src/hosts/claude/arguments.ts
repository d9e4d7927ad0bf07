// Claude Code's command line.
import { onlyOptions, withoutOptions } from '../arguments.js';
import type { Agent, Prompt } from '../host.js';
import type { Memory } from './events.js';
import { permissionArguments } from './permissions.js';
import { settingsIn } from './settings.js';

/** These need a person, a screen or a later turn, or lead out of the loop's folder. Each costs bytes in every request. */
const UNUSABLE_TOOLS = [
  'AskUserQuestion',
  'EnterPlanMode',
  'ReportFindings',
  'ListAgents',
  'ScheduleWakeup',
  'CronCreate',
  'CronDelete',
  'CronList',
  'Workflow',
  'EnterWorktree',
  'ExitWorktree',
];

/** With `--settings` and `--bare`, these say which model to reach and how. */
const PROVIDER_OPTIONS = ['--model', '--fallback-model', '--effort', '--setting-sources', '--betas'];

export function conversationArguments({ memory, budget, schema }: Prompt): string[] {
  const args = ['--print', '--output-format', 'stream-json', '--verbose'];
  if (memory) args.push('--resume', (memory as Memory).session);
  // The host refuses a budget of 0.
  if (budget !== undefined) args.push('--max-budget-usd', String(Math.max(budget, 0.0001)));
  if (schema) args.push('--json-schema', JSON.stringify(schema));
  return args;
}

export function workerArguments(agent: Agent): string[] {
  const words = new Set(agent.args.flatMap((arg) => arg.split(/\W+/)));
  const unusable = UNUSABLE_TOOLS.filter((tool) => !words.has(tool));
  const withheld = unusable.length > 0 ? [`--disallowedTools=${unusable.join(',')}`] : [];
  return [...permissionArguments(agent), ...withheld, ...withModel(agent, agent.args)];
}

/** Safe mode leaves out all that the worker could have written for its own judge: agents, styles, skills, CLAUDE.md. */
export function readOnlyArguments(agent: Agent, settingsFile: string): string[] {
  const provider = [...onlyOptions(agent.args, PROVIDER_OPTIONS), ...agent.args.filter((arg) => arg === '--bare')];
  const confined = ['--safe-mode', '--no-session-persistence', '--tools', 'Read,Grep,Glob', '--strict-mcp-config'];
  return [...confined, '--settings', settingsFile, ...withModel(agent, provider)];
}

/**
 * The host reads only the last `--settings`, so the person's are merged with ours. Ours repeat what safe mode does,
 * since they outrank the project's settings, whose `env` could otherwise undo it.
 */
export function readOnlySettings(agent: Agent, folder: string): object {
  const given = settingsIn(agent.args, folder);
  const env = { CLAUDE_CODE_SAFE_MODE: '1', CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' };
  return { ...given, disableAllHooks: true, agent: '', outputStyle: 'default', env: { ...given.env, ...env } };
}

function withModel({ model }: Agent, args: string[]): string[] {
  return model ? [...withoutOptions(args, ['--model']), '--model', model] : args;
}
