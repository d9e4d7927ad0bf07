// The claim of a loop that works through a plan.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '../base/errors.js';
import { bullets, firstFew, oneLine, plural } from '../base/text.js';
import { isCutShort, type Loop } from '../loop/loop.js';
import { agendaOf, dueTasks, isDone, isOpen, itemsOf, type Plan, unpaired } from '../loop/plan.js';
import { asReadNow } from '../plans/earlier-reading.js';
import { readPlan } from '../plans/read.js';
import { type GateContext, type GateResult, type Preparation, pass, retry, type Worklist } from './gate.js';
import { gateFile } from './state.js';

export const worklist: Worklist = { prepare, judge, survey, agenda, takeStock };

/** The plan is the only record of progress. This only lets the gate notice deletions and newly finished tasks. */
const seen = gateFile('plan', (z) => {
  const texts = z.array(z.string());
  return z.object({ open: texts, done: texts, deleted: texts, checked: texts, requiredOnly: z.boolean().optional() });
});

async function prepare(loop: Loop): Promise<Preparation> {
  const plan = readPlan(loop.folder, loop.settings.plan as string);
  const workload = plan.tasks.filter(isOpen).length;
  if (plan.tasks.length === 0)
    throw new Refusal(`The plan ${loop.settings.plan} has no tasks. Write each as a box: - [ ] what to do`);
  if (loop.iteration === 0 && (workload === 0 || holdsPromise(loop, plan))) {
    const ticked = plan.tasks.every(isDone) ? 'every item is ticked' : 'only optional tasks are open';
    const why =
      workload === 0 ? `${ticked}. Add` : 'it holds the promise on a line of its own. Remove that line, or add';
    throw new Refusal(`The plan ${loop.settings.plan} is done already: ${why} what is left to do.`);
  }
  seen.write(loop, { ...textsOf(plan), deleted: [], checked: finishedTasks(plan), requiredOnly: true });
  const first = dueTasks(plan)[0]?.title;
  const notices =
    first === undefined ? [] : [`The plan has ${plural(workload, 'open task')}. First: ${oneLine(first, 70)}`];
  return { workload, notices: notices.concat(plan.notice ?? []) };
}

async function judge({ loop }: GateContext): Promise<GateResult> {
  const plan = tryRead(loop);
  if (plan instanceof Refusal) return retry('the plan cannot be read');
  const { deleted, checked } = noteDeletions(loop, plan);
  if (deleted.length > 0) {
    const feedback = `Open items are gone from ${loop.settings.plan}. Deleting or rewording one does not finish it, nor does calling it optional. Put them back as they were:`;
    return retry(
      `${plural(deleted.length, 'open item')} deleted from the plan`,
      `${feedback}\n${bullets(deleted, 20)}`,
    );
  }

  const items = itemsOf(plan);
  const open = items.filter(({ done }) => !done).length;
  if (open === 0) return { ...pass(`all ${plural(items.length, 'item')} ticked`), reason: 'checklist' };
  if (holdsPromise(loop, plan))
    return { ...pass(`the plan holds the promise, with ${plural(open, 'item')} open`), reason: 'promise' };
  const tasks = unpaired(checked, finishedTasks(plan)).added;
  if (tasks.length > 0) return { ...pass(`ticked: ${firstFew(tasks, 3).join('; ')}`), tasks };
  return loop.work.signal.kind === 'promise' ? retry(`a promise with ${plural(open, 'item')} open`) : retry('');
}

function takeStock(loop: Loop): void {
  const plan = tryRead(loop);
  if (!(plan instanceof Refusal)) noteDeletions(loop, plan);
}

/** Notes which open items the agent has deleted, and returns the record as it now stands. */
function noteDeletions(loop: Loop, plan: Plan) {
  const [before, now] = [recordOf(loop, plan), textsOf(plan)];
  if (JSON.stringify([before.open, before.done]) === JSON.stringify([now.open, now.done])) return before;
  // Items that were ticked before take their counterparts first, so that they cannot stand in for a deleted twin.
  const candidates = [...now.open, ...unpaired(before.done, now.done).added];
  const record = { ...before, ...now, deleted: unpaired([...before.open, ...before.deleted], candidates).gone };
  seen.write(loop, record);
  return record;
}

function recordOf(loop: Loop, plan: Plan) {
  const record = seen.read(loop);
  if (record.requiredOnly) return record;
  const upgraded = { ...record, ...asReadNow(record, plan), requiredOnly: true };
  seen.write(loop, upgraded);
  return upgraded;
}

export function markChecked(loop: Loop, tasks: string[]): void {
  const record = seen.read(loop);
  seen.write(loop, { ...record, checked: [...record.checked, ...tasks] });
}

/** The person may edit the plan during a pause, and is told what is taken for that. The agent's deletions still count. */
export function acceptPlanEdits(loop: Loop, stoppedAt: number): string[] {
  const plan = tryRead(loop);
  if (plan instanceof Refusal) return [];
  if (isCutShort(loop) && statSync(resolve(loop.folder, loop.settings.plan as string)).mtimeMs <= stoppedAt) return [];
  const [before, now] = [recordOf(loop, plan), textsOf(plan)];
  const { gone, added } = unpaired([...before.open, ...before.done], [...now.open, ...now.done]);
  seen.write(loop, { ...before, ...now, deleted: unpaired(before.deleted, added).gone });
  return gone.length > 0 ? [`Gone from the plan, which is taken for your edit: ${firstFew(gone, 5).join('; ')}`] : [];
}

function survey(loop: Loop) {
  const plan = tryRead(loop);
  if (plan instanceof Refusal) return { mark: plan.message };
  const items = itemsOf(plan);
  return { mark: plan.source, plan: { done: items.filter(({ done }) => done).length, total: items.length } };
}

function agenda(loop: Loop): string[] {
  const plan = tryRead(loop);
  if (plan instanceof Refusal) return [`${plan.message} Repair or restore it before anything else.`];
  const early = loop.work.signal.kind === 'promise' && plan.tasks.some(isOpen);
  return [
    ...(early ? ['Your promise was refused, because the plan still has open items.'] : []),
    ...agendaOf(plan, loop.settings.items_per_iteration),
  ];
}

function tryRead(loop: Loop): Plan | Refusal {
  try {
    return readPlan(loop.folder, loop.settings.plan as string);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A story's criteria have no boxes, but may no more vanish than an item may. */
function textsOf(plan: Plan): { open: string[]; done: string[] } {
  const criteria = plan.tasks
    .filter((task) => task.required || isDone(task))
    .flatMap((task) => task.criteria.map((text) => ({ text, done: isDone(task) })));
  const all = [...itemsOf(plan), ...criteria];
  const texts = (wanted: boolean) => all.flatMap(({ text, done }) => (done === wanted ? [text] : []));
  return { open: texts(false), done: texts(true) };
}

const finishedTasks = (plan: Plan): string[] => plan.tasks.filter(isDone).map(({ title }) => title);

const holdsPromise = (loop: Loop, plan: Plan): boolean =>
  plan.promises.includes(loop.settings.completion_promise ?? '\0');
