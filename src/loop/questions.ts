// What waits for the person. All lanes of a loop share one list.

import type { Loop, Question } from './loop.js';
import { update } from './loop.js';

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
