// The values that Ralph must not show, store or send. A process learns them as it opens loops.
import { parseEnv } from 'node:util';

const SECRET_NAME =
  /(?:^|_)(?:\w*KEY|\w*TOKEN|\w*SECRET|PASS(?:WORD|WD|PHRASE)?|\w+PASSWORD|PWD_|CREDENTIALS?|AUTH|DSN|WEBHOOK)S?(?:_|$)/i;
const NOT_SECRET_NAME = /PUBLI(?:C|SHABLE)|^GIT_CONFIG_KEY|_(?:FILE|PATH|DIR|SOCK|NAME|TYPE|HOST|METHOD|MODE)$/i;
/** Masking a word, a number or a path would only garble the text around it. */
const ORDINARY = /^(?:.{0,7}|[a-z]{1,11}|[A-Z][a-z]{1,10}|\d{1,11}|[/~.].*\/.*|https?:\/\/[^/@]*\/?)$/s;
const PASSWORD_IN_URL = /^[\w+.-]+:\/\/[^/:@\s]*:([^/@\s]+)@/;
const ASSIGNMENT = /\b([A-Za-z_]\w*)=("[^"$`]*"|'[^']*'|[^\s"'$`;&|()]+)/g;
const MASK = '***';

/** The name of each secret, by its value. */
const names = new Map<string, string>();
/** What to put in the place of each text, the longest first. */
let masks: [text: string, replacement: string][] = [];

learnSecrets(process.env);

export function learnSecrets(variables: NodeJS.Dict<string>): void {
  for (const [name, value = ''] of Object.entries(variables)) {
    const password = PASSWORD_IN_URL.exec(value)?.[1];
    if (password && !ORDINARY.test(password)) learn(name, password);
    else if (password) addMask(`:${password}@`, `:${MASK}@`);
    else if (isSecretName(name) && !ORDINARY.test(value)) learn(name, value);
  }
}

export const learnEnvFile = (text: string): void => learnSecrets(parseEnv(text) as NodeJS.Dict<string>);

/** For `KEY=value npm test`. There, even a short value is masked. */
export function learnCommand(command: string): void {
  for (const [whole, name = '', written = ''] of command.matchAll(ASSIGNMENT)) {
    const value = written.replace(/^["']|["']$/g, '');
    learnSecrets({ [name]: value });
    if (isSecretName(name) && value) addMask(whole, `${name}=${MASK}`);
  }
}

export const mask = (text: string): string =>
  masks.reduce((masked, [secret, replacement]) => masked.replaceAll(secret, replacement), text);

/** A replacer for `JSON.stringify`. */
export const masking = (_key: string, value: unknown): unknown => (typeof value === 'string' ? mask(value) : value);

export const secretsIn = (content: string | Buffer): { name: string; value: string }[] =>
  [...names].filter(([value]) => content.includes(value)).map(([value, name]) => ({ name, value }));

/** An example holds no secrets, and is meant to be committed. */
export const isEnvFile = (name: string): boolean =>
  /^(?:\.env(?:\..+)?|.+\.env|\.envrc|\.dev\.vars)$/.test(name) && !/example|sample|template|dist|defaults/.test(name);

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !NOT_SECRET_NAME.test(name);
}

function learn(name: string, value: string): void {
  names.set(value, name);
  addMask(value, MASK);
  // Output is often read a line at a time, and a key can have several.
  if (!value.includes('\n')) return;
  for (const line of value.split(/\r?\n/)) if (line.length > 20 && !line.startsWith('-')) addMask(line, MASK);
}

function addMask(text: string, replacement: string): void {
  if (masks.some(([known]) => known === text)) return;
  masks = [...masks, [text, replacement] as [string, string]].sort(([a], [b]) => b.length - a.length);
}
