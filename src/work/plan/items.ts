// Notices open items that vanish from the plan. Deleting one does not finish it.

import type { Loop } from '../../loop/loop.js';
import { isDone, itemsOf, type Plan, unpaired } from '../../loop/plan.js';
import { gateFile } from '../../store/gate-state.js';
import { migrations } from '../../store/migrations/list.js';

/** Format version 1 also kept the titles of the tasks that had passed their gates, and took optional items for open ones. */
export const seenItems = gateFile(
  'plan',
  (z) => {
    const texts = z.array(z.string());
    return z.object({
      open: texts,
      done: texts,
      deleted: texts,
      checked: texts.optional(),
      requiredOnly: z.boolean().optional(),
    });
  },
  { perWorker: true },
);

export const startItems = (loop: Loop, plan: Plan): void =>
  seenItems.write(loop, { ...textsOf(plan), deleted: [], requiredOnly: true });

/** Notes which open items the agent has deleted, and returns all that it has not put back. */
export function noteDeletions(loop: Loop, plan: Plan): string[] {
  const before = itemsBefore(loop, plan);
  const now = textsOf(plan);
  if (JSON.stringify([before.open, before.done]) === JSON.stringify([now.open, now.done])) return before.deleted;
  // Items that were ticked before take their counterparts first, so that they cannot stand in for a deleted twin.
  const candidates = [...now.open, ...unpaired(before.done, now.done).added];
  const deleted = unpaired([...before.open, ...before.deleted], candidates).gone;
  seenItems.write(loop, { ...before, ...now, deleted });
  return deleted;
}

/** Takes the plan as it is for the person's doing, and returns what is gone from it. The agent's deletions still count. */
export function acceptItems(loop: Loop, plan: Plan): string[] {
  const before = itemsBefore(loop, plan);
  const now = textsOf(plan);
  const { gone, added } = unpaired([...before.open, ...before.done], [...now.open, ...now.done]);
  seenItems.write(loop, { ...before, ...now, deleted: unpaired(before.deleted, added).gone });
  return gone;
}

/** A story's criteria have no boxes, but may no more vanish than an item may. */
function textsOf(plan: Plan): { open: string[]; done: string[] } {
  const counted = plan.tasks.filter((task) => task.required || isDone(task));
  const criteria = counted.flatMap((task) => task.criteria.map((text) => ({ text, done: isDone(task) })));
  const all = [...itemsOf(plan), ...criteria];
  const texts = (wanted: boolean) => all.filter(({ done }) => done === wanted).map(({ text }) => text);
  return { open: texts(false), done: texts(true) };
}

function itemsBefore(loop: Loop, plan: Plan) {
  const seen = seenItems.read(loop);
  if (seen.requiredOnly) return seen;
  const { open, done } = textsOf(plan);
  const required = migrations.version1().requiredItems(seen.open, [...open, ...done], plan.source);
  const upgraded = { ...seen, open: required, requiredOnly: true };
  seenItems.write(loop, upgraded);
  return upgraded;
}
