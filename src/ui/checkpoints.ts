// What a rewind and a prune say.
import type { Pruned } from '../actions/prune.js';
import type { Rewound } from '../actions/rewind.js';
import { plural } from '../base/text.js';
import { megabytes } from '../engine/file-notices.js';
import { type RawPath, readable } from '../git/run.js';
import { titleOf } from '../loop/loop.js';

const VERBS: Record<string, string> = { A: 'bring back', D: 'delete' };

export function rewindMessage(
  { loop, changes, blocked, nested, undo }: Rewound,
  name: string,
  dryRun: boolean,
): string {
  const lines = [rewindHeading(name, changes.length, dryRun)];
  const list = (verb: string, path: RawPath) => lines.push(`  ${verb.padEnd(10)} ${shown(path)}`);
  for (const { status, path } of changes) list(VERBS[status] ?? 'restore', path);
  if (blocked.length > 0)
    lines.push('Left alone, so as not to lose a file that checkpoints leave out, or left out then:');
  for (const { path } of blocked) list('', path);
  if (nested.length > 0) lines.push('Not covered, being a git repository of its own:');
  for (const path of nested) list('', path);
  if (undo) lines.push(`Commits and staged work are untouched. To undo this: ralph rewind ${loop.id} ${undo}`);
  return lines.join('\n');
}

export function pruneMessage(pruned: Pruned[], days: number, dryRun: boolean): string {
  if (pruned.length === 0) {
    if (days === 0) return 'No loop that has ended has checkpoints to drop.';
    return `No loop that ended over ${plural(days, 'day')} ago has checkpoints to drop. ralph prune 0 takes newer ones too.`;
  }
  const lines = [`${dryRun ? 'Would drop' : 'Dropped'} the checkpoints of ${plural(pruned.length, 'loop')}:`];
  for (const { loop, checkpoints, bytes } of pruned) {
    const size = bytes === undefined ? '' : `, ${megabytes(bytes)}`;
    lines.push(`  ${titleOf(loop)}: ${plural(checkpoints, 'checkpoint')}${size}`);
  }
  if (!dryRun) lines.push('Git frees the space in time. To free it now, while no loop runs: git gc --prune=now');
  return lines.join('\n');
}

function rewindHeading(name: string, count: number, dryRun: boolean): string {
  if (count === 0) return `No file to change for checkpoint ${name}.`;
  const files = plural(count, 'file');
  return dryRun ? `Rewinding to ${name} would change ${files}:` : `Rewound to ${name}, changing ${files}:`;
}

const shown = (path: RawPath): string =>
  /\p{Cc}/u.test(readable(path)) ? JSON.stringify(readable(path)) : readable(path);
