// The words that plans use for a task's state and its priority.
import { Refusal } from '../base/errors.js';
import { oneLine } from '../base/text.js';

export type State = 'done' | 'fresh' | 'started' | 'dropped';

const WORDS: Record<State, string> = {
  done: 'done complete completed closed finished passed passes passing pass resolved implemented verified merged shipped fixed yes',
  fresh:
    'todo pending open notstarted new ready planned backlog queued incomplete notdone notimplemented readyfordev no',
  started:
    'inprogress doing wip started active running partial review inreview needsreview testing ' +
    'blocked waiting onhold hooked draft failed failing fail',
  dropped:
    'cancelled canceled deferred postponed optional skipped skip dropped obsolete superseded duplicate ' +
    'wontfix wontdo outofscope tombstone pinned',
};

const SIGNS: [State, RegExp][] = [
  ['done', /^[✅✓✔☑]/u],
  ['fresh', /^[⬜☐🔲⏳❌]/u],
  ['started', /^[🚧🔄]/u],
];

const STATES = new Map(
  Object.entries(WORDS).flatMap(([state, words]) => words.split(' ').map((word) => [word, state as State])),
);

/** What follows is a remark, which a new status leaves as it is. */
const END_OF_STATUS = /[(,;:.—–]| - |<!--/;
/** These take back the tick before them. */
const NOT_QUITE = /\b(?:partial|partly|mostly|almost|half|ready|progress|started|pending|not\b)/i;

/** Reads `in_progress`, `✅`, `80% complete` or `**Done** (last week)`. */
export function stateOf(status: string): State | undefined {
  const percent = /^\P{L}*?(\d+(?:\.\d+)?) ?%/u.exec(status)?.[1];
  if (percent) return Number(percent) === 100 ? 'done' : 'started';
  const [lead = ''] = status.replace(/^[^\p{L}]+/u, '').split(END_OF_STATUS);
  const words = lead.replace(/ (?:on|in|at) #?\d.*|(?<=^blocked) (?:by|on) .*/i, '');
  const state = STATES.get(words.toLowerCase().replace(/[^\p{L}]/gu, ''));
  const bySign = SIGNS.find(([, sign]) => sign.test(status))?.[0];
  return state ?? (bySign === 'done' && NOT_QUITE.test(lead) ? undefined : bySign);
}

/** A status up to its remark, if it has one. A bold one ends with the bold, and a lone dash is one too. */
export const withoutRemark = (status: string): string =>
  /^[^\p{L}*]*\*\*[^*]+\*\*|^\s*[–—]\s*$/u.exec(status)?.[0] ?? status.split(END_OF_STATUS, 1).join('');

export function knownStateOf(status: string, where: string): State {
  const state = stateOf(status);
  if (state) return state;
  throw new Refusal(
    `${where} has the status "${oneLine(status, 60)}", which Ralph does not know. ` +
      'Use todo, in-progress, done, deferred or cancelled.',
  );
}

/** How this plan says done and open, going by the statuses that it holds. */
export function wordsOf(statuses: string[]): { done: string; open: string } {
  const plain = [...new Set(statuses)].filter((status) => !END_OF_STATUS.test(status) && !/\d/.test(status));
  const wordFor = (state: State) => plain.find((status) => stateOf(status) === state);
  return { done: wordFor('done') ?? 'done', open: wordFor('fresh') ?? 'pending' };
}

const RANKS = [
  /^(?:critical|urgent|highest|top|blocker)\b/i,
  /^(?:high|higher|must)(?![a-z])/i,
  /^(?:medium|normal|should)(?![a-z])/i,
  /^(?:low|lower|lowest|could|nice)(?![a-z])/i,
];

/** Reads `high`, `2` or `P2`. Lowest comes first. */
export function rankOf(priority: string): number | undefined {
  const named = RANKS.findIndex((words) => words.test(priority));
  if (named >= 0) return named;
  const number = Number(/^p(\d+)\b/i.exec(priority)?.[1] ?? priority);
  return Number.isNaN(number) ? undefined : number;
}
