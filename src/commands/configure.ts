import { Refusal } from '../base/errors.js';
import { isOneCommand } from '../base/shell.js';
import { bullets } from '../base/text.js';
import { spell } from '../loop/caller.js';
import { requirePerson } from '../loop/trust.js';
import { findConfig, readConfig, storeChecks } from '../store/config.js';
import { proposeChecks } from '../store/proposals.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'configure',
  slash: 'ralph-configure',
  summary: "Store the project's checks, or propose some",
  takes: '[command...]',
  options: ['verify'],
  run: configure,
};

function configure({ caller, words, given }: Call): Outcome {
  if (caller.syntax === 'terminal' && isOneCommand(words)) {
    throw new Refusal(
      `Each argument is one check, so put quotes around each: ralph configure ${JSON.stringify(words.join(' '))}`,
    );
  }
  const commands = [...words, ...(given.verify ?? []).map(({ run }) => run)]
    .map((command) => command.trim())
    .filter(Boolean);
  if (commands.length > 0 || given.verify) {
    requirePerson(caller, 'configure');
    const file = storeChecks(caller.folder, commands);
    return {
      text:
        commands.length > 0
          ? `These are now the checks in ${file}, and every loop here must pass them:\n${bullets(commands)}`
          : `${file} now has no checks.`,
    };
  }
  const current = readConfig(findConfig(caller.folder)).verify?.map(({ run }) => run) ?? [];
  const found = proposeChecks(caller.folder).filter((command) => !current.includes(command));
  const typed = (list: string[]) =>
    `${spell(caller.syntax, 'configure')} ${list.map((command) => JSON.stringify(command)).join(' ')}`;
  const advice =
    found.length > 0
      ? `Found in this project:\n${bullets(found)}\nStore them with: ${typed([...current, ...found])}`
      : `Found no ${current.length > 0 ? 'other ' : ''}checks. Name your own: ${typed([...current, 'COMMAND'])}`;
  return { text: current.length > 0 ? `The checks now:\n${bullets(current)}\n${advice}` : advice };
}
