// Finds a task that is marked as done though nothing else has changed.

import type { GateContext } from '../loop/gate.js';
import type { Finding } from './finding.js';
import { judgedChange, showingOf } from './shown.js';

/** Those of other tasks stand, since no later look at the files can show them again. */
export async function unchangedTasks(context: GateContext, earlier: Finding[]): Promise<Finding[]> {
  const { loop, claim } = context;
  const claimed = claim.kind === 'task' ? claim.tasks : [];
  const isOfDoneTask = ({ kind, task = '' }: Finding) =>
    kind === 'no-change' && loop.tasks.records[task]?.status === 'done';
  const standing = earlier.filter(isOfDoneTask);

  // The person may have done a task themselves and ticked it, or have ticked a done one again.
  const isAgents = claimed.some(
    ({ iterations, parked_as, finished, earlier }) =>
      iterations > 0 && parked_as !== 'blocked' && (finished === undefined || earlier),
  );
  const work = claimed.filter((task) => !task.lastCheck && !onlyAsksForCheck(task.title));
  if (!isAgents || work.length === 0 || (await judgedChange(context))?.changes.length !== 0) return standing;
  // A change to an ignored file can still turn a check green.
  if ((await showingOf(context)).by.length > 0) return standing;

  const found = work.map(({ key }): Finding => {
    return {
      kind: 'no-change',
      key: `no-change ${key}`,
      task: key,
      what: 'the task is marked as done, but no file has changed',
    };
  });
  return [...standing, ...found];
}

const onlyAsksForCheck = (title: string): boolean =>
  /^\P{L}*(?:task \S+ )?(?:(?:final )?checkpoint|(?:verify|confirm|ensure|make sure|run) (?:that )?(?:all |the )*(?:tests|checks|suite|build|lint))/iu.test(
    title,
  );
