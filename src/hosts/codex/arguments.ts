// Codex's command line.
import { onlyOptions, valuesOf, withoutOptions } from '../arguments.js';
import type { Agent } from '../host.js';

export const CONFIG_OPTIONS = ['-c', '--config'];
const MODEL_OPTIONS = ['-m', '--model'];

/** These say which model to reach and how. */
const PROVIDER_OPTIONS = [
  ...MODEL_OPTIONS,
  '-p',
  '--profile',
  '--local-provider',
  '--remote',
  '--remote-auth-token-env',
];
const PROVIDER_SWITCHES = ['--oss', '--ignore-user-config'];

/** Given as config and first, so that the person's own arguments win. A goal needs later turns, which `exec` has not. */
const WORKER = ['-c', 'features.goals=false'];

const READ_ONLY = [
  ...['--ephemeral', '--sandbox', 'read-only', '--disable', 'hooks', '--disable', 'plugins'],
  // A rule that allows a command runs it outside the sandbox.
  '--ignore-rules',
  // The worker can write AGENTS.md, and must not instruct its own judge.
  ...['-c', 'project_doc_max_bytes=0'],
];

/** The prompt comes on stdin. */
export function execArguments(
  agent: Agent,
  sandbox: string[],
  thread: string | undefined,
  schemaFile: string | undefined,
): string[] {
  const args = ['exec', '--json', '--skip-git-repo-check'];
  const given = agent.model ? [...withoutOptions(agent.args, MODEL_OPTIONS), '--model', agent.model] : agent.args;
  if (agent.readOnly) args.push(...providerArguments(given), ...READ_ONLY);
  else args.push(...sandbox, ...WORKER, ...given);
  if (schemaFile) args.push('--output-schema', schemaFile);
  if (thread) args.push('resume', thread);
  return [...args, '-'];
}

export const usesLocalModel = (args: string[]): boolean => args.includes('--oss');

/** The tools of an MCP server run outside the sandbox, so settings for those are left out. */
function providerArguments(args: string[]): string[] {
  const settings = valuesOf(args, CONFIG_OPTIONS).filter((setting) => !setting.trim().startsWith('mcp_servers'));
  return [
    ...args.filter((arg) => PROVIDER_SWITCHES.includes(arg)),
    ...onlyOptions(args, PROVIDER_OPTIONS),
    ...settings.flatMap((setting) => ['-c', setting]),
  ];
}
