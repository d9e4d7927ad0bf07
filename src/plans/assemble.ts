// Turns what a format found into tasks: gives each an id, and checks what it needs.
import { Refusal } from '../base/errors.js';
import { firstFew, oneLine } from '../base/text.js';
import type { Task } from '../loop/plan.js';
import { afterTheirNeeds } from '../loop/task-order.js';
import type { Draft } from './format.js';

export function assemble(drafts: Draft[]): Task[] {
  const ids = idsOf(drafts);
  const needs = needsOf(drafts, ids);
  const tasks = drafts.map(
    ({ ownId, title, items, details, mark }, index): Task => ({
      id: ids[index] as string,
      hasOwnId: ownId !== undefined,
      title,
      needs: needs[index] ?? [],
      items,
      criteria: [],
      priority: 0,
      required: items.some(({ optional }) => !optional),
      lastCheck: false,
      ...details,
      howToMark: mark?.how,
    }),
  );
  if (needs.length > 0) refuseCycles(tasks);
  return tasks;
}

function idsOf(drafts: Draft[]): string[] {
  const taken = new Set<string>();
  for (const { ownId } of drafts) {
    if (ownId === undefined) continue;
    if (taken.has(ownId)) throw new Refusal(`the id ${oneLine(ownId)} is used twice. Give each task its own.`);
    taken.add(ownId);
  }
  let number = 0;
  return drafts.map(({ ownId }, index) => {
    if (ownId !== undefined) return ownId;
    number = Math.max(number, index) + 1;
    while (taken.has(String(number))) number++;
    return String(number);
  });
}

function needsOf(drafts: Draft[], ids: string[]): string[][] {
  const all = drafts.flatMap(({ needs = [] }) => needs);
  if (all.length === 0) return [];
  const idNamed = lookupOf(drafts, ids);
  const unclearNamesTasks = all.some(({ name, ifUnknown }) => ifUnknown === 'unclear' && idNamed(name));

  return drafts.map(({ needs = [] }, index) => {
    const own = ids[index];
    const found = new Set<string>();
    for (const { name, ifUnknown } of needs) {
      const id = idNamed(name);
      if (id === undefined && (ifUnknown === 'mistake' || (ifUnknown === 'unclear' && unclearNamesTasks)))
        throw new Refusal(`task ${own} depends on ${oneLine(name)}, which is not in the plan. Correct the id.`);
      // One subtask may need another of the same task.
      const isInternal = id === own && (name !== own || ifUnknown === 'prose');
      if (id !== undefined && !isInternal) found.add(id);
    }
    return [...found];
  });
}

/** An id counts before another name, and an earlier task before a later one. */
function lookupOf(drafts: Draft[], ids: string[]): (name: string) => string | undefined {
  const exact = new Set(ids);
  let loose: Map<string, string> | undefined;
  return (name) => {
    if (exact.has(name)) return name;
    loose ??= otherNamesOf(drafts, ids);
    return loose.get(name.toLowerCase());
  };
}

function otherNamesOf(drafts: Draft[], ids: string[]): Map<string, string> {
  const pairs = drafts.flatMap(({ title, aliases }, index) => {
    const id = ids[index] as string;
    return [id, title, ...(aliases?.() ?? [])].map((name) => [name.toLowerCase(), id] as const);
  });
  return new Map(pairs.reverse());
}

function refuseCycles(tasks: Task[]): void {
  const free = new Set(afterTheirNeeds(tasks, () => true));
  const stuck = new Map(tasks.filter((task) => !free.has(task)).map(({ id, needs }) => [id, needs]));
  // Each stuck task needs another stuck one, so following those needs must come round.
  const path = new Set<string>();
  let [id] = stuck.keys();
  while (id !== undefined && !path.has(id)) {
    path.add(id);
    id = stuck.get(id)?.find((need) => stuck.has(need));
  }
  if (id === undefined) return;
  const cycle = [...path].slice([...path].indexOf(id));
  throw new Refusal(`what tasks need forms a cycle among ${firstFew(cycle, 10).join(', ')}. Break it.`);
}
