// Who may change an option. Every option names one of these, so a new one cannot be left open by mistake.
import { type Check, milliseconds } from './values.js';

export interface Access<T> {
  /**
   * What happens when the option is edited in the state file. `free`: it takes effect. `notice`: it takes effect and
   * the person is told, unless the agent may have used it to gain something. `confirm`: the loop pauses for the person.
   */
  edit: 'free' | 'notice' | 'confirm';
  /** What the loop may do with `next` that it may not with `current`. Each entry completes "let the loop ...". */
  widens?(current: T, next: T, flag: string): string[];
  /** What `current` holds the agent to and `next` does not. Each entry completes "go without its ...". */
  loosens?(current: T, next: T, flag: string): string[];
}

/** It neither spends nor guards anything. */
export const anyone: Access<unknown> = { edit: 'free' };

/** Anyone may change it, but not unseen. */
export const noticed: Access<unknown> = { edit: 'notice' };

/** Anyone may lower it, and only a person may raise it. Nothing and 0 mean no limit. */
export const limit: Access<string | number | null> = {
  edit: 'notice',
  widens: (current, next, flag) => (sizeOf(next) > sizeOf(current) ? [`use ${flag} ${next ?? 0}`] : []),
};

/** Anyone may set it, and only a person may then change or remove it. */
export const requirement: Access<unknown> = {
  edit: 'confirm',
  loosens: (current, next, flag) => (current && current !== next ? [flag] : []),
};

/** Anyone may add to the list, and only a person may take from it. */
export const requirements: Access<string[]> = {
  edit: 'confirm',
  loosens: (current, next, flag) => missingFrom(next, current).map((item) => `${flag} ${item}`),
};

/** Each entry both runs a command and guards the work, so only a person may add or remove one. */
export const checks: Access<Check[]> = {
  edit: 'confirm',
  widens: (current, next) => missingFrom(commandsOf(current), commandsOf(next)).map((run) => `run the command: ${run}`),
  loosens: (current, next, flag) => missingFrom(commandsOf(next), commandsOf(current)).map((run) => `${flag} ${run}`),
};

/** The same, in words that do not give the command away. */
export const hiddenChecks: Access<string[]> = {
  edit: 'confirm',
  widens: (current, next) => (missingFrom(current, next).length > 0 ? ['run a hidden check'] : []),
  loosens: (current, next, flag) => (missingFrom(next, current).length > 0 ? [flag] : []),
};

/** Only a person may change it once the loop has started. */
export const fixed: Access<unknown> = {
  edit: 'confirm',
  loosens: (current, next, flag) => (isSame(current, next) ? [] : [flag]),
};

/** Only a person may move it from its default, or change it later. */
export const personOnly: Access<unknown> = {
  edit: 'confirm',
  widens: (current, next, flag) => (isSame(current, next) ? [] : [`use ${flag} ${[next].flat().join(' ')}`]),
};

/** Anyone may switch it off, and only a person may switch it on. */
export const permission: Access<boolean> = {
  edit: 'confirm',
  widens: (current, next, flag) => (next && !current ? [`use ${flag}`] : []),
};

/** Anyone may take from the list, and only a person may add to it. */
export const permissions: Access<string[]> = {
  edit: 'confirm',
  widens: (current, next, flag) => missingFrom(current, next).map((item) => `use ${flag} ${item}`),
};

/** Only a person may go up this order. `guards` says whether a step down gives up a gate. */
export function levels(order: string[], guards: (next: string) => boolean): Access<string> {
  const rise = (current: string, next: string) => order.indexOf(next) - order.indexOf(current);
  return {
    edit: 'confirm',
    widens: (current, next, flag) => (rise(current, next) > 0 ? [`use ${flag} ${next}`] : []),
    loosens: (current, next, flag) => (rise(current, next) < 0 && guards(next) ? [flag] : []),
  };
}

/** They can switch a host's permissions off, so even those that a loop has already are for a person to pass again. */
export const hostArguments: Access<string[]> = {
  edit: 'confirm',
  widens: (_current, next) => (next.length > 0 ? [`pass the host: ${next.join(' ')}`] : []),
};

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const missingFrom = (list: string[], items: string[]): string[] => items.filter((item) => !list.includes(item));

const commandsOf = (list: Check[]): string[] =>
  list.map(({ run, sandbox }) => (sandbox === false ? `${run} (outside the sandbox)` : run));

function sizeOf(limit: string | number | null): number {
  return (typeof limit === 'string' ? milliseconds(limit) : limit) || Infinity;
}
