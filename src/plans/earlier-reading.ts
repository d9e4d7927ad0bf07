// Version 1.0 counted optional items and placeholders as open, and joined some tasks that now stand alone.
// A loop that it began must not take either difference for the agent's doing.
import { decidingItems, isDone, itemsOf, type Plan, unpaired } from '../loop/plan.js';

/** The texts of the items that were open and done, and the titles of the tasks that were checked. */
interface Remembered {
  open: string[];
  done: string[];
  checked: string[];
}

export function asReadNow(earlier: Remembered, plan: Plan): Remembered {
  const counted = itemsOf(plan).map(({ text }) => text);
  const { gone: uncounted } = unpaired(earlier.open, counted);
  // What is still in the plan was not deleted.
  const { gone: deleted } = unpaired(uncounted, textsThatDoNotCount(plan));
  const excused = unpaired(uncounted, deleted).gone;

  const wasDone = new Set(earlier.done);
  const finished = plan.tasks.filter(
    (task) => isDone(task) && decidingItems(task).every(({ text }) => wasDone.has(text)),
  );
  const titles = finished.map(({ title }) => title);
  return {
    open: unpaired(earlier.open, excused).gone,
    done: earlier.done,
    checked: [...earlier.checked, ...unpaired(earlier.checked, titles).added],
  };
}

function textsThatDoNotCount(plan: Plan): string[] {
  const items = plan.tasks.flatMap((task) => task.items);
  const boxes = [...plan.source.matchAll(/^[ \t]*[-*+] \[[^xX]\] (.+)/gm)].map(([, text = '']) => text);
  const { added: noItems } = unpaired(
    items.map(({ text }) => text),
    boxes,
  );
  return [
    ...items.filter(({ optional, done }) => optional && !done).map(({ text }) => text),
    ...plan.tasks.flatMap(({ required, criteria }) => (required ? [] : criteria)),
    ...noItems,
  ];
}
