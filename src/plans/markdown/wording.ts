// What the wording of a heading or an item says about it.
import { rankOf } from '../status.js';

const TASK_WORDS = 'task|user story|story|tarea|tarefa|tâche|aufgabe|задача|任务|任務|タスク|태스크|작업';
const PHASE_WORDS = 'phase|step|milestone|stage|sprint|wave|fase|etapa|étape|schritt|этап|阶段|フェーズ';
const NUMBER = '[a-z]{0,4}-?\\d+[a-z]?(?:[.-]\\d+[a-z]?)*(?![a-z\\d])';
const TASK = new RegExp(`^(?:${TASK_WORDS}) ?#?(${NUMBER})`, 'iu');
const PHASE = new RegExp(`^(?:${PHASE_WORDS}) ?#?(${NUMBER})`, 'iu');
const TASK_CODE = /^(?:T\d+|(?:T|US|TASK|STORY)-\d+|US\d{2,})[a-z]?(?:[.-]\d+)*(?![a-zA-Z\d])/;
const OTHER_CODE = /^[A-Z][A-Z\d]*(?:-[A-Z]+)*-\d+(?:\.\d+)*(?=[\]:]| [-–—] )/;
const OUTLINE_NUMBER = /^\d+(?:\.\d+)+(?=\.? )|^\d+(?=[.)] )/;

/** The id that a title starts with. `kind` tells "Task 2" from "Phase 2", "JIRA-2:" and a bare "2.". */
export interface Label {
  kind: 'task' | 'phase' | 'code' | 'number';
  id: string;
  text: string;
}

export function labelOf(title: string): Label | undefined {
  const text = title.replace(/^[^\p{L}\p{N}]+/u, '').replaceAll('**', '');
  const patterns = [
    ['task', TASK_CODE],
    ['task', TASK],
    ['phase', PHASE],
    ['code', OTHER_CODE],
    ['number', OUTLINE_NUMBER],
  ] as const;
  for (const [kind, pattern] of patterns) {
    const match = pattern.exec(text);
    if (match) return { kind, id: match[1] ?? match[0], text: match[0] };
  }
  return undefined;
}

const QUEUE =
  /^(?:(?:implementation|remaining|open|pending|current|active|completed|finished|blocked|next|other) (?:tasks|items)|check ?list|tasks?|task list|to[- ]?dos?|backlog|queue|items|plan)$/i;
const BUCKET =
  /^(?:(?:recently )?completed?|done|finished|blocked|in[- ]progress|doing|pending|remaining|now|next|next up|up next|bugs|known (?:bugs|issues)|(?:must|should)[- ]haves?)$/i;
const PRIORITY =
  /^(?:(critical|urgent|highest|high|medium|normal|low|lowest)[- ]priority|priority:? ?(p?\d+|high|medium|low)|(p\d))(?![\p{L}\d]|\.\d)/iu;
const NOT_REQUIRED =
  "optional|deferred|postponed|cancell?ed|skipped|dropped|out[- ]of[- ]scope|nice[- ]to[- ]haves?|won['’]?t (?:do|fix)|stretch(?: goals?)?";
const OPTIONAL_HEADING = new RegExp(
  `^(?:(?:${NOT_REQUIRED}|future|later|someday|icebox|non[- ]goals)` +
    '(?: (?:tasks|items|work|ideas|extras|features|enhancements|improvements|considerations))?(?: ?[/&] ?| and |$))+$',
  'i',
);
const OPTIONAL_NOTE = new RegExp(
  `^[^\\p{L}]*(?:(?:T\\d+|\\[\\w+\\])[^\\p{L}]+)*(?:(?:${NOT_REQUIRED})\\**:|[([](?:${NOT_REQUIRED})[)\\]])|` +
    `[([](?:${NOT_REQUIRED})(?:(?::|,| [-–—]| to| until) [^()]*)?[)\\]][^\\p{L}\\d]*$|` +
    ` [-–—] \\**(?:${NOT_REQUIRED})\\**$`,
  'iu',
);
const PART_OF_TASK =
  /^\W*(?:definition of done|dod|done when|acceptance(?: criteria)?|steps|sub-?tasks|checklist|verification)\W*$/i;
const LAST_CHECK =
  /^(?:(?:overall |global )?(?:(?:success|acceptance|completion|exit|done) (?:criteria|metrics|checklist)|definition of done|done when|(?:verification|validation)(?: checklist| steps)?)|final (?:checks?|checklist|verification|validation|review)(?: \w+)?)$/i;

/** A heading without its numbering, emoji and remarks in brackets. */
const coreOf = (heading: string): string =>
  heading.replace(/\([^()]*\)/g, '').replace(/^[^\p{L}]+|(?<![^\p{L}\d])[^\p{L}\d]+$/gu, '');

/** Its boxes have nothing to do with each other, so each is a task. */
export const isQueue = (heading: string): boolean =>
  [QUEUE, BUCKET, PRIORITY, OPTIONAL_HEADING].some((pattern) => pattern.test(coreOf(heading)));

export function priorityIn(heading: string): number | undefined {
  const word = PRIORITY.exec(coreOf(heading))?.slice(1).find(Boolean);
  return word ? rankOf(word) : undefined;
}

/** Spec-kit heads tests with "(OPTIONAL - only if tests requested)". Where it wrote some, they were requested. */
export const isOptionalHeading = (heading: string): boolean =>
  OPTIONAL_HEADING.test(coreOf(heading)) || (saysOptional(heading) && !/only if/i.test(heading));

export const saysOptional = (text: string): boolean =>
  /^(?:[\d.]+ |T\d+ )?~~[^~]+~~(?:$| *[-–—(:])/.test(text) || OPTIONAL_NOTE.test(text);

export const isPartOfTask = (heading: string): boolean =>
  PART_OF_TASK.test(heading) && !/[^\p{Script=Latin}\P{L}]/u.test(heading);

export const isLastCheck = (heading: string): boolean => LAST_CHECK.test(coreOf(heading));

export const isLegend = (heading: string): boolean => /^(?:status |task )?legend$|^status key$/i.test(coreOf(heading));

export const isPlaceholder = (text: string): boolean =>
  /^[\s(_*]*(?:none|nothing|n\/a|no (?:blockers|tasks|items))(?: (?:yet|currently|so far|at present|at this time|identified))?[\s.)_*]*$/i.test(
    text,
  );
