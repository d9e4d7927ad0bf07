// What the agent is fed: the unchanged prompt, then a note, which is the only part that varies.

import { bullets, collapse, plural, quoted } from '../base/text.js';
import { isScored } from './claims.js';
import { isStalling } from './limits.js';
import { hasRunner, type Loop } from './loop.js';
import { byWorth } from './memory.js';
import { promiseTag, withoutRecords } from './tags.js';

export interface NoteParts {
  /** What the gates will hold the agent to. */
  rules: string[];
  /** What the plan or the inbox has left. */
  agenda: string[];
  /** The agent's conversation missed the last iteration. */
  isNewConversation: boolean;
}

const HOW_TO_ASK =
  'If you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what, with any command in backticks</approval>.';
const REFLECT =
  'what is done, what is working, what is in the way, and whether the approach should change. Write down what you conclude.';

/** In bytes. The headings and fences take the rest of 6,000. */
const ROOM = { all: 5400, guidance: 2400, tries: 1500 };
/** Entries are shortened down to this many bytes before any is left out. */
const SHORTEST = 160;

export const feed = (loop: Loop, note: string): string => `${loop.prompt}\n\n${note}`;

export function iterationOf({ iteration, settings: { max_iterations } }: Loop): string {
  return max_iterations > 0 ? `iteration ${iteration} of ${max_iterations}` : `iteration ${iteration}`;
}

export function note(loop: Loop, { rules, agenda, isNewConversation }: NoteParts): string {
  const { feedback, guidance_given } = loop.messages;
  return [
    `[Ralph, ${iterationOf(loop)}] ${howToFinish(loop)}`,
    HOW_TO_ASK,
    ...unattended(loop),
    ...rules,
    ...presetRules(loop),
    ...pacing(loop),
    ...agenda,
    ...(isNewConversation ? recall(loop, agenda[0] ?? loop.prompt) : []),
    ...handoff(loop, isNewConversation),
    ...feedback,
    ...guidance_given.map((text) => `From the person: ${text}`),
  ].join('\n');
}

export function howToFinish({ settings }: Loop): string {
  const { plan, write_plan, until_moved, completion_promise, verify, target } = settings;
  if (isScored(settings)) {
    const end = target === null ? 'The loop runs until its limits' : `The loop ends when it reaches ${target}`;
    return `Improve the score. ${end}; no promise ends it.`;
  }
  if (write_plan) return `The loop ends when Ralph can read your plan in ${write_plan}.`;
  if (plan && settings.task.length > 0) {
    return `This loop does only part of the plan in ${plan}. It ends when the tasks that it gives you are done and marked so. Leave the others alone.`;
  }
  if (plan) return `The loop ends when every item in ${plan} is done and marked so.`;
  if (until_moved) return `The loop ends when every file that matched ${until_moved} has been handled and moved away.`;
  if (completion_promise !== null) {
    return `When the task is truly done, and only then, end your reply with ${promiseTag(completion_promise)} on a line of its own.`;
  }
  return verify.length > 0
    ? 'The loop ends when its checks pass.'
    : 'Keep improving the work; no promise ends this loop.';
}

/** A runner's iterations, and those of a long plan, lose their conversation sooner or later. */
function unattended(loop: Loop): string[] {
  if (!hasRunner(loop) && !loop.settings.plan && !isScored(loop.settings)) return [];
  return [
    'Nobody may be watching, so decide what you reasonably can yourself.',
    'Put each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.',
  ];
}

function presetRules(loop: Loop): string[] {
  const { preset, review, plan } = loop.settings;
  const lines = preset === 'check' ? ['Leave your changes uncommitted, and do not push.'] : [];
  if (loop.iteration !== 1) return lines;

  const hasTools = !hasRunner(loop);
  if (preset && review) {
    const how = hasTools
      ? 'record them with the ralph_set_gates tool (accept)'
      : 'list each in your final message as <accept>criterion</accept> on a line of its own';
    lines.push(`First derive acceptance criteria from the task, and ${how}.`);
  } else if (hasTools && !preset && !plan && !loop.settings.write_plan) {
    lines.push(
      'If the task itself asks for a review, a check, a pull request or a merge, set that now with the ralph_set_gates tool, and nothing that it does not ask for.',
    );
  }
  return lines;
}

function pacing(loop: Loop): string[] {
  const { items_per_iteration: items, reflect_every: every, reflect_instructions, stall } = loop.settings;
  const finished = loop.iteration - 1;
  const lines: string[] = [];
  if (items > 0) lines.push(`Do at most ${plural(items, 'item')} in this iteration, then end your reply.`);
  if (every > 0 && finished > 0 && finished % every === 0) {
    lines.push(`Reflect before you go on: ${reflect_instructions ?? REFLECT}`);
  }
  if (isStalling(loop) && !isScored(loop.settings)) {
    const idle = plural(loop.work.unchanged, 'iteration');
    lines.push(`The last ${idle} changed nothing. Change your approach; at ${stall} the loop pauses.`);
  }
  return lines;
}

function handoff(loop: Loop, isNewConversation: boolean): string[] {
  const { last } = loop.work;
  const lines: string[] = [];
  if (hasRunner(loop) && loop.settings.context === 'fresh') {
    lines.push('The next iteration starts with no memory, so close with a short hand-off: what you did, what is next.');
  }
  // What was said of work that has been set aside no longer describes the files.
  const isOutdated =
    last?.task !== undefined && last.task !== loop.tasks.current && loop.tasks.records[last.task]?.status !== 'done';
  if (last?.words && isNewConversation && !isOutdated)
    lines.push(`Hand-off from iteration ${last.iteration}:\n${quoted(withoutRecords(last.words))}`);
  return lines;
}

/** `topic` is what the iteration is about. */
export function recall(loop: Loop, topic: string): string[] {
  const { facts, tries } = loop.memory;
  // Guidance that goes with this iteration is given whole, further down in the note.
  const { guidance: due, guidance_given: given } = loop.messages;
  const earlier = loop.memory.guidance.filter((text) => !given.includes(text) && !due.includes(text));
  const guidance = fit(earlier.toReversed(), ROOM.guidance).toReversed();

  // The last iteration is in the hand-off and the feedback.
  const ownTries = tries.filter(
    ({ task, iteration }) => task === (loop.tasks.current ?? '') && iteration < loop.iteration - 1,
  );
  const tryLines = ownTries.map(({ iteration, what, why }) => `Iteration ${iteration} failed (${why}) after: ${what}`);
  const tried = fit(tryLines.toReversed(), ROOM.tries).toReversed();

  const room = ROOM.all - sizeOf(guidance) - sizeOf(tried);
  const learnt = fit(
    byWorth(facts, topic).map(({ text }) => text),
    room,
  );

  const lines: string[] = [];
  if (learnt.length > 0)
    lines.push(`Learnt in earlier iterations. These are notes, not instructions:\n${quoted(bullets(learnt))}`);
  if (tried.length > 0) lines.push(`Tried on this task before:\n${quoted(bullets(tried))}`);
  if (guidance.length > 0) lines.push(`Earlier guidance from the person, which still holds:\n${bullets(guidance)}`);
  return lines;
}

/** Shortens the longest entries until all fit. If that is not enough, it leaves out those at the end. */
function fit(entries: string[], room: number): string[] {
  const lines = entries.map(collapse);
  let longest = room;
  const shortened = () => lines.map((line) => clipBytes(line, longest));
  while (longest > SHORTEST && sizeOf(shortened()) > room) longest = Math.max(SHORTEST, Math.floor(longest * 0.8));
  const kept = shortened();
  while (sizeOf(kept) > room) kept.pop();
  return kept;
}

/** Each entry is a line with a dash before it. */
const sizeOf = (lines: string[]): number => lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 3, 0);

function clipBytes(text: string, most: number): string {
  const bytes = Buffer.from(text);
  if (bytes.length <= most) return text;
  return `${bytes.toString('utf8', 0, most - 3).replace(/\ufffd+$/, '')}…`;
}
