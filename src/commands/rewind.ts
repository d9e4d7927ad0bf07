import { rewind } from '../actions/rewind/rewind.js';
import { Refusal } from '../base/errors.js';
import { rewindMessage } from '../ui/checkpoints.js';
import type { Call, Command, Outcome } from './command.js';
import { taskGiven } from './task-flag.js';

export const command: Command = {
  verb: 'rewind',
  summary: 'Put the files back as they were after iteration N, or undo one task',
  loop: true,
  takes: '[n]',
  options: ['task', 'dry_run'],
  run: rewindTo,
};

async function rewindTo(call: Call): Promise<Outcome> {
  const task = taskGiven(call);
  if (!task && !call.text)
    throw new Refusal(
      'Name the loop and the iteration: ralph rewind LOOP N. 0 is the start, and ralph log lists the others. To undo one task: ralph rewind LOOP --task ID',
    );
  const wish = task ? { task } : { checkpoint: call.text };
  return { text: rewindMessage(await rewind(call, wish), wish, call.given.dry_run === true) };
}
