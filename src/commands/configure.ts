import { Refusal } from '../base/errors.js';
import { platform } from '../base/platform.js';
import { isOneCommand } from '../base/shell.js';
import { bullets } from '../base/text.js';
import { proposeChecks } from '../checks/proposals.js';
import { type Caller, type Syntax, spell } from '../loop/caller.js';
import { requirePerson } from '../loop/trust.js';
import { findConfig, load, readConfig, storeChecks } from '../store/config.js';
import { trustConfig } from '../store/trust.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'configure',
  slash: 'ralph-configure',
  summary: "Store the project's checks, or propose some",
  takes: '[command...]',
  options: ['verify', 'trust'],
  run: configure,
};

async function configure({ caller, words, given }: Call): Promise<Outcome> {
  if (caller.syntax === 'terminal' && isOneCommand(words)) {
    throw new Refusal(
      `Each argument is one check, so put quotes around each: ralph configure ${quoteFor('terminal', words.join(' '))}`,
    );
  }
  if (given.trust) return { text: trust(caller, words.length > 0 || given.verify !== undefined) };
  const commands = [...words, ...(given.verify ?? []).map(({ run }) => run)]
    .map((command) => command.trim())
    .filter(Boolean);
  return { text: commands.length > 0 || given.verify ? store(caller, commands) : await propose(caller) };
}

function trust(caller: Caller, hasChecks: boolean): string {
  requirePerson(caller, 'configure');
  if (hasChecks) throw new Refusal('--trust accepts the config as it is. Store the checks first, without it.');
  const file = findConfig(caller.folder);
  if (!file) throw new Refusal('There is no .claude/ralph.yaml here, so there is nothing to trust.');
  const lines = Object.entries(trustConfig(file, load(file).settings)).map(
    ([key, values]) => `${key}: ${values.join(', ')}`,
  );
  if (lines.length === 0) return `${file} widens nothing. Its checks are trusted as they are now.`;
  return `Trusted until they change in ${file}:\n${bullets(lines)}`;
}

function store(caller: Caller, commands: string[]): string {
  requirePerson(caller, 'configure');
  const file = storeChecks(caller.folder, commands);
  if (commands.length === 0) return `${file} now has no checks.`;
  return `These are now the checks in ${file}, and every loop here must pass them:\n${bullets(commands)}`;
}

async function propose({ folder, syntax }: Caller): Promise<string> {
  const current = readConfig(findConfig(folder)).verify?.map(({ run }) => run) ?? [];
  const found = (await proposeChecks(folder)).filter((command) => !current.includes(command));
  const typed = (added: string[]) =>
    [spell(syntax, 'configure'), ...[...current, ...added].map((command) => quoteFor(syntax, command))].join(' ');

  const lines = current.length > 0 ? ['The checks now:', bullets(current)] : [];
  if (found.length > 0) lines.push('Found in this project:', bullets(found), `Store them with: ${typed(found)}`);
  else lines.push(`Found no ${current.length > 0 ? 'other ' : ''}checks. Name your own: ${typed(['COMMAND'])}`);
  return lines.join('\n');
}

/** Between double quotes, a shell would still act on these signs. */
function quoteFor(syntax: Syntax, command: string): string {
  return syntax === 'terminal' && /[$`!\\]/.test(command) ? platform.quote(command) : JSON.stringify(command);
}
