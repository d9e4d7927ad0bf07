// Claude Code, run headless: one process for each prompt.

import { join } from 'node:path';
import { writeAtomically } from '../../base/files.js';
import type { Diagnosis } from '../../base/install.js';
import { removePlaceholders } from '../../base/placeholders.js';
import { isOlder } from '../../base/version.js';
import { onlyOptions, withoutOptions } from '../arguments.js';
import type { Agent, Conversation, Host, Listener, OpenAgent, Prompt, Run } from '../host.js';
import { launch, withJsonFile } from '../launch.js';
import { askHost } from '../program.js';
import type { Memory } from './events.js';
import { describePermissions, inSandbox, permissionArguments, warnings } from './permissions.js';
import { billing, ensureReachableFromHook, program } from './program.js';
import { confinementOf, hasOwnSandbox } from './sandbox.js';
import { clashesIn, settingsFor, settingsIn } from './settings.js';
import { StreamReader } from './stream.js';

const OLDEST = '2.1.358';

export const host: Host = {
  name: 'claude',
  reportsCost: true,
  canCompact: true,
  agentCommits: true,
  open,
  billing,
  warnings,
  describePermissions,
  hasOwnSandbox,
  ensureReachableFromHook,
  diagnose,
};

async function open(agent: Agent, folder: string): Promise<OpenAgent> {
  function send(
    prompt: Prompt,
    input: string,
    agentArguments: string[],
    listener: Listener,
    env?: NodeJS.ProcessEnv,
  ): Promise<Run> {
    const reader = new StreamReader(prompt, listener);
    const args = [...conversationArguments(prompt), ...agentArguments];
    return launch(program, { folder, args, env: { ...agent.env, ...env }, input, onEvent: reader.read }, listener);
  }

  async function prompt(prompt: Prompt, listener: Listener): Promise<Run> {
    const { input, flags } = asText(prompt.text);
    if (!agent.readOnly) return ensureDelivered(await work(prompt, input, flags, listener));
    return withJsonFile(
      () => readOnlySettings(agent, folder),
      (settings) => send(prompt, input, [...flags, ...readOnlyArguments(agent, settings)], listener),
    );
  }

  function compact(conversation: Conversation, listener: Listener): Promise<Run> {
    const text = '/compact';
    return work({ ...conversation, text }, text, [], listener);
  }

  async function work(prompt: Prompt, input: string, flags: string[], listener: Listener): Promise<Run> {
    const { policy } = agent;
    if (!policy) return send(prompt, input, [...flags, ...workerArguments(agent)], listener);
    const { settings, args, env } = confinementOf(agent, policy, folder);
    // The host reads only the last --settings, and ours has the person's in it.
    const file = join(policy.own, 'run', 'settings.json');
    writeAtomically(file, JSON.stringify(settings));
    const own = workerArguments({ ...agent, args: withoutOptions(agent.args, ['--settings']) });
    try {
      const run = await send(prompt, input, [...flags, ...own, ...args, '--settings', file], listener, env);
      return { ...run, denials: run.denials.map(inSandbox) };
    } finally {
      removePlaceholders(folder);
    }
  }

  return { prompt, compact, close: async () => {} };
}

/**
 * The host takes a leading slash for a command, and attaches any file that `@path` names, with no permission asked.
 * It looks only in a message's last block.
 */
function asText(prompt: string): { input: string; flags: string[] } {
  if (!/^\s*\/|@/.test(prompt)) return { input: prompt, flags: [] };
  const content = [prompt, '[Ralph] Your task and its rules are above. Go ahead.'].map((text) => ({
    type: 'text',
    text,
  }));
  const message = { type: 'user', message: { role: 'user', content } };
  return { input: `${JSON.stringify(message)}\n`, flags: ['--input-format', 'stream-json'] };
}

/** One of the person's hooks may block the prompt, which the host reports as a success. */
function ensureDelivered(run: Run): Run {
  if (run.delivered || run.failure) return run;
  const detail = `Claude Code did not pass the prompt to the model: ${run.message}`;
  return { ...run, failure: { kind: 'fatal', detail, isDeliberate: true } };
}

async function diagnose(folder: string): Promise<Diagnosis[]> {
  const version = /\d+\.\d+\.\d+/.exec(askHost(program, { folder, args: ['--version'] }).stdout)?.[0] ?? '0';
  const recent = !isOlder(version, OLDEST);
  const hooks = settingsFor(folder).findLast(({ values }) => 'disableAllHooks' in values);
  const hooksOff = hooks?.values.disableAllHooks === true;
  return [
    {
      ok: recent,
      text: recent ? `Claude Code ${version}` : `Claude Code ${version} is older than ${OLDEST}. Run: claude update`,
    },
    {
      ok: !hooksOff,
      text: hooksOff
        ? `Hooks are off, so no loop can run in a conversation. Remove disableAllHooks from ${hooks.file}.`
        : 'Hooks are on',
    },
    ...clashesIn(folder).map((text) => ({ ok: false, text })),
  ];
}

// Claude Code's command line.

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

function conversationArguments({ memory, budget, schema }: Prompt): string[] {
  const args = ['--print', '--output-format', 'stream-json', '--verbose'];
  if (memory) args.push('--resume', (memory as Memory).session);
  // The host refuses a budget of 0.
  if (budget !== undefined) args.push('--max-budget-usd', String(Math.max(budget, 0.0001)));
  if (schema) args.push('--json-schema', JSON.stringify(schema));
  return args;
}

function workerArguments(agent: Agent): string[] {
  const words = new Set(agent.args.flatMap((arg) => arg.split(/\W+/)));
  const unusable = UNUSABLE_TOOLS.filter((tool) => !words.has(tool));
  const withheld = unusable.length > 0 ? [`--disallowedTools=${unusable.join(',')}`] : [];
  return [...permissionArguments(agent), ...withheld, ...withModel(agent, agent.args)];
}

/** Safe mode leaves out all that the worker could have written for its own judge: agents, styles, skills, CLAUDE.md. */
function readOnlyArguments(agent: Agent, settingsFile: string): string[] {
  const provider = [...onlyOptions(agent.args, PROVIDER_OPTIONS), ...agent.args.filter((arg) => arg === '--bare')];
  const confined = ['--safe-mode', '--no-session-persistence', '--tools', 'Read,Grep,Glob', '--strict-mcp-config'];
  return [...confined, '--settings', settingsFile, ...withModel(agent, provider)];
}

/**
 * The host reads only the last `--settings`, so the person's are merged with ours. Ours repeat what safe mode does,
 * since they outrank the project's settings, whose `env` could otherwise undo it.
 */
function readOnlySettings(agent: Agent, folder: string): object {
  const given = settingsIn(agent.args, folder);
  const env = { CLAUDE_CODE_SAFE_MODE: '1', CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' };
  return { ...given, disableAllHooks: true, agent: '', outputStyle: 'default', env: { ...given.env, ...env } };
}

function withModel({ model }: Agent, args: string[]): string[] {
  return model ? [...withoutOptions(args, ['--model']), '--model', model] : args;
}
