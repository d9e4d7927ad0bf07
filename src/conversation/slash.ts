// The way in for commands typed in a conversation.
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { ROOT } from '../base/install.js';
import { textOf } from '../base/locate.js';
import { isQuoted, splitWords, unquote } from '../base/words.js';
import type { Command, Outcome } from '../commands/command.js';
import { commandTable, usageOf } from '../commands/help.js';
import { commands } from '../commands/list.js';
import { type Arguments, optionsIn, readArguments } from '../loop/arguments.js';
import type { Caller } from '../loop/caller.js';
import { flagOf, type OptionKey, options } from '../loop/options.js';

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
  // A conversation has one agent, so workers need a runner.
  if (given.parallel && given.parallel > 1) given.detach = true;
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
  const hasPrompt = outcome.drive || given.detach || given.dry_run;
  if (strays.length === 0 || !hasPrompt) return outcome;
  return { ...outcome, text: `${outcome.text}\nLeft in the prompt, and not taken as an option: ${strays.join(', ')}` };
}

function argumentsOf(command: Command, typed: string): Arguments {
  const isProse = command.verbatim || command.isProse === true;
  const keys = keysFor(command, typed, isProse);
  if (command.verbatim && keys.length === 0)
    return { text: typed.trim(), given: {}, strays: commonNamesIn(command, typed) };
  const read = readArguments(typed, keys, isProse);
  const runnerFlags = command.options.filter((key) => options[key].headless && !keys.includes(key)).map(flagOf);
  for (const pattern of RUNNER_FLAGS_AT_END) {
    const [, flag = ''] = pattern.exec(read.text) ?? [];
    if (!runnerFlags.includes(flag)) continue;
    throw new Refusal(`${flag} is for ralph run, at a terminal. If it belongs to the prompt, put it in backticks.`);
  }
  return read;
}

/** The runner's options count only beside --detach or --parallel, and a start takes --json only beside --dry-run. */
function keysFor(command: Command, typed: string, isProse: boolean): OptionKey[] {
  const all: OptionKey[] = command.options.includes('dry_run') ? [...command.options, 'json'] : command.options;
  const typedKeys = optionsIn(typed, all, isProse);
  const [isDetached, isDryRun] = [
    typedKeys.includes('detach') || typedKeys.includes('parallel'),
    typedKeys.includes('dry_run'),
  ];
  if (command.verbatim && !isDetached && !isDryRun) return [];
  return (isDryRun ? all : command.options).filter((key) => isDetached || !options[key].headless);
}

function commonNamesIn(command: Command, typed: string): string[] {
  const names = command.options.filter((key) => options[key].common).map(flagOf);
  return names.filter((name) => typed.split(/\s+/).includes(name));
}

/** Phrases in quotes, or else lines. */
function phrasesOf(text: string): string[] {
  const words = splitWords(text).map((word) => word.text.replace(/,$/, '').replace(/^`(.*)`$/s, '"$1"'));
  return words.length > 0 && words.every(isQuoted)
    ? words.map((word) => unquote(word).replaceAll('\\"', '"'))
    : text.split('\n');
}
