import { pruneLoops } from '../actions/prune.js';
import { pruneMessage } from '../ui/checkpoints.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'prune',
  summary: 'Drop the checkpoints of loops that ended some days ago (7), or of one loop',
  takes: '[days|loop]',
  options: ['dry_run'],
  run: prune,
};

async function prune({ caller, given, text }: Call): Promise<Outcome> {
  const which = /^(\d{1,5}d?)?$/.test(text) ? Number.parseInt(text || '7', 10) : text;
  const dryRun = given.dry_run === true;
  return { text: pruneMessage(await pruneLoops(caller, which, dryRun), which, dryRun) };
}
