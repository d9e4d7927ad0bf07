import { rewind } from '../actions/rewind.js';
import { Refusal } from '../base/errors.js';
import { rewindMessage } from '../ui/checkpoints.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'rewind',
  summary: 'Put the files back as they were after iteration N',
  loop: true,
  takes: '[n]',
  options: ['dry_run'],
  run: rewindTo,
};

async function rewindTo(call: Call): Promise<Outcome> {
  if (!call.text)
    throw new Refusal(
      'Name the loop and the iteration: ralph rewind LOOP N. 0 is the start, and ralph log lists the others.',
    );
  return { text: rewindMessage(await rewind(call, call.text), call.text, call.given.dry_run === true) };
}
