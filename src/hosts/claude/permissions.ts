// What Claude Code lets a headless agent do.
import { platform } from '../../base/platform.js';
import { bullets } from '../../base/text.js';
import { valuesOf } from '../arguments.js';
import type { Agent, Denial } from '../host.js';
import type { PermissionDenial } from './events.js';
import { settingsFor, settingsIn } from './settings.js';

export function permissionArguments({ args, commands, onlyFile }: Agent): string[] {
  const mode = choosesMode(args) ? [] : ['--permission-mode', onlyFile ? 'default' : 'acceptEdits'];
  const rules = [...commands.flatMap(rulesFor), ...(onlyFile ? [`Edit(./${onlyFile})`] : [])];
  return [...rules.flatMap((rule) => ['--allowedTools', rule]), ...mode];
}

export function describePermissions({ args, commands, onlyFile }: Agent): string {
  const edits = choosesMode(args) ? '' : ` ${onlyFile ? `write ${onlyFile}` : 'edit files here'},`;
  const allowed = [...commands, ...valuesOf(args, ['--allowedTools', '--allowed-tools'])];
  const basics = `You may read files,${edits} and run commands that only read.`;
  return allowed.length > 0 ? `${basics} These are allowed too, as written:\n${bullets(allowed)}` : basics;
}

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
  if (!program) return { tool, allow: `--allow ${platform.quote(command)}` };
  return { tool: `${tool} (${program})`, allow: `--allow "${program} *"` };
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
