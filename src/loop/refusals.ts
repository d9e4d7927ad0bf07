// What the agent has been refused, and what becomes of that once the person allows it.

import { isSame } from './access.js';
import type { Loop } from './loop.js';
import { hasRunner, update } from './loop.js';

type Refused = Loop['refused'][number];

const MOST_KEPT = 30;
const SPEAKS_OF_REFUSAL = /refus|denie[sd]|not (?:allowed|permitted)|permission|sandbox|approval|no network|read-only/i;

export function withRefusals(loop: Loop, refusals: Refused[]): Loop {
  const all = new Map([...loop.refused, ...refusals].map((each) => [each.command ?? each.tool, each]));
  return refusals.length > 0 ? update(loop, { refused: [...all.values()].slice(-MOST_KEPT) }) : loop;
}

/** What the agent has learnt of refusals may be untrue once it may do more. */
export function withoutOutdatedRefusals(before: Loop, after: Loop): Loop {
  const rights = ({ settings: { allow, open, sandbox, host_args } }: Loop) => [allow, open, sandbox, host_args];
  if (isSame(rights(before), rights(after))) return after;
  const facts = after.memory.facts.filter(({ text }) => !SPEAKS_OF_REFUSAL.test(text));
  return update(after, { refused: [], memory: { facts } });
}

/** Approving a request grants the commands that it names: in backticks, as its whole text, or as they were refused. */
export function withCommandsGranted(loop: Loop, request: string): Loop {
  if (!hasRunner(loop)) return loop;
  const quoted = [...request.matchAll(/`([^`\n]+)`/g)].map(([, command = '']) => command.trim());
  const refused = loop.refused.flatMap(({ command }) => (command && request.includes(command) ? command : []));
  const bare = /^(?:[Rr]un:? )?([a-z./][^\n]*)$/.exec(request.trim())?.[1];
  const named = [...quoted, ...refused];
  // To a host, a star would stand for any command.
  const commands = (named.length === 0 && bare ? [bare] : named).filter((command) => !command.includes('*'));
  const allow = [...new Set([...loop.settings.allow, ...commands])];
  return withoutOutdatedRefusals(loop, update(loop, { settings: { allow } }));
}
