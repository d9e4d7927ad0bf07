// A plan, whichever format it was read from.
import { collapse, firstFew, oneLine } from '../base/text.js';

export interface Item {
  text: string;
  done: boolean;
}

export interface Task {
  title: string;
  /** Its definition of done. */
  items: Item[];
  /** What to achieve, where the format has no box for each point. */
  criteria?: string[];
  /** It depends on a task that is still open. */
  waits?: boolean;
}

export interface Plan {
  /** In the order in which to take them. */
  tasks: Task[];
  /** The promises that stand on a line of their own. */
  promises: string[];
  /** How the agent marks an item as done. */
  howToTick: string;
  source: string;
}

export const isDone = ({ items }: Task): boolean => items.every(({ done }) => done);

export const itemsOf = ({ tasks }: Plan): Item[] => tasks.flatMap(({ items }) => items);

export const dueTasks = ({ tasks }: Plan): Task[] => tasks.filter((task) => !isDone(task) && !task.waits);

export function agendaOf(plan: Plan, perIteration: number): string[] {
  const [current, ...later] = dueTasks(plan);
  if (!current) return [];
  const open = current.items.filter(({ done }) => !done).map(({ text }) => text);
  const total = current.criteria?.length || current.items.length;
  const remaining = current.criteria?.length ? current.criteria : open;
  const list = (texts: string[]) =>
    firstFew(texts, 12)
      .map((text) => oneLine(text, 200))
      .join('; ');
  const upcoming = later.slice(0, Math.max(0, perIteration - open.length));
  return [
    `Current task (${plan.tasks.filter(isDone).length} of ${plan.tasks.length} done): ${oneLine(current.title, 200)}`,
    `DoD ${total - remaining.length}/${total}, remaining: ${list(remaining)}`,
    ...(upcoming.length > 0 ? [`Then: ${list(upcoming.map(({ title }) => title))}`] : []),
    `Rules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; ${plan.howToTick}, ` +
      'and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.',
  ];
}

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
