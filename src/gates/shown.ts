// Records what shows the work. Work that nothing shows still passes, as `unbroken`.

import { judgedChange, showingOf, tasksHaveShown } from '../guard/shown.js';
import { guardState } from '../guard/state.js';
import { isScored } from '../loop/claims.js';
import { fail, type Gate, type GateContext, pass, type Verdict } from '../loop/gate.js';
import { limitReached } from '../loop/limits.js';
import type { Loop, Shown } from '../loop/loop.js';
import { type TaskView, withTask } from '../loop/tasks.js';
import { hiddenChecksThatShow } from './hidden/hidden-check.js';

export const gate: Gate = { when: ['task', 'claim'], slow: true, rules, judge };

const UNTESTED =
  'You changed both tests and code, but the tests pass on the old code too, so none of them shows your change. ' +
  'If behaviour has changed, add a test that fails without it. If it has not, say so and finish again.';

const FILLER = /^(?:an|the|and|or|not|of|to|in|on|for|with|from|is|it|tests?)$/;

function rules({ settings }: Loop): string[] {
  if (settings.verify.length === 0 || settings.guard === 'off' || isScored(settings)) return [];
  return [
    'Where you change behaviour, add a test that fails without your change; if an old test must change, say why in your final reply, in <changed-test>FILE: why</changed-test>.',
  ];
}

async function judge(context: GateContext): Promise<Verdict> {
  const { loop, claim } = context;
  const tasks = claim.kind === 'task' ? claim.tasks : [];
  if (isScored(loop.settings)) {
    const hasGained = loop.work.good?.tree !== loop.work.base?.tree;
    return record(context, hasGained ? { by: ['a better score'] } : { by: [], note: 'no try was kept' });
  }
  if (claim.kind === 'whole' && tasksHaveShown(loop) && (await judgedChange(context))?.edits.length === 0)
    return pass();
  if (claim.kind === 'task' && loop.settings.verify.every(({ final }) => final)) return pass();

  const { isUntested, isByNewTests, ...found } = await showingOf(context);
  const hidden =
    found.by.length === 0 && claim.kind === 'whole' && !tasksHaveShown(loop) ? await hiddenChecksThatShow(context) : [];
  const shown = hidden.length > 0 ? { by: hidden } : found;

  const subject = `untested ${tasks.map(({ key }) => key).join()}`;
  const { sent } = guardState.of(context.loop);
  if (isUntested && shown.by.length === 0 && !sent.includes(subject) && !limitReached(loop)) {
    const changes = guardState.set(context.loop, { sent: [...sent, subject] });
    return { ...fail('no test needs the change', UNTESTED), changes };
  }

  if (claim.kind === 'whole') return record(context, shown);
  const shownOf = isByNewTests ? shareOut(shown.by, tasks, loop.tasks.current) : () => shown;
  context.remember((now) => tasks.reduce((next, task) => withTask(next, task.key, { shown: shownOf(task) }), now));
  return pass();
}

/**
 * A second tick must not borrow the tests of the task in hand. So among tasks that are claimed together, a test shows
 * another only if its name has a word of that one's title alone.
 */
function shareOut(tests: string[], tasks: TaskView[], current: string | null): (task: TaskView) => Shown {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const isNamedIn = (test: string, task: TaskView) => {
    const others = tasks.filter((other) => other !== task).flatMap(({ title }) => wordsOf(title));
    const own = wordsOf(task.title).filter((word) => !others.includes(word) && !FILLER.test(word));
    return wordsOf(test).some((word) =>
      own.some((each) => word === each || (each.length > 2 && word.startsWith(each))),
    );
  };
  const inHand = tasks.find(({ key }) => key === current) ?? tasks[0];
  const ownerOf = (test: string) => {
    const named = tasks.filter((task) => isNamedIn(test, task));
    return named.length === 1 ? named[0] : inHand;
  };
  return (task) => {
    const by = tests.filter((test) => ownerOf(test) === task);
    return by.length > 0 ? { by } : { by, note: 'ticked along with another task, and no new test names it' };
  };
}

function record(context: GateContext, shown: Shown): Verdict {
  context.remember(guardState.set(context.loop, { shown }));
  return pass();
}
