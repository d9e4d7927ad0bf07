// Reads what follows a slash command. It is prose, not shell: options come off both ends and the rest stays as typed.

import { Refusal } from '../base/errors.js';
import { isLauncher, looksLikeCommand } from '../base/shell.js';
import { nearest } from '../base/spelling.js';
import { isQuoted, splitWords, unquote, type Word } from '../base/words.js';
import { emptyValue, flagOf, type Given, type OptionKey, options, readValue } from './options.js';
import { duration, tokens } from './values.js';

export interface Arguments {
  text: string;
  given: Given;
  /** Names of options that stand in mid-prose, and so were left in the text. */
  strays: string[];
}

interface Flag {
  name: string;
  key: OptionKey;
  negated: boolean;
  value: string | undefined;
}

const NEVER_PROSE = ['--max-iterations', '--completion-promise'];
const QUOTE_IT = 'If it belongs to the prompt, put it in quotes or backticks.';
/** Real flags of other programs that happen to be one letter away from one of ours. */
const OTHERS_FLAGS = /^--(preview|project|merged|plain|small|names|game|same|post|port|content|forge|force-?[a-z]+)$/;
/** Command lines that take `--force`, `--no-verify` or `--name` themselves. */
const OTHERS_COMMAND =
  /\b(?:(?:git (?:push|commit|merge|rebase|checkout|clean|add)|p?npm (?:i|install|ci|audit)|rm)(?: [\w./-]*\w){0,2} --(?:force|no-verify)|docker (?:run|create)(?: -\S+)* --name)$/;

export function readArguments(typed: string, keys: OptionKey[]): Arguments {
  // A backslash at the end of a line, as in a shell, must not part the options from each other.
  const words = splitWords(typed).filter(({ text, end }) => text !== '\\' || !/^[ \t]*\r?\n/.test(typed.slice(end)));
  const flagAt = (word: Word | undefined) => (word ? readFlag(word.text, keys) : undefined);
  const [leading, trailing]: [Flag[], Flag[]] = [[], []];

  for (let flag = flagAt(words[0]); flag; flag = flagAt(words[0])) {
    words.shift();
    leading.push(needsValue(flag) && !flagAt(words[0]) ? { ...flag, value: words.shift()?.text } : flag);
  }
  while (words.length > 0) {
    const [last, previous] = [flagAt(words.at(-1)), flagAt(words.at(-2))];
    const flag = last ?? (previous && needsValue(previous) ? { ...previous, value: words.at(-1)?.text } : undefined);
    const at = words.length - (last ? 1 : 2);
    if (!flag || OTHERS_COMMAND.test(typed.slice(0, words[at]?.end).slice(-200))) break;
    words.length = at;
    trailing.unshift(flag);
  }

  const { key, value = '' } = leading.at(-1) ?? {};
  if (key === 'verify' && isLauncher(value) && /^[a-z-]/.test(words[0]?.text ?? ''))
    throw new Refusal(`It is unclear where the command ${value} ends. A value of several words goes in quotes.`);
  const strays = checkProse(words, keys);
  const text = words.length > 0 ? unquote(typed.slice(words[0]?.start, words.at(-1)?.end)) : '';
  return { text, given: collect([...leading, ...trailing]), strays };
}

/** Editors and phones turn `--` into a long dash. */
function splitFlag(word: string): [name: string, value: string | undefined] | undefined {
  const [, dash, name, value] = /^(--|[–—]-?|-[–—]?)([a-z][\w-]*)(?:=(.*))?$/is.exec(word) ?? [];
  return name ? [`${dash === '-' ? '-' : '--'}${name}`, value] : undefined;
}

function readFlag(word: string, keys: OptionKey[]): Flag | undefined {
  const [name, value] = splitFlag(word) ?? [];
  const key = keys.find((each) => namesOf(each).includes(name ?? ''));
  return name && key ? { name, key, negated: name !== flagOf(key), value } : undefined;
}

const namesOf = (key: OptionKey): string[] => [flagOf(key), ...(options[key].negation ? [flagOf(`no_${key}`)] : [])];

const needsValue = ({ key, negated, value }: Flag): boolean =>
  !negated && value === undefined && options[key].kind.placeholder !== undefined;

function collect(flags: Flag[]): Given {
  const given: Record<string, unknown> = {};
  for (const flag of flags) {
    const { name, key, negated, value } = flag;
    if (needsValue(flag)) throw new Refusal(`${name} needs a value: ${options[key].kind.expected}. ${QUOTE_IT}`);
    if (flags.some((other) => other.key === key && other.negated !== negated)) {
      throw new Refusal(`${namesOf(key).join(' and ')} contradict each other. Keep one.`);
    }
    const read = negated ? emptyValue(key) : readValue(key, value === undefined ? true : unquoteValue(value));
    given[key] = Array.isArray(read) ? [...((given[key] as unknown[]) ?? []), ...read] : read;
  }
  return given;
}

function unquoteValue(value: string): string {
  if (/^`[^`]+`$/.test(value)) return value.slice(1, -1);
  if (!isQuoted(value) && /^["“'‘]/.test(value)) throw new Refusal(`The quote in ${value} is not closed. Close it.`);
  return /^["“]/.test(value) ? unquote(value).replaceAll('\\"', '"') : unquote(value);
}

/** Refuses what looks like an option gone wrong, and returns the option names that may well be prose. */
function checkProse(words: Word[], keys: OptionKey[]): string[] {
  const names = keys.flatMap(namesOf);
  const afterQuotedPrompt = isQuoted(words[0]?.text ?? '') && splitFlag(words[1]?.text ?? '') !== undefined;
  return words.flatMap((word, index) => {
    const [name] = splitFlag(word.text) ?? [];
    if (!name) return [];
    const meant = names.includes(name) ? name : OTHERS_FLAGS.test(name) ? undefined : nearest(name, names);
    if (!meant) return afterQuotedPrompt && index === 1 ? [name] : [];
    const surelyOurs =
      afterQuotedPrompt || NEVER_PROSE.includes(meant) || lacksQuotes(meant, words.slice(index + 1, index + 6));
    const atAnEnd = name.startsWith('--') && (index === 0 || index >= words.length - 2);
    if (meant !== name) {
      if (surelyOurs || atAnEnd) throw new Refusal(`${name} is not an option. Did you mean ${meant}? ${QUOTE_IT}`);
      return [];
    }
    if (!surelyOurs) return [name];
    throw new Refusal(
      `${name} stands in the middle of the prompt. Options go at the start or the end, and a value of several words goes in quotes. ${QUOTE_IT}`,
    );
  });
}

/** Whether the words after an option are plainly its value, as in `--verify npm test` or a closing `--max-time 2 hours`. */
function lacksQuotes(name: string, after: Word[]): boolean {
  if (name === '--verify') return looksLikeCommand(after[0]?.text ?? '');
  const value = after.map(({ text }) => text).join(' ');
  return /^--(max-|verify-timeout)/.test(name) && [duration, tokens].some((kind) => kind.read(value) !== undefined);
}
