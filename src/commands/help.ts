import { columns } from '../base/columns.js';
import type { Syntax } from '../loop/caller.js';
import { flagOf, options } from '../loop/options.js';
import type { Command } from './command.js';

export function synopsisOf({ loop, takes, options: keys, verbatim }: Command): string {
  const parts: string[] = [];
  if (takes) parts.push(asPlaceholders(takes));
  else if (loop) parts.push('[LOOP]');
  if (keys.length > 0 && !verbatim) parts.push('[options]');
  return parts.join(' ');
}

/** Turns the CLI's `<text...>` into a slash command's `TEXT`. */
const asPlaceholders = (takes: string): string =>
  takes
    .replace(/\.\.\.|[<>]/g, '')
    .replace(/\b(prompt|text|plan|note|command|task|idea)\b/g, (word) => word.toUpperCase());

export function usageOf(command: Command, syntax: Syntax): string {
  const keys = command.verbatim ? [] : command.options.filter((key) => !options[key].headless);
  const rows: string[][] = [];
  for (const key of keys) {
    const { kind, help, negation } = options[key];
    rows.push([`${flagOf(key)} ${kind.placeholder ?? ''}`, help]);
    if (negation) rows.push([flagOf(`no_${key}`), negation]);
  }
  const synopsis = `${syntax}${command.slash} ${synopsisOf(command)}`.trim();
  return [synopsis, `${command.summary}.`, ...columns(rows, '  ')].join('\n');
}

export const commandTable = (commands: Command[], syntax: Syntax): string =>
  columns(
    commands.flatMap(({ slash, summary }) => (slash ? [[`${syntax}${slash}`, summary]] : [])),
    '  ',
  ).join('\n');
