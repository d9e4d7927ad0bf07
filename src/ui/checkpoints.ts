// What a rewind and a prune say.

import type { Pruned } from '../actions/prune.js';
import type { Rewound, Wish } from '../actions/rewind/rewind.js';
import { firstFew, oneLine, plural } from '../base/text.js';
import { megabytes } from '../engine/end-iteration.js';
import { type RawPath, readable } from '../git/run.js';
import { titleOf } from '../loop/loop.js';
import { bareTitle, type TaskView } from '../loop/tasks.js';
import { nextStep } from './next-step.js';

const VERBS: Record<string, string> = { A: 'bring back', D: 'delete' };

export function rewindMessage(rewound: Rewound, wish: Wish, dryRun: boolean): string {
  const { loop, changes, blocked, nested, ignored, undo, commit, leftOut = [] } = rewound;
  const lines = [rewindHeading(wish, changes.length + ignored.length, dryRun)];
  const list = (verb: string, path: RawPath) => lines.push(`  ${verb.padEnd(10)} ${shown(path)}`);
  for (const { status, path } of changes) list(VERBS[status] ?? 'restore', path);
  for (const path of ignored) list('restore', path);
  if (blocked.length > 0)
    lines.push('Left alone, so as not to lose a file that checkpoints leave out, or left out then:');
  for (const { path } of blocked) list('', path);
  if (nested.length > 0) lines.push('Not covered, being a git repository of its own:');
  for (const path of nested) list('', path);
  lines.push(...reopenedLines(rewound, dryRun));
  if (!undo) return lines.join('\n');

  if (leftOut.length > 0) lines.push(`Not committed, since later commits change the same lines: ${leftOut.join(', ')}`);
  if (loop.status === 'completed') lines.push('The loop stands as completed.');
  else lines.push(`The loop is ${loop.status}. ${nextStep(loop, 'terminal')}`);
  const history = commit ? `Committed as ${commit.slice(0, 7)}.` : 'Commits and staged work are untouched.';
  lines.push(`${history} To undo this: ralph rewind ${loop.id} ${undo}`);
  return lines.join('\n');
}

export function pruneMessage(pruned: Pruned[], which: number | string, dryRun: boolean): string {
  const dropped = pruned.filter(({ checkpoints }) => checkpoints > 0);
  const lines = [`${dryRun ? 'Would drop' : 'Dropped'} the checkpoints of ${plural(dropped.length, 'loop')}:`];
  if (dropped.length === 0) lines[0] = nothingToPrune(which);
  for (const { loop, checkpoints, bytes } of dropped) {
    const size = bytes === undefined ? '' : `, ${megabytes(bytes)}`;
    lines.push(`  ${titleOf(loop)}: ${plural(checkpoints, 'checkpoint')}${size}`);
  }
  for (const { loop, setAside } of pruned.filter((each) => each.setAside.length > 0)) {
    lines.push(
      `Loop ${titleOf(loop)} keeps the only copy of work that was set aside (${firstFew(setAside, 5).join(', ')}). To drop that too: ralph prune ${loop.id}`,
    );
  }
  return lines.join('\n');
}

function nothingToPrune(which: number | string): string {
  if (typeof which === 'string') return 'That loop has no checkpoints to drop.';
  if (which === 0) return 'No loop that has ended has checkpoints to drop.';
  return `No loop that ended over ${plural(which, 'day')} ago has checkpoints to drop. ralph prune 0 takes newer ones too.`;
}

function rewindHeading({ checkpoint, task }: Wish, count: number, dryRun: boolean): string {
  const files = plural(count, 'file');
  if (task) return dryRun ? `Undoing task ${task} would change ${files}:` : `Undid task ${task}, changing ${files}:`;
  if (count === 0) return `No file to change for checkpoint ${checkpoint}.`;
  return dryRun ? `Rewinding to ${checkpoint} would change ${files}:` : `Rewound to ${checkpoint}, changing ${files}:`;
}

function reopenedLines({ tasks: { undone, redone } }: Rewound, dryRun: boolean): string[] {
  const done = redone.filter(({ status }) => status === 'done');
  const open = undone.filter(({ key }) => !done.some((task) => task.key === key));
  const line = (state: string, tasks: TaskView[]) => {
    const names = firstFew(
      tasks.map((task) => `${task.id} (${oneLine(bareTitle(task), 40)})`),
      12,
    );
    return tasks.length > 0 ? [`Tasks that ${dryRun ? 'would be' : 'are'} ${state} again: ${names.join(', ')}`] : [];
  };
  return [...line('open', open), ...line('done', done)];
}

const shown = (path: RawPath): string =>
  /\p{Cc}/u.test(readable(path)) ? JSON.stringify(readable(path)) : readable(path);
