// What Claude Code lets a headless agent do.

import { platform } from '../../base/platform.js';
import { bullets, oneLine } from '../../base/text.js';
import { describePolicy } from '../../sandbox/confine.js';
import { valuesOf } from '../arguments.js';
import type { Agent, Denial } from '../host.js';
import type { PermissionDenial } from './events.js';
import { settingsFor, settingsIn } from './settings.js';

const PLACEHOLDERS =
  ' While a command runs, the sandbox puts unreadable placeholders such as .mcp.json in the project. If a tool fails on one, run it on the other files: Ralph runs the checks without them.';

export function permissionArguments({ args, commands, onlyFile, policy }: Agent): string[] {
  const mode = choosesMode(args) ? [] : ['--permission-mode', onlyFile ? 'default' : 'acceptEdits'];
  const rules = [...(policy ? ['Bash'] : commands.flatMap(rulesFor)), ...(onlyFile ? [`Edit(./${onlyFile})`] : [])];
  return [...rules.flatMap((rule) => ['--allowedTools', rule]), ...mode];
}

/** A rule in the person's settings that denies a command, or asks about it, wins over any that allows it. */
export function describePermissions({ args, commands, onlyFile, policy }: Agent, folder: string): string {
  const settings = [...settingsFor(folder).map(({ values }) => values), settingsIn(args, folder)];
  const rules = (kind: 'allow' | 'ask' | 'deny') => settings.flatMap(({ permissions }) => permissions?.[kind] ?? []);
  const excluded = policy
    ? settings.filter((_, index) => index !== 1).flatMap(({ sandbox }) => sandbox?.excludedCommands ?? [])
    : [];
  const refused = [
    ...new Set([
      ...commandsIn([...rules('deny'), ...rules('ask'), ...valuesOf(args, ['--disallowedTools'])]),
      ...excluded,
    ]),
  ];
  const except = refused.length > 0 ? `\nThe person's settings refuse these:\n${bullets(refused, 15)}` : '';
  if (policy && !onlyFile) return describePolicy(policy, folder) + except + PLACEHOLDERS;

  const isRefused = (command: string) =>
    refused.some((rule) => `${command} `.startsWith(rule.endsWith('*') ? rule.slice(0, -1) : `${rule} `));
  const edits = choosesMode(args) ? '' : ` ${onlyFile ? `write ${onlyFile}` : 'edit files here'},`;
  const listed = [...commands, ...valuesOf(args, ['--allowedTools', '--allowed-tools']), ...commandsIn(rules('allow'))];
  const allowed = listed.filter((command) => !isRefused(command) && !listed.includes(`${command} *`));
  const basics = `You may read files,${edits} and run commands that only read.`;
  return (
    (allowed.length > 0
      ? `${basics} These are allowed too, where * stands for any arguments:\n${bullets(allowed, 40)}`
      : basics) + except
  );
}

const commandsIn = (rules: string[]): string[] =>
  rules.flatMap((rule) => (rule === 'Bash' ? '*' : (/^Bash\((.*)\)$/s.exec(rule)?.[1]?.replace(/:\*$/, ' *') ?? [])));

export function warnings({ args }: Agent, folder: string): string[] {
  if (valuesOf(args, ['--permission-mode']).at(-1) === 'plan') {
    return [
      'Warning: in plan mode the agent cannot change a file. Unless that is meant, leave out --permission-mode plan.',
    ];
  }
  const sources = [...settingsFor(folder), { file: '--settings', values: settingsIn(args, folder) }];
  const deciding = sources.findLast(({ values }) => values.permissions?.defaultMode);
  if (choosesMode(args) || deciding?.values.permissions?.defaultMode !== 'plan') return [];
  return [`${deciding.file} asks for plan mode, in which no work gets done, so this loop accepts edits instead.`];
}

export function denialOf({ tool_name: tool, tool_input }: PermissionDenial): Denial {
  const command = tool_input?.command;
  if (!command) return { tool, allow: `--allowedTools "${tool}"`, isHostOption: true };
  const program = /^(?:cd \S+ && )?([\w./-]+)/.exec(command)?.[1];
  if (!program) return { tool, command, allow: `--allow ${platform.quote(command)}` };
  return { tool: `${tool} (${program})`, command, allow: `--allow "${program} *"` };
}

/** There every command is allowed already. The host still refuses one that it cannot take apart, or that the person's rules deny. */
export function inSandbox(denial: Denial): Denial {
  if (!denial.command) return denial;
  return { ...denial, tool: `the command "${oneLine(denial.command, 50)}"`, allow: '' };
}

const choosesMode = (args: string[]): boolean =>
  args.some((arg) => /^--(permission-mode|dangerously-skip-permissions)/.test(arg));

/** The host wants a rule for each part of a compound command. */
function rulesFor(command: string): string[] {
  const parts = command.match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[<>]&|[^;&|\n])+/g) ?? [];
  const texts = new Set([command, ...parts.map((part) => part.trim()).filter(Boolean)]);
  const escaped = [...texts].map((text) => text.replace(/[\\()]/g, '\\$&'));
  return shellTools().flatMap((tool) => escaped.map((text) => `${tool}(${text})`));
}

/** Each has rules of its own. Outside Windows, a variable turns the PowerShell tool on. */
function shellTools(): string[] {
  return platform.hasPowerShellTool || process.env.CLAUDE_CODE_USE_POWERSHELL_TOOL ? ['Bash', 'PowerShell'] : ['Bash'];
}
