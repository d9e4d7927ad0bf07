import { collapse } from '../base/text.js';

/** A kind of value. `read` takes what was typed, or what a file or a tool gave, and returns undefined if it is bad. */
export interface Kind<T> {
  /** Stands for the value in help. A kind without one is a switch. */
  placeholder?: string;
  expected: string;
  repeatable?: boolean;
  /** Null stands for no value. */
  nullable?: boolean;
  read(value: unknown): T | undefined;
}

export interface Check {
  run: string;
  retries?: number;
  /** Runs on the final claim only, and not after each task of a plan. */
  final?: boolean;
  /** False for one that the person has let out of the sandbox. */
  sandbox?: boolean;
}

const scalar = (value: unknown): string => (['string', 'number'].includes(typeof value) ? String(value).trim() : '');

export const count: Kind<number> = {
  placeholder: 'N',
  expected: 'a whole number, 0 or more',
  read: (value) => (/^\d{1,9}$/.test(scalar(value)) ? Number(value) : undefined),
};

/** Each worker is an agent with a checkout of its own, and tasks land one at a time, so more would only queue. */
export const MOST_WORKERS = 16;

export const workers: Kind<number> = {
  placeholder: 'N',
  expected: `a number of workers from 1 to ${MOST_WORKERS}`,
  read(value) {
    const number = count.read(value);
    return number && number <= MOST_WORKERS ? number : undefined;
  },
};

export const number: Kind<number> = {
  placeholder: 'N',
  expected: 'a plain number in the unit of the score, such as 90, 0.25 or -3',
  read(value) {
    const typed = scalar(value).replace(/%$/, '');
    return /^[+-]?\d*\.?\d+(?:e[+-]?\d{1,2})?$/i.test(typed) ? Number(typed) : undefined;
  },
};

export const tokens: Kind<number> = {
  placeholder: '5M',
  expected: 'a number of tokens such as 200000, 500k or 5M',
  read(value) {
    const typed = scalar(value).replace(/(?<=\d)[,_](?=\d{3}(?:[,_]|$))/g, '');
    const [, digits, unit = ''] = /^(\d+(?:\.\d+(?= ?[kmb]))?) ?([kmb]?)$/i.exec(typed) ?? [];
    return digits ? Math.round(Number(digits) * 1000 ** ['', 'k', 'm', 'b'].indexOf(unit.toLowerCase())) : undefined;
  },
};

export const dollars: Kind<number> = {
  placeholder: 'USD',
  expected: 'an amount in US dollars such as 20 or 2.50',
  read: (value) => (/^\$?\d+(\.\d+)?$/.test(scalar(value)) ? Number(scalar(value).replace('$', '')) : undefined),
};

const SPAN = /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?) ?/g;
const UNIT_MS: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5 };

export const milliseconds = (span: string): number =>
  [...span.matchAll(SPAN)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit[0] ?? ''] ?? 0),
    0,
  );

/** Kept as typed, so that the state file stays easy to edit. A bare number has no unit, and only 0 needs none. */
export const duration: Kind<string> = {
  placeholder: 'TIME',
  expected: 'a time with its unit, such as 90s, 10m or 1h30m',
  read(value) {
    const span = scalar(value).toLowerCase();
    return span === '0' || (span !== '' && span.replace(SPAN, '') === '') ? span : undefined;
  },
};

export const timeout: Kind<string> = {
  ...duration,
  expected: `${duration.expected}, above 0 and at most 24h`,
  read(value) {
    const span = duration.read(value);
    return span && milliseconds(span) > 0 && milliseconds(span) <= 864e5 ? span : undefined;
  },
};

export const toggle: Kind<boolean> = {
  expected: 'true or false',
  read(value) {
    const word = String(value).trim();
    return /^(true|yes|on)$/i.test(word) ? true : /^(false|no|off)$/i.test(word) ? false : undefined;
  },
};

export const text = (placeholder: string): Kind<string> => ({
  placeholder,
  expected: 'some text',
  read: (value) => scalar(value) || undefined,
});

export const promise: Kind<string> = {
  placeholder: 'TEXT',
  expected: 'the text that goes between <promise> and </promise>',
  read(value) {
    const inner = collapse(scalar(value).replace(/^<promise>(.*)<\/promise>$/s, '$1'));
    return inner && inner.length <= 1000 && !/<\/?promise>/i.test(inner) ? inner : undefined;
  },
};

export const name: Kind<string> = {
  placeholder: 'NAME',
  expected: 'up to 64 letters, digits, spaces, dots, dashes or underscores, starting with a letter or digit',
  read: (value) => (/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,63}$/u.test(scalar(value)) ? scalar(value) : undefined),
};

export const check: Kind<Check> = {
  placeholder: 'CMD',
  expected: 'a command, or `run` with optional `retries` (0 to 10), `final` and `sandbox`',
  read(value) {
    const fields: Record<string, unknown> = typeof value === 'object' ? { ...value } : { run: value };
    const run = typeof fields.run === 'boolean' ? String(fields.run) : scalar(fields.run);
    const [retries, final] = [count.read(fields.retries ?? 0), toggle.read(fields.final ?? false)];
    const sandbox = toggle.read(fields.sandbox ?? true);
    if (!run || retries === undefined || retries > 10 || final === undefined || sandbox === undefined) return undefined;
    return { run, ...(retries > 0 && { retries }), ...(final && { final }), ...(!sandbox && { sandbox }) };
  },
};

export const choice = <const T extends string>(...choices: T[]): Kind<T> => ({
  placeholder: choices.join('|'),
  expected: `one of ${choices.join(', ')}`,
  read: (value) => choices.find((each) => each === scalar(value)),
});

export const listOf = <T>(kind: Kind<T>): Kind<T[]> => ({
  ...kind,
  repeatable: true,
  read(value) {
    const items = [value].flat().map((item) => kind.read(item));
    return items.every((item) => item !== undefined) ? items : undefined;
  },
});

/** A program's argument, which is kept exactly. */
export const argument: Kind<string> = {
  placeholder: 'ARG',
  expected: 'some text',
  read: (value) => (typeof value === 'string' ? value : scalar(value) || undefined),
};

export const orNone = <T>(kind: Kind<T>): Kind<T | null> => ({ ...kind, nullable: true });

const OPENING =
  /^(?:(?:read|write):[^*?[\]\0]+|host:(?:\*\.)?(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d{1,5})?|port:\d{1,5}|env:[A-Za-z_]\w*)$/;

export const opening: Kind<string> = {
  placeholder: 'WHAT',
  expected: 'read:PATH, write:PATH, host:DOMAIN, port:N or env:NAME',
  read: (value) =>
    typeof value === 'string' && OPENING.test(value) && !(Number(value.split('port:')[1]) > 65535) ? value : undefined,
};
