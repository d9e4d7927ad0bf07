import { patchOfCheckpoint, patchOfTask } from '../actions/history.js';
import { loopToShow } from '../actions/select.js';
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
  const how = { binary: !process.stdout.isTTY };
  const raw = await (task ? patchOfTask(loop, task, how) : patchOfCheckpoint(loop, call.text, how));
  return raw.length > 0 ? { text: '', raw } : { text: '', warnings: ['No file changed.'] };
}
