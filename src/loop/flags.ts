// One option as it is typed after a slash command.
import { Refusal } from '../base/errors.js';
import { isQuoted, unquote } from '../base/words.js';
import { emptyValue, flagOf, type Given, type OptionKey, options, readValue } from './options.js';

export interface Flag {
  name: string;
  key: OptionKey;
  negated: boolean;
  value: string | undefined;
}

export const QUOTE_IT = 'If it belongs to the prompt, put it in quotes or backticks.';

/** Editors and phones turn `--` into a long dash. */
const FLAG = /^(--|[–—]-?|-[–—]?)([a-z][\w-]*)(?:=(.*))?$/is;

/** Reads any word that has the shape of an option, ours or not. */
export function splitFlag(word = ''): { name: string; value: string | undefined } | undefined {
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

export function namesOf(key: OptionKey): string[] {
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
