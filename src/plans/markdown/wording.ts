// What the wording of a heading or an item says about it.
import { rankOf } from '../status.js';

/** Matches a whole text that is one of these phrases. */
const oneOf = (...phrases: string[]): RegExp => new RegExp(`^(?:${phrases.join('|')})$`, 'i');

const QUEUE = oneOf(
  'check ?list|tasks?|task list|to[- ]?dos?|backlog|queue|items|plan|phases|milestones',
  '(?:implementation|remaining|open|pending|current|active|completed|finished|blocked|next|other) (?:tasks|items)',
  '(?:recently )?completed?|done|finished|blocked|in[- ]progress|doing|pending|remaining',
  'now|next|next up|up next|bugs|known (?:bugs|issues)|(?:must|should)[- ]haves?',
);
const PRIORITY = /^(?:([a-z]+)[- ]priority|priority:? ?(p?\d+|[a-z]+)|(p\d))(?![\p{L}\d]|[.-]\d)/iu;
const PART_OF_TASK = oneOf(
  'definition of done|dod|done when|acceptance(?: criteria)?|steps|sub-?tasks|checklist|verification',
);
const LAST_CHECK = oneOf(
  '(?:overall |global )?(?:success|acceptance|completion|exit|done) (?:criteria|metrics)(?: checklist| (?:by|per) \\w+)?',
  '(?:overall |global )?(?:definition of done|done when|completion checklist)',
  '(?:verification|validation)(?: checklist| steps)?',
  '(?:test(?:ing)?|qa|review|release|pre-?merge) checklist|before (?:merg(?:e|ing)|releas(?:e|ing)|shipping)',
  'final (?:checks?|checklist|verification|validation|review)(?: \\w+)?',
);
const COMMENTARY = oneOf('(?:\\w+ )?(?:notes|log|evidence|learnings|history)|dependenc.*');
const LEGEND = oneOf('(?:task )?(?:status )?legend|status key');
const PLACEHOLDER = oneOf(
  '[ (_*]*(?:none|nothing|n/a|no (?:blockers|tasks|items))' +
    '(?: (?:yet|currently|so far|at present|at this time|identified))?[ .)_*]*(?: [-–—] .*)?',
);

const NOT_REQUIRED =
  '(?:optional|deferred|postponed|cancell?ed|skipped|dropped|out[- ]of[- ]scope|nice[- ]to[- ]haves?|' +
  "won['’]?t (?:do|fix)|stretch(?: goals?)?)";
const OPTIONAL_HEADING = oneOf(
  `(?:(?:${NOT_REQUIRED}|future|later|someday|icebox|non[- ]goals)` +
    '(?: (?:tasks|items|work|ideas|extras|features|enhancements|improvements|considerations))?(?: ?[/&] ?| and |$))+',
);
/** An id and tags such as `[P]`, which may stand before the words. */
const LEAD = '^[^\\p{L}]*(?:(?:T\\d+|task [\\d.]*\\d|phase \\d+|\\[[a-z]\\w*\\])[^\\p{L}\\d]{1,6}){0,4}';
const OPTIONAL_NOTES = [
  `${LEAD}${NOT_REQUIRED}\\**:`,
  `${LEAD}[([]${NOT_REQUIRED}[)\\]]`,
  `[([](?:P\\d - )?${NOT_REQUIRED}(?:(?::|,| [-–—]| to| until) [^()]{0,200})?[)\\]][^\\p{L}\\d]*$`,
  ` [-–—] \\**${NOT_REQUIRED}\\**$`,
  '^(?:[\\d.]+ |T\\d+ )?~~[^~]+~~(?:$| *[-–—(:])',
].map((pattern) => new RegExp(pattern, 'iu'));

/** Its boxes have nothing to do with each other, so each is a task. */
export const isQueue = (heading: string): boolean =>
  QUEUE.test(coreOf(heading)) || OPTIONAL_HEADING.test(coreOf(heading)) || priorityIn(heading) !== undefined;

export function priorityIn(heading: string): number | undefined {
  const word = PRIORITY.exec(coreOf(heading))?.slice(1).find(Boolean);
  if (!word) return undefined;
  // It may follow any number of numbered priorities.
  return /^low/i.test(word) ? Number.MAX_VALUE : rankOf(word);
}

/** Spec-kit heads tests with "(OPTIONAL - only if tests requested)". Where it wrote some, they were requested. */
export const isOptionalHeading = (heading: string): boolean =>
  OPTIONAL_HEADING.test(coreOf(heading).replace(/^phase [\d.]+\P{L}*/iu, '')) ||
  (saysOptional(heading) && !/only if/i.test(heading));

export const saysOptional = (text: string): boolean =>
  /[:([~–—-]/.test(text) && OPTIONAL_NOTES.some((note) => note.test(text));

export const isPartOfTask = (heading: string): boolean => PART_OF_TASK.test(trimmed(heading));

export const isLastCheck = (heading: string): boolean => LAST_CHECK.test(coreOf(heading));

/** What stands under it talks about tasks, and sets none. */
export const isCommentary = (heading: string): boolean => COMMENTARY.test(coreOf(heading));

export const isLegend = (heading: string): boolean => LEGEND.test(coreOf(heading));

export const isPlaceholder = (text: string): boolean => PLACEHOLDER.test(text);

/** A heading without its numbering, emoji and remarks in brackets. */
const coreOf = (heading: string): string => trimmed(heading.replace(/^[^\p{L}]+|\([^()]*\)/gu, ''));

/** From the first letter or digit to the last. */
const trimmed = (text: string): string => /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(text)?.[0] ?? '';
