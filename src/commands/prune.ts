import { pruneLoops } from '../actions/prune.js';
import { Refusal } from '../base/errors.js';
import { pruneMessage } from '../ui/checkpoints.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'prune',
  summary: 'Drop the checkpoints of loops that ended some days ago; 7 by default',
  takes: '[days]',
  options: ['dry_run'],
  run: prune,
};

async function prune({ caller, given, text }: Call): Promise<Outcome> {
  if (!/^(\d+d?)?$/.test(text))
    throw new Refusal(
      `ralph prune takes a number of days, not ${JSON.stringify(text)}. To delete one loop: ralph cancel LOOP --purge`,
    );
  const days = text ? Number.parseInt(text, 10) : 7;
  const dryRun = given.dry_run === true;
  return { text: pruneMessage(await pruneLoops(caller, days, dryRun), days, dryRun) };
}
