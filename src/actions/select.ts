// Works out which loop a command means, and whether its caller may touch it.

import { Refusal } from '../base/errors.js';
import { treeOf } from '../base/locate.js';
import { type Caller, spell } from '../loop/caller.js';
import { belongsTo, hasRunner, isOpen, type Loop, titleOf } from '../loop/loop.js';
import { type TaskView, taskIn } from '../loop/tasks.js';
import { listLoops } from '../store/catalogue.js';
import type { Stored } from '../store/read.js';
import { tasksOf } from '../work/plan/outline.js';

/** For commands that only read: with no name, the loop that matters most here. */
export function findLoop(caller: Caller, wanted: string): Loop | undefined {
  return (wanted ? named(caller, wanted) : likeliest(caller)[0])?.loop;
}

/** For commands that change a loop. */
export function selectLoop(caller: Caller, wanted: string, verb: string): Stored {
  if (wanted) return named(caller, wanted);
  const candidates = likeliest(caller);
  const titles = candidates
    .slice(0, 5)
    .map(({ loop }) => titleOf(loop))
    .join(', ');
  const [first, second] = candidates;
  if (!first) throw new Refusal(`There is no Ralph loop here. Start one with ${spell(caller.syntax, 'run')} "TASK".`);
  if (caller.syntax === 'terminal')
    throw new Refusal(`Name the loop: ${spell(caller.syntax, verb)} LOOP. Here: ${titles}.`);
  if (second && isOpen(second.loop) && !belongsTo(first.loop, caller.session)) {
    throw new Refusal(`Name the loop, as in ${spell(caller.syntax, verb)} ${first.loop.id}. Here: ${titles}.`);
  }
  return first;
}

/** A person at a terminal is no session, and has named the loop. An agent's `force` counts for nothing. */
export function ensureMayChange(caller: Caller, loop: Loop, force = false): void {
  if (loop.status !== 'running' || belongsTo(loop, caller.session)) return;
  if (caller.actor === 'person' && (force || (caller.syntax === 'terminal' && !caller.driver))) return;
  const fix =
    caller.actor === 'person' ? 'Use that one, or add --force.' : 'Only that session, or the person, can change it.';
  throw new Refusal(
    `Loop ${titleOf(loop)} is already active, and belongs to ${hasRunner(loop) ? 'a runner' : 'another session'}. ${fix}`,
  );
}

function named(caller: Caller, wanted: string): Stored {
  const { loops, damaged } = listLoops(caller.folder, { all: true });
  const byName = loops.filter(({ loop }) => loop.settings.name === wanted);
  const open = byName.filter(({ loop }) => isOpen(loop));
  if (open.length > 1)
    throw new Refusal(`Several loops are named ${wanted}. Use an id: ${open.map(({ loop }) => loop.id).join(', ')}.`);
  const found = loops.find(({ loop }) => loop.id === wanted) ?? open[0] ?? byName[0];
  if (found) return found;
  const problem = damaged.find(({ id }) => id === wanted)?.problem;
  throw new Refusal(
    problem ??
      `There is no loop ${JSON.stringify(wanted)} here. See them all with ${spell(caller.syntax, 'list')} --all.`,
  );
}

/** The session's own loop, or else those of the first group that has any, newest first. */
function likeliest(caller: Caller): Stored[] {
  const { loops, damaged } = listLoops(caller.folder, { all: true });
  const here = (loop: Loop) => treeOf(loop.folder) === treeOf(caller.folder);
  const own = loops.map(({ loop }) => loop).filter((loop) => belongsTo(loop, caller.session) && !loop.archived);
  const groups: ((loop: Loop) => boolean)[] = [
    (loop) => own.includes(loop) && loop.status === 'running',
    (loop) => loop === own[0] && (loop.status === 'paused' || loop.status === 'failed'),
    (loop) => here(loop) && loop.status === 'running',
    (loop) => here(loop) && isOpen(loop),
    isOpen,
    (loop) => !loop.archived,
  ];
  const group =
    groups.map((test) => loops.filter(({ loop }) => test(loop))).find((members) => members.length > 0) ?? [];
  if (damaged[0] && !group.some(({ loop }) => isOpen(loop))) throw new Refusal(damaged[0].problem);
  return group;
}

/** The same as `findLoop`, for a command that has nothing to show without one. */
export function loopToShow(caller: Caller, wanted: string): Loop {
  const loop = findLoop(caller, wanted);
  if (!loop) throw new Refusal('There is no Ralph loop here. Go to the project that it ran in.');
  return loop;
}

export function taskNamed(loop: Loop, name: string): TaskView {
  const tasks = tasksOf(loop);
  if (tasks.length === 0) throw new Refusal(`Loop ${titleOf(loop)} works through no plan, so it has no tasks.`);
  return taskIn(tasks, name);
}
