// A plan, whichever format it was read from.
import { collapse, firstFew, oneLine } from '../base/text.js';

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
  source: string;
}

/** The items that decide whether a task is done. */
export const decidingItems = <T extends Item>({ items, required }: { items: T[]; required: boolean }): T[] =>
  required ? items.filter(({ optional }) => !optional) : items;

export const isDone = (task: Task): boolean => decidingItems(task).every(({ done }) => done);

/** Whether it holds back completion, and the tasks that need it. */
export const isOpen = (task: Task): boolean => task.required && !isDone(task);

/** The items that count as progress. An optional one counts only once it is done. */
export const itemsOf = ({ tasks }: Plan): Item[] =>
  tasks.flatMap(({ items }) => items).filter(({ done, optional }) => done || !optional);

/** Sorts tasks by urgency alone, whatever they need. */
export const byUrgency = (a: Task, b: Task): number =>
  Number(a.lastCheck) - Number(b.lastCheck) || a.priority - b.priority;

/** The open tasks that need no open task, most urgent first. */
export function dueTasks({ tasks }: Plan): Task[] {
  const open = tasks.filter(isOpen);
  const openIds = new Set(open.map(({ id }) => id));
  return open.filter(({ needs }) => !needs.some((id) => openIds.has(id))).sort(byUrgency);
}

export function agendaOf(plan: Plan, perIteration: number): string[] {
  const [current, ...later] = dueTasks(plan);
  if (!current) return [];
  const items = decidingItems(current);
  const open = items.filter(({ done }) => !done).map(({ text }) => text);
  const total = current.criteria.length || items.length;
  const remaining = current.criteria.length > 0 ? current.criteria : open;
  const counted = plan.tasks.filter((task) => task.required || isDone(task));
  const upcoming = later.slice(0, Math.max(0, perIteration - open.length));
  const marking = current.howToMark
    ? `${current.howToMark}, and record the evidence in the plan, leaving the wording of items alone`
    : 'leave the plan as it is';

  const lines = [
    `Current task (${counted.filter(isDone).length} of ${counted.length} done): ${oneLine(current.title, 200)}`,
    `DoD ${total - remaining.length}/${total}, remaining: ${listed(remaining)}`,
  ];
  if (upcoming.length > 0) lines.push(`Then: ${listed(upcoming.map(({ title }) => title))}`);
  if (plan.notice) lines.push(plan.notice);
  lines.push(
    'Rules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; ' +
      `${marking}; stop only when truly blocked.`,
  );
  return lines;
}

const listed = (texts: string[]): string =>
  firstFew(texts, 12)
    .map((text) => oneLine(text, 200))
    .join('; ');

/**
 * Pairs texts from an earlier reading of a plan with those of a later one, and returns what is left on each side.
 * Agents add evidence or emphasis to an item as they tick it, so a later text may be an earlier one with more after it.
 */
export function unpaired(earlier: string[], later: string[]): { gone: string[]; added: string[] } {
  const waiting = new Map<string, string[]>();
  for (const text of earlier) {
    const key = keyOf(text);
    if (!waiting.get(key)?.push(text)) waiting.set(key, [text]);
  }
  const take = (key: string) => waiting.get(key)?.pop() !== undefined;
  const inexact = later.filter((text) => !take(keyOf(text)));
  const added = inexact.filter((text) => {
    const key = keyOf(text).slice(0, 1000);
    return ![...key.matchAll(/ /g)].reverse().some(({ index }) => take(key.slice(0, index)));
  });
  return { gone: [...waiting.values()].flat(), added };
}

const keyOf = (text: string): string => collapse(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')) || text;
