import { type Landed, land } from '../actions/land/land.js';
import { firstFew, plural } from '../base/text.js';
import { titleOf } from '../loop/loop.js';
import type { Command } from './command.js';

export const command: Command = {
  verb: 'land',
  summary: "Check a worktree's result, bring it onto your branch, and remove the worktree",
  loop: true,
  options: ['verify', 'verify_timeout'],
  async run(call) {
    return { text: landedMessage(await land(call)) };
  },
};

function landedMessage({ loop, branch, commit, files, checks, notices }: Landed): string {
  const lines = [`Landed loop ${titleOf(loop)} on ${branch}, which is now at ${commit.slice(0, 7)}.`];
  if (files.length === 0) lines.push('No file had to change.');
  else {
    lines.push(`It changed ${plural(files.length, 'file')}: ${firstFew(files, 10).join(', ')}`);
    lines.push(checks > 0 ? `The merged result passed ${plural(checks, 'check')}.` : 'No check was run on it.');
  }
  if (loop.status !== 'completed') lines.push('The loop had not finished. Start a new one for what is left.');
  return [...lines, ...notices].join('\n');
}
