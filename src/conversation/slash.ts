// The syntax for commands typed in a conversation.
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { ROOT } from '../base/install.js';
import { textOf } from '../base/locate.js';
import { isQuoted, splitWords, unquote } from '../base/words.js';
import type { Command, Outcome } from '../commands/command.js';
import { commandTable, usageOf } from '../commands/help.js';
import { commands } from '../commands/list.js';
import { type Arguments, readArguments } from '../loop/arguments.js';
import type { Caller } from '../loop/caller.js';
import { flagOf, options } from '../loop/options.js';

const help: Command = {
  slash: 'help',
  summary: 'The guide',
  options: [],
  run({ caller }) {
    const guide = textOf(join(ROOT, 'commands', 'help.md'))
      .replace(/^.*?\n# /s, '# ')
      .replace(/(?<=[\s`])\/(?=ralph|cancel-ralph|approve-action)/g, caller.syntax);
    return { text: `${guide}\n## Commands\n${commandTable(commands, caller.syntax)}` };
  },
};

export const slashCommands = [...commands.filter(({ slash }) => slash), help];

export async function runSlash(command: Command, typed: string, caller: Caller): Promise<Outcome> {
  if (/^\s*(--|—|–)help\s*$|^\s*-h\s*$/.test(typed)) return { text: usageOf(command, caller.syntax) };
  const { text, given, strays } = argumentsOf(command, typed);
  const namesLoop = command.loop && !command.takes;
  if (text && !command.takes && (!command.loop || text.startsWith('-'))) {
    throw new Refusal(
      `${caller.syntax}${command.slash} does not take ${JSON.stringify(text)}. See ${caller.syntax}${command.slash} --help.`,
    );
  }
  const outcome = await command.run({
    caller,
    given,
    wanted: namesLoop ? text : '',
    text: namesLoop ? '' : text,
    words: phrasesOf(text),
    hostArgs: [],
  });
  if (given.json) return { text: JSON.stringify(outcome.json, null, 2) };
  const hint =
    strays.length > 0 && outcome.drive ? `\nLeft in the prompt, and not taken as an option: ${strays.join(', ')}` : '';
  return { ...outcome, text: outcome.text + hint };
}

function argumentsOf(command: Command, typed: string): Arguments {
  if (command.verbatim) return { text: typed.trim(), given: {}, strays: [] };
  const read = readArguments(
    typed,
    command.options.filter((key) => !options[key].headless),
  );
  // Other programs have these flags too, so they are refused only with a value that makes them ours.
  const headless = command.options.filter((key) => options[key].headless).map(flagOf);
  const last =
    /(?:^|\s)(--worktree|--iteration-timeout|--(?:host|context|preset)(?=[ =](?:claude|codex|fresh|compact|keep|check|pr|delegate)$))(?:[ =]\S+)?$/.exec(
      read.text,
    )?.[1];
  if (last && headless.includes(last))
    throw new Refusal(`${last} is for ralph run, at a terminal. If it belongs to the prompt, put it in backticks.`);
  return read;
}

/** Phrases in quotes, or else lines. */
function phrasesOf(text: string): string[] {
  const words = splitWords(text).map((word) => word.text.replace(/,$/, '').replace(/^`(.*)`$/s, '"$1"'));
  return words.length > 0 && words.every(isQuoted)
    ? words.map((word) => unquote(word).replaceAll('\\"', '"'))
    : text.split('\n');
}
