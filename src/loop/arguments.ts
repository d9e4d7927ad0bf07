// Reads what follows a slash command. It is prose, not shell: options come off both ends and the rest stays as typed.

import { Refusal } from '../base/errors.js';
import { isLauncher } from '../base/shell.js';
import { isQuoted, splitWords, unquote, type Word } from '../base/words.js';
import { checkProse, type Flag, givenBy, isCheck, needsValue, readFlag } from './flags.js';
import { type Given, type OptionKey, options } from './options.js';

export interface Arguments {
  text: string;
  given: Given;
  /** Names of options that stand in mid-prose, and so were left in the text. */
  strays: string[];
}

/** Command lines that take `--force`, `--no-verify` or `--name` themselves. */
const OTHERS_COMMANDS = [
  /\bgit (?:push|commit|merge|rebase|checkout|clean|add)(?: [\w./-]*\w){0,2} --(?:force|no-verify)$/,
  /\b(?:p?npm (?:i|install|ci|audit)|rm)(?: [\w./-]*\w){0,2} --(?:force|no-verify)$/,
  /\bdocker (?:run|create)(?: -\S+)* --name$/,
];

/** Without `isProse`, what stands between the options is a name, as of a plan or a loop. */
export function readArguments(typed: string, keys: OptionKey[], isProse = true): Arguments {
  const words = wordsOf(typed);
  const leading = takeLeading(words, keys);
  const trailing = takeTrailing(typed, words, keys, isProse);
  const prose = words.map((word) => word.text);
  refuseUnquotedCheck(leading.at(-1), prose[0]);
  // A name that a later release has taken for an option must not get a prompt refused that was fine before.
  const common = keys.filter((key) => options[key].common);
  const others = keys.filter((key) => !common.includes(key));
  const strays = [
    ...new Set([...checkProse(prose, others), ...prose.flatMap((word) => readFlag(word, common)?.name ?? [])]),
  ];
  const text = words.length > 0 ? unquote(typed.slice(words[0]?.start, words.at(-1)?.end)) : '';
  return { text, given: givenBy([...leading, ...trailing]), strays };
}

/** The options that would count in this text. Nothing is checked, so nothing is refused. */
export function optionsIn(typed: string, keys: OptionKey[], isProse: boolean): OptionKey[] {
  const words = wordsOf(typed);
  return [...takeLeading(words, keys), ...takeTrailing(typed, words, keys, isProse)].map(({ key }) => key);
}

const wordsOf = (typed: string): Word[] => splitWords(typed).filter((word) => !continuesLine(typed, word));

/** A backslash at the end of a line, as in a shell, must not part the options from each other. */
function continuesLine(typed: string, { text, end }: Word): boolean {
  return text === '\\' && /^[ \t]*\r?\n/.test(typed.slice(end));
}

/** Removes the options at the start from `words`. */
function takeLeading(words: Word[], keys: OptionKey[]): Flag[] {
  const flags: Flag[] = [];
  const nextFlag = () => readFlag(words[0]?.text, keys);
  for (let flag = nextFlag(); flag; flag = nextFlag()) {
    words.shift();
    const takesNextWord = needsValue(flag) && !nextFlag();
    flags.push(takesNextWord ? { ...flag, value: words.shift()?.text } : flag);
  }
  return flags;
}

/** Removes the options at the end from `words`. */
function takeTrailing(typed: string, words: Word[], keys: OptionKey[], isProse: boolean): Flag[] {
  const found: { flag: Flag; index: number }[] = [];
  const rest = [...words];
  for (let last = lastFlag(rest, keys); last; last = lastFlag(rest, keys)) {
    const upToFlag = typed.slice(0, rest[last.index]?.end).slice(-200);
    if (OTHERS_COMMANDS.some((command) => command.test(upToFlag))) break;
    rest.length = last.index;
    found.unshift(last);
  }
  const isBareProse = isProse && rest.length > 0 && !isQuoted(typed.slice(rest[0]?.start, rest.at(-1)?.end));
  while (isBareProse && found[0] && options[found[0].flag.key].common) found.shift();
  words.length = found[0]?.index ?? words.length;
  return found.map(({ flag }) => flag);
}

function lastFlag(words: Word[], keys: OptionKey[]): { flag: Flag; index: number } | undefined {
  const lastWord = words.at(-1)?.text;
  const alone = readFlag(lastWord, keys);
  if (alone) return { flag: alone, index: words.length - 1 };
  const previous = readFlag(words.at(-2)?.text, keys);
  if (!previous || !needsValue(previous)) return undefined;
  return { flag: { ...previous, value: lastWord }, index: words.length - 2 };
}

/** In `--verify npm test Fix it`, the check would be `npm` and the prompt would begin with `test`. */
function refuseUnquotedCheck(flag: Flag | undefined, nextWord = ''): void {
  if (!flag || !isCheck(flag) || !isLauncher(flag.value ?? '') || !/^[a-z-]/.test(nextWord)) return;
  throw new Refusal(`It is unclear where the command ${flag.value} ends. A value of several words goes in quotes.`);
}
