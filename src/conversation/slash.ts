// The way in for commands typed in a conversation.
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

const ASKS_FOR_HELP = /^(?:(?:--|—|–)help|-h)$/;
/** Other programs have some of the runner's flags too, so those are ours only with one of our values. */
const RUNNER_FLAGS_AT_END = [
  /(?:^|\s)(--worktree|--iteration-timeout)(?:[ =]\S+)?$/,
  /(?:^|\s)(--host|--context|--preset)[ =](?:claude|codex|fresh|compact|keep|check|pr|delegate)$/,
];

export async function runSlash(command: Command, typed: string, caller: Caller): Promise<Outcome> {
  if (ASKS_FOR_HELP.test(typed.trim())) return { text: usageOf(command, caller.syntax) };
  const { text, given, strays } = argumentsOf(command, typed);
  const namesLoop = command.loop && !command.takes;
  const isExpected = command.takes || (namesLoop && !text.startsWith('-'));
  if (text && !isExpected) {
    const name = `${caller.syntax}${command.slash}`;
    throw new Refusal(`${name} does not take ${JSON.stringify(text)}. See ${name} --help.`);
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
  if (strays.length === 0 || !outcome.drive) return outcome;
  return { ...outcome, text: `${outcome.text}\nLeft in the prompt, and not taken as an option: ${strays.join(', ')}` };
}

function argumentsOf(command: Command, typed: string): Arguments {
  if (command.verbatim) return { text: typed.trim(), given: {}, strays: [] };
  const keys = command.options.filter((key) => !options[key].headless);
  const read = readArguments(typed, keys, command.verb === 'run');
  const runnerFlags = command.options.filter((key) => options[key].headless).map(flagOf);
  for (const pattern of RUNNER_FLAGS_AT_END) {
    const [, flag = ''] = pattern.exec(read.text) ?? [];
    if (!runnerFlags.includes(flag)) continue;
    throw new Refusal(`${flag} is for ralph run, at a terminal. If it belongs to the prompt, put it in backticks.`);
  }
  return read;
}

/** Phrases in quotes, or else lines. */
function phrasesOf(text: string): string[] {
  const words = splitWords(text).map((word) => word.text.replace(/,$/, '').replace(/^`(.*)`$/s, '"$1"'));
  return words.length > 0 && words.every(isQuoted)
    ? words.map((word) => unquote(word).replaceAll('\\"', '"'))
    : text.split('\n');
}
