// Claude Code, run headless.
import type { Loop } from '../../loop/loop.js';
import { askHost, launch, pickArguments } from '../headless.js';
import type { Host, Listener, Run } from '../host.js';
import { diagnose } from './doctor.js';
import { program } from './program.js';
import { type Memory, streamReader } from './stream.js';

const PRINT = ['--print', '--output-format', 'stream-json', '--verbose'];
const MODEL_ARGUMENTS = ['--model', '--fallback-model', '--effort'];
/** The agent can write CLAUDE.md, and must not instruct its own judge. */
const REVIEWER_SETTINGS = {
  disableAllHooks: true,
  env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' },
};

export const host: Host = {
  name: 'claude',
  reportsCost: true,
  agentCommits: true,
  diagnose,

  async billing(folder) {
    const { stdout } = askHost(program, folder, ['auth', 'status']);
    const {
      loggedIn,
      authMethod = '',
      apiProvider = 'firstParty',
      apiKeySource,
    } = JSON.parse(/\{.*\}/s.exec(stdout)?.[0] ?? '{}');
    if (apiProvider !== 'firstParty')
      return { text: `Your ${apiProvider} account pays for this, by the token.`, metered: true };
    if (apiKeySource || /key/i.test(authMethod))
      return { text: `An API key pays for this, by the token (${apiKeySource ?? authMethod}).`, metered: true };
    return {
      text: loggedIn ? 'Your Claude subscription pays for this.' : 'Claude Code does not say that it is logged in.',
      metered: false,
    };
  },

  async work(loop, prompt, listener) {
    const permissions = loop.settings.host_args.some((arg) =>
      /^--(permission-mode|dangerously-skip-permissions)/.test(arg),
    )
      ? []
      : ['--permission-mode', 'acceptEdits'];
    const checks = loop.settings.verify.flatMap(({ run }) => rulesFor(run)).flatMap((rule) => ['--allowedTools', rule]);
    const { input, flags } = asText(prompt);
    const run = await converse(loop, input, [...permissions, ...checks, ...flags], listener);
    if (run.delivered || run.failure) return run;
    return {
      ...run,
      failure: { kind: 'fatal', detail: `Claude Code did not pass the prompt to the model: ${run.message}` },
    };
  },

  compact: (loop, supervision) => converse(loop, '/compact', [], supervision),

  review(loop, { prompt, schema }, supervision) {
    const { input, flags } = asText(prompt);
    const args = [
      ...[...PRINT, ...flags, '--no-session-persistence', '--tools', 'Read,Grep,Glob', '--strict-mcp-config'],
      ...['--settings', JSON.stringify(REVIEWER_SETTINGS), '--json-schema', JSON.stringify(schema)],
      ...pickArguments(loop.settings.host_args, MODEL_ARGUMENTS),
    ];
    return launch(
      program,
      { folder: loop.folder, args, input, onEvent: streamReader(undefined, supervision) },
      supervision,
    );
  },
};

/**
 * The host takes a leading slash for a command, and attaches any file that `@path` names, with no permission asked.
 * It looks only in a message's last block.
 */
function asText(prompt: string): { input: string; flags: string[] } {
  if (!/^\s*\/|@/.test(prompt)) return { input: prompt, flags: [] };
  const content = [prompt, '[Ralph] That is all.'].map((text) => ({ type: 'text', text }));
  const message = { type: 'user', message: { role: 'user', content } };
  return { input: `${JSON.stringify(message)}\n`, flags: ['--input-format', 'stream-json'] };
}

/** The host wants a rule for each part of a compound command. */
function rulesFor(command: string): string[] {
  const parts = command.match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[<>]&|[^;&|\n])+/g) ?? [];
  const texts = new Set([command, ...parts.map((part) => part.trim()).filter(Boolean)]);
  return [...texts].map((text) => `Bash(${text.replace(/[\\()]/g, '\\$&')})`);
}

function converse(loop: Loop, input: string, flags: string[], listener: Listener): Promise<Run> {
  const memory = (loop.owner.cursor ?? undefined) as Memory | undefined;
  const budget = loop.settings.max_cost
    ? ['--max-budget-usd', String(Math.max(loop.settings.max_cost - loop.usage.cost, 0.0001))]
    : [];
  const args = [
    ...flags,
    ...PRINT,
    ...(memory ? ['--resume', memory.session] : []),
    ...budget,
    ...loop.settings.host_args,
  ];
  return launch(program, { folder: loop.folder, args, input, onEvent: streamReader(memory, listener) }, listener);
}
