import { endsOfDiff, endsOfTask } from '../actions/history.js';
import { loopToShow } from '../actions/select.js';
import { patchBetween } from '../git/diff.js';
import { shadowOf } from '../git/shadow.js';
import type { Call, Command, Outcome } from './command.js';
import { taskGiven } from './task-flag.js';

export const command: Command = {
  verb: 'diff',
  summary: 'Show what one iteration, one task or the whole loop, changed',
  loop: true,
  takes: '[n]',
  options: ['task'],
  run: diff,
};

async function diff(call: Call): Promise<Outcome> {
  const loop = loopToShow(call.caller, call.wanted);
  const task = taskGiven(call);
  const [from, to] = await (task ? endsOfTask(loop, task) : endsOfDiff(loop, call.text));
  const raw = await patchBetween(shadowOf(loop), from, to, { binary: !process.stdout.isTTY });
  return raw.length > 0 ? { text: '', raw } : { text: '', warnings: ['No file changed.'] };
}
