// What waits for the person. All lanes of a loop share one list.

import { isSame } from './access.js';
import { hasRunner, type Loop, type Question, update } from './loop.js';

export type NewQuestion = Pick<Question, 'kind' | 'text' | 'finished' | 'content'>;

/** Adds a question on behalf of the task in hand. It replaces one of its kind that the task or lane has open. */
export function withQuestion(loop: Loop, question: NewQuestion, task = loop.tasks.current): Loop {
  const asked = loop.questions.asked + 1;
  const worker = task === loop.tasks.current ? loop.worker?.number : undefined;
  const isReplaced = (other: Question) =>
    other.kind === question.kind && other.task === task && (task !== null || other.worker === worker);
  const open = loop.questions.open.filter((other) => !isReplaced(other));
  const added = { ...question, id: `q${asked}`, task, worker };
  // Other workers go on, and so do other tasks if this one is parked.
  const isParked = loop.tasks.records[task ?? '']?.status === 'parked';
  const shown = question.kind === 'approval' && !worker && !isParked ? added.id : loop.questions.shown;
  return update(loop, { questions: { asked, open: [...open, added], shown } });
}

export function withoutQuestions(loop: Loop, isSettled: (question: Question) => boolean): Loop {
  const open = loop.questions.open.filter((question) => !isSettled(question));
  const shown = open.some(({ id }) => id === loop.questions.shown) ? loop.questions.shown : null;
  return update(loop, { questions: { open, shown } });
}

/** The request for approval that the loop has paused with. */
export const requestOf = ({ questions }: Loop): Question | undefined =>
  questions.open.find(({ id }) => id === questions.shown);

export const requestOfWorker = ({ questions }: Loop, number: number): Question | undefined =>
  questions.open.find(({ kind, worker }) => kind === 'approval' && worker === number);

export const isAboutTask = (question: Question | undefined): boolean => question?.finished === 'task';

/** All that are open, those of parked tasks too. */
export const requestsOf = ({ questions }: Loop): Question[] => questions.open.filter(({ kind }) => kind === 'approval');

// What the agent has been refused, and what becomes of that once the person allows it.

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
