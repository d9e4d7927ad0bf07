// The syntax for the `ralph` command.

import { fstatSync, realpathSync } from 'node:fs';
import { CommanderError, Option, Command as Program } from 'commander';
import { Refusal } from '../base/errors.js';
import { manifest } from '../base/install.js';
import { inert, inertJson } from '../base/text.js';
import type { Call, Command } from '../commands/command.js';
import { commands } from '../commands/list.js';
import { agentShell } from '../hosts/list.js';
import type { Caller } from '../loop/caller.js';
import { emptyValue, flagOf, type Given, groups, type OptionKey, options, readValue } from '../loop/options.js';
import { faultMessage } from '../ui/fault.js';
import { colourPatch } from '../ui/history.js';
import { guardOutput } from './output.js';
import { runAtTerminal } from './runner.js';

/** Returns the exit code. */
export async function runCli(argv: string[]): Promise<number> {
  guardOutput();
  const { own, hostArgs } = splitArguments(argv);
  const program = new Program('ralph')
    .description('Keeps Claude Code or Codex working on a task until it passes your checks.')
    .version(manifest().version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help to see how.');
  let exitCode = 0;
  for (const command of commands) {
    if (!command.verb) continue;
    const given: Record<string, unknown> = {};
    const sub = declare(program.command(command.verb), command, given);
    sub.action(async () => {
      const call = { ...operandsOf(sub, command), caller: terminalCaller(), given: given as Given, hostArgs };
      exitCode = await perform(command, call);
    });
  }
  try {
    await program.parseAsync(own, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    console.error(inert(error instanceof Refusal ? error.message : faultMessage(error, 'terminal')));
    return error instanceof Refusal ? 2 : 1;
  }
}

/** For a command that runs a host, what follows `--` is the host's. */
function splitArguments(argv: string[]): { own: string[]; hostArgs: string[] } {
  const split = argv.indexOf('--');
  const runsHost = commands.some(({ verb, drives }) => verb === argv[0] && drives);
  if (split < 0 || !runsHost) return { own: argv, hostArgs: [] };
  return { own: argv.slice(0, split), hostArgs: argv.slice(split + 1) };
}

function operandsOf(sub: Program, command: Command): Pick<Call, 'wanted' | 'words' | 'text'> {
  const [wanted = '', ...words] = command.loop ? sub.args : ['', ...sub.args];
  if (command.verbatim && words[0] === '--') words.shift();
  else if (command.verbatim && /^(--help|-h)$/.test(words.join(' '))) sub.help();
  return { wanted, words, text: words.join(' ') };
}

function declare(sub: Program, command: Command, given: Record<string, unknown>): Program {
  sub.description(command.summary);
  if (command.loop) sub.argument('[loop]', 'an id or a name');
  if (command.takes) sub.argument(command.takes);
  if (command.verbatim) sub.passThroughOptions();
  if (!command.drives) {
    for (const key of command.options) declareOption(sub, key, given);
    return sub;
  }
  // The commands that run a host have dozens of options, so their help is in groups.
  const keys = (Object.keys(options) as OptionKey[]).filter((key) => key === 'json' || command.options.includes(key));
  for (const [group, heading] of Object.entries(groups)) {
    sub.optionsGroup(heading);
    const members = keys.filter((key) => (options[key].group ?? 'other') === group);
    for (const key of members) declareOption(sub, key, given);
  }
  sub.optionsGroup(groups.other).helpOption(true);
  sub.addHelpText('after', '\nArguments after -- go to the host, and are remembered for a resume.');
  sub.showHelpAfterError(
    "Add --help to see how. The host's own options go after --, and a prompt that starts with a dash goes on stdin.",
  );
  return sub;
}

function declareOption(sub: Program, key: OptionKey, given: Record<string, unknown>): void {
  const { kind, help, negation } = options[key];
  const flag = flagOf(key);
  sub.addOption(new Option(kind.placeholder ? `${flag} <${kind.placeholder}>` : flag, help));
  sub.on(`option:${flag.slice(2)}`, (value) => {
    const read = readValue(key, value ?? true);
    given[key] = Array.isArray(read) ? [...((given[key] as unknown[]) ?? []), ...read] : read;
  });
  if (!negation) return;
  sub.option(`--no-${flag.slice(2)}`, negation).on(`option:no-${flag.slice(2)}`, () => {
    given[key] = emptyValue(key);
  });
}

function terminalCaller(): Caller {
  const agent = agentShell();
  return {
    actor: agent ? 'agent' : 'person',
    syntax: 'terminal',
    folder: realpathSync(process.cwd()),
    session: agent?.session ?? '',
  };
}

async function perform(command: Command, call: Call): Promise<number> {
  const outcome = command.drives ? await runAtTerminal(command, call) : await command.run(call);
  if (typeof outcome === 'number') return outcome;
  const { text, json, raw, warnings = [], exitCode = 0 } = outcome;
  for (const warning of warnings) console.error(inert(warning));
  if (call.given.json && json !== undefined) console.log(inertJson(json, 2));
  else if (raw) printPatch(raw);
  else if (text) console.log(inert(text));
  return exitCode;
}

/** A pipe often ends on a terminal, so only a file gets a patch's control characters. */
function printPatch(patch: Buffer): void {
  const text = patch.toString().replaceAll('\r\n', '\n');
  const harmless = inert(text) === text;
  const exact = fstatSync(1).isFile() || (harmless && !process.stdout.isTTY);
  process.stdout.write(exact ? patch : colourPatch(text));
  if (!exact && !harmless)
    console.error('Secrets and control characters were left out. Redirect to a file for the exact patch.');
}
