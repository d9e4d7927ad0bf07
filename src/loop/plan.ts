// A plan, whichever format it was read from.
import { collapse } from '../base/text.js';

export interface Item {
  text: string;
  done: boolean;
  /** Optional, deferred or cancelled. It holds nothing back. */
  optional?: boolean;
}

export interface Task {
  /** The plan's own, or else the task's number from 1 (the next free one, where an own id is that number). */
  id: string;
  /** An own id stays with its task when others are added. A number does not. */
  hasOwnId: boolean;
  title: string;
  /** The ids of the tasks that come first. All are in the plan, and they form no cycle. */
  needs: string[];
  /** Its definition of done. A task with no boxes is its own first item. */
  items: Item[];
  /** What to achieve, where the format has no box for each point. */
  criteria: string[];
  /** The issue that it stands for, as text from outside. */
  issueText?: string;
  /** Lowest first. */
  priority: number;
  /** Cancelled, deferred and optional tasks are not. */
  required: boolean;
  /** It checks the whole work, so it is due after the others. */
  lastCheck: boolean;
  /** It is marked `[P]`, and may run beside the neighbours that have the same number here. */
  parallelRun?: number;
  /** Tasks of one group may run side by side. Groups run lowest first. */
  group?: number;
  /** Phases run lowest first. */
  phase?: number;
  /** Tells the agent how to mark it as done. Where there is none, the file has no mark that may be changed. */
  howToMark?: string;
}

export interface Plan {
  /** In the plan's own order. */
  tasks: Task[];
  /** The promises that stand on a line of their own. */
  promises: string[];
  /** What the person and the agent should know about this file. */
  notice?: string;
  /** The Task Master tag that was read, unless that is `master`. */
  tag?: string;
  /** Names what looks like a task and was not read as one. A start refuses such a plan. */
  unaccounted?(): string | undefined;
  /** Names headings that may be open work, or may only describe it. A start tells the person. */
  passedOver?(): string | undefined;
  source: string;
}

/** The items that decide whether a task is done. */
export const decidingItems = <T extends Item>({ items, required }: { items: T[]; required: boolean }): T[] =>
  required ? items.filter(({ optional }) => !optional) : items;

export const isDone = (task: Task): boolean => decidingItems(task).every(({ done }) => done);

/** Whether it holds back completion, and the tasks that need it. */
export const isOpenTask = (task: Task): boolean => task.required && !isDone(task);

/** The items that count as progress. An optional one counts only once it is done. */
export const itemsOf = ({ tasks }: Plan): Item[] =>
  tasks.flatMap(({ items }) => items).filter(({ done, optional }) => done || !optional);

/** Sorts tasks by urgency alone, whatever they need. */
export const byUrgency = (a: Task, b: Task): number =>
  Number(a.lastCheck) - Number(b.lastCheck) || a.priority - b.priority;

/**
 * For each later text, the index of the earlier one that it stands for, if any. Agents add evidence or emphasis to an
 * item as they tick it, so a later text may be an earlier one with more after it.
 */
export function pairUp(earlier: string[], later: string[]): (number | undefined)[] {
  const waiting = new Map<string, number[]>();
  // Reversed, so that of several equal texts the first is taken first.
  for (const [index, text] of [...earlier.entries()].reverse()) {
    const key = keyOf(text);
    const indexes = waiting.get(key) ?? [];
    indexes.push(index);
    waiting.set(key, indexes);
  }
  const takeLongestStart = (text: string) => {
    const key = keyOf(text).slice(0, 1000);
    const starts = [...key.matchAll(/ /g)].map(({ index }) => key.slice(0, index));
    return waiting.get(starts.findLast((start) => waiting.get(start)?.length) ?? '')?.pop();
  };
  const exact = later.map((text) => waiting.get(keyOf(text))?.pop());
  return later.map((text, index) => exact[index] ?? takeLongestStart(text));
}

/** The texts that are left on each side once they have been paired up. */
export function unpaired(earlier: string[], later: string[]): { gone: string[]; added: string[] } {
  const pairs = pairUp(earlier, later);
  const paired = new Set(pairs);
  return {
    gone: earlier.filter((_, index) => !paired.has(index)),
    added: later.filter((_, index) => pairs[index] === undefined),
  };
}

const keyOf = (text: string): string => collapse(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')) || text;
