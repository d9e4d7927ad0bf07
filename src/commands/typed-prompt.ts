// What people type for a prompt out of habit, from a shell or from other Ralph tools.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { type Syntax, spell } from '../loop/caller.js';

export interface TypedPrompt {
  text: string;
  /** The file to read the prompt from instead. */
  file?: string;
  notices: string[];
}

/** Other tools take these after their one command. Each maps to the command of ours that does the same. */
const VERBS = new Map([
  ['cancel', 'cancel'],
  ['abort', 'cancel'],
  ['stop', 'cancel'],
  ['pause', 'pause'],
  ['continue', 'resume'],
  ['resume', 'resume'],
  ['status', 'status'],
  ['list', 'list'],
]);

const ONLY_CAT = /^\$\(\s*(?:cat\s+|<\s*)([^\n]+?)\s*\)$|^`cat\s+([^\n`]+)`$/;
/** A name that a shell would take as it stands: no variable, pattern, pipe or second file. */
const ONE_FILE = /^"([^"$`]+)"$|^'([^']+)'$|^(?!-)((?:\\ |[^\s"'$`|&;<>()*?])+)$/;
const SHORT_CAP = /^-n[ =]?(\d+)(?:\s|$)|\s-n[ =]?(\d+)$/;

export function readTypedPrompt(text: string, syntax: Syntax): TypedPrompt {
  const typed = text.trim();
  refuseCommandWord(typed, syntax);
  const file = fileInCat(typed);
  if (file)
    return { text: '', file, notices: [`Read the prompt from ${file}, as --prompt-file does. No shell was run.`] };

  const notices: string[] = [];
  if (typed.includes('$(cat')) {
    notices.push(
      '$(cat ...) stays in the prompt as typed, since no shell is run. To read a file, use --prompt-file FILE.',
    );
  }
  const cap = SHORT_CAP.exec(typed);
  if (cap) {
    const advice = `To limit the iterations, write --max-iterations ${cap[1] ?? cap[2]}.`;
    if (cap[0] === typed) throw new Refusal(`-n is not an option, and there is no prompt. ${advice}`);
    notices.push(`${cap[0].trim()} stays in the prompt. ${advice}`);
  }
  return { text, notices };
}

function refuseCommandWord(typed: string, syntax: Syntax): void {
  const word = typed.toLowerCase().replace(/^(?:--|[–—])/, '');
  const verb = VERBS.get(word);
  if (!verb && word !== 'help') return;
  const ours = verb ? spell(syntax, verb) : `${spell(syntax, 'run')} --help`;
  throw new Refusal(`No loop was started: did you mean ${ours}? If "${typed}" is the task, say it in more words.`);
}

function fileInCat(typed: string): string | undefined {
  const [, inBrackets, inBackticks] = ONLY_CAT.exec(typed) ?? [];
  const argument = (inBrackets ?? inBackticks ?? '').replaceAll('\\"', '"');
  const [, doubleQuoted, singleQuoted, bare] = ONE_FILE.exec(argument) ?? [];
  if (!bare) return doubleQuoted ?? singleQuoted;
  const file = bare.replaceAll('\\ ', ' ');
  return file.startsWith('~/') ? join(homedir(), file.slice(2)) : file;
}
