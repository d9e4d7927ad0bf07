import { columns } from '../base/columns.js';
import type { Syntax } from '../loop/caller.js';
import { flagOf, options } from '../loop/options.js';
import type { Command } from './command.js';

export function synopsisOf({ loop, takes, options: keys, verbatim }: Command): string {
  const rest = takes
    ?.replace('...', '')
    .replace(/\b(prompt|text|plan|note|command)\b/g, (word) => word.toUpperCase())
    .replace(/[<>]/g, '');
  return [rest ?? (loop && '[LOOP]'), keys.length > 0 && !verbatim && '[options]'].filter(Boolean).join(' ');
}

export function usageOf(command: Command, syntax: Syntax): string {
  const rows = (command.verbatim ? [] : command.options).flatMap((key) => {
    const { kind, help, negation, headless } = options[key];
    if (headless) return [];
    return [[`${flagOf(key)} ${kind.placeholder ?? ''}`, help], ...(negation ? [[flagOf(`no_${key}`), negation]] : [])];
  });
  return [
    `${syntax}${command.slash} ${synopsisOf(command)}`.trim(),
    `${command.summary}.`,
    ...columns(rows, '  '),
  ].join('\n');
}

export const commandTable = (commands: Command[], syntax: Syntax): string =>
  columns(
    commands.flatMap(({ slash, summary }) => (slash ? [[`${syntax}${slash}`, summary]] : [])),
    '  ',
  ).join('\n');
