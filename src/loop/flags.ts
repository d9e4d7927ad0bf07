// One option as it is typed after a slash command.

import { Refusal } from '../base/errors.js';
import { looksLikeCommand } from '../base/shell.js';
import { nearest } from '../base/spelling.js';
import { isQuoted, unquote } from '../base/words.js';
import { emptyValue, flagOf, type Given, type OptionKey, options, readValue } from './options.js';
import { duration, tokens } from './values.js';

export interface Flag {
  name: string;
  key: OptionKey;
  negated: boolean;
  value: string | undefined;
}

const QUOTE_IT = 'If it belongs to the prompt, put it in quotes or backticks.';

/** Editors and phones turn `--` into a long dash. */
const FLAG = /^(--|[–—]-?|-[–—]?)([a-z][\w-]*)(?:=(.*))?$/is;

/** Reads any word that has the shape of an option, ours or not. */
function splitFlag(word = ''): { name: string; value: string | undefined } | undefined {
  const [, dash, name, value] = FLAG.exec(word) ?? [];
  if (!name) return undefined;
  return { name: dash === '-' ? `-${name}` : `--${name}`, value };
}

/** Reads a word that is one of these options. */
export function readFlag(word: string | undefined, keys: OptionKey[]): Flag | undefined {
  const split = splitFlag(word);
  const key = split && keys.find((each) => namesOf(each).includes(split.name));
  if (!split || !key) return undefined;
  return { ...split, key, negated: split.name !== flagOf(key) };
}

function namesOf(key: OptionKey): string[] {
  return options[key].negation ? [flagOf(key), flagOf(`no_${key}`)] : [flagOf(key)];
}

export const isCheck = (flag: Flag | undefined): boolean =>
  ['verify', 'hidden_check', 'minimize', 'maximize'].includes(flag?.key ?? '');

export const needsValue = ({ key, negated, value }: Flag): boolean =>
  !negated && value === undefined && options[key].kind.placeholder !== undefined;

/** Checks the values. An option that is given twice adds to its list, or else the last one wins. */
export function givenBy(flags: Flag[]): Given {
  const given: Record<string, unknown> = {};
  for (const flag of flags) {
    const { name, key, negated } = flag;
    if (needsValue(flag)) throw new Refusal(`${name} needs a value: ${options[key].kind.expected}. ${QUOTE_IT}`);
    if (flags.some((other) => other.key === key && other.negated !== negated)) {
      throw new Refusal(`${namesOf(key).join(' and ')} contradict each other. Keep one.`);
    }
    const value = readValueOf(flag);
    const earlier = (given[key] as unknown[] | undefined) ?? [];
    given[key] = Array.isArray(value) ? [...earlier, ...value] : value;
  }
  return given;
}

function readValueOf({ key, negated, value }: Flag): unknown {
  if (negated) return emptyValue(key);
  return readValue(key, value === undefined ? true : unquoteValue(value));
}

function unquoteValue(value: string): string {
  if (/^`[^`]+`$/.test(value)) return value.slice(1, -1);
  if (!isQuoted(value) && /^["“'‘]/.test(value)) throw new Refusal(`The quote in ${value} is not closed. Close it.`);
  return /^["“]/.test(value) ? unquote(value).replaceAll('\\"', '"') : unquote(value);
}

// Words in a prompt that look like options. Some are options gone wrong, and some are prose about another program.

const NEVER_PROSE = ['--max-iterations', '--completion-promise'];
/** Real flags of other programs that happen to be one letter away from one of ours. */
const OTHERS_FLAGS = /^--(preview|project|merged|plain|small|names|game|same|post|port|content|forge|force-?[a-z]+)$/;
/** More words than this after an option are the rest of the prompt, and no value. */
const LONGEST_VALUE = 5;

/** Refuses what looks like an option gone wrong, and returns the option names that may well be prose. */
export function checkProse(words: string[], keys: OptionKey[]): string[] {
  const followsQuotedPrompt = isQuoted(words[0] ?? '') && splitFlag(words[1]) !== undefined;
  const strays: string[] = [];
  for (const [index, word] of words.entries()) {
    const name = splitFlag(word)?.name;
    if (!name) continue;
    const meant = optionMeantBy(name, keys);
    if (!meant) {
      if (followsQuotedPrompt && index === 1) strays.push(name);
      continue;
    }
    const following = words.slice(index + 1, index + 1 + LONGEST_VALUE);
    const isSurelyOurs = followsQuotedPrompt || NEVER_PROSE.includes(meant) || isPlainlyValue(meant, following);
    const isAtAnEnd = name.startsWith('--') && (index === 0 || index >= words.length - 2);
    if (isSurelyOurs || (meant !== name && isAtAnEnd)) throw new Refusal(causeOf(words.slice(index), keys));
    if (meant === name) strays.push(name);
  }
  return strays;
}

function optionMeantBy(name: string, keys: OptionKey[]): string | undefined {
  const names = keys.flatMap(namesOf);
  if (names.includes(name)) return name;
  return OTHERS_FLAGS.test(name) ? undefined : nearest(name, names);
}

/** Whether the words after an option are its value, as in `--verify npm test` or a closing `--max-time 2 hours`. */
function isPlainlyValue(name: string, following: string[]): boolean {
  if (name === '--verify' || name === '--hidden-check') return looksLikeCommand(following[0] ?? '');
  const isAmount = [duration, tokens].some((kind) => kind.read(following.join(' ')) !== undefined);
  return /^--(max-|verify-timeout)/.test(name) && isAmount;
}

/** A sound option is stranded by a faulty one after it, so this reads on to the first word that makes no sense. */
function causeOf(words: string[], keys: OptionKey[]): string {
  const rest = [...words];
  let last: Flag | undefined;
  for (let flag = readFlag(rest[0], keys); flag; flag = readFlag(rest[0], keys)) {
    rest.shift();
    last = needsValue(flag) && !readFlag(rest[0], keys) ? { ...flag, value: rest.shift() } : flag;
  }
  const unknown = splitFlag(rest[0])?.name;
  const isPartOfCheck = isCheck(last) && looksLikeCommand(last?.value ?? '');
  if (last && (!unknown || isPartOfCheck)) return misplaced(last, rest);
  const meant = unknown === '-n' ? '--max-iterations' : optionMeantBy(unknown ?? '', keys);
  if (meant) return `${unknown} is not an option. Did you mean ${meant}? ${QUOTE_IT}`;
  return `${unknown} is not an option here. If it belongs to the prompt, put it before ${splitFlag(words[0])?.name}.`;
}

function misplaced({ name, value }: Flag, rest: string[]): string {
  const nextOption = rest.findIndex((word) => splitFlag(word)?.name.startsWith('--'));
  const extra = nextOption > 0 ? rest.slice(0, nextOption) : rest;
  const mayGoOn = value !== undefined && !isQuoted(value) && !/^\d+$/.test(value);
  if (mayGoOn && extra.length > 0 && extra.length < LONGEST_VALUE) {
    const whole = [value, ...extra].join(' ');
    return `It is unclear where the value of ${name} ends. A value of several words goes in quotes: ${name} "${whole}". Options go at the start or the end. ${QUOTE_IT}`;
  }
  return `${name} stands in the middle of the prompt. Options go at the start or the end, and a value of several words goes in quotes. ${QUOTE_IT}`;
}
