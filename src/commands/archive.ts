import { archiveLoop } from '../actions/control.js';
import { titleOf } from '../loop/loop.js';
import type { Command } from './command.js';

export const command: Command = {
  verb: 'archive',
  slash: 'ralph-archive',
  summary: 'Put away a paused or ended loop',
  loop: true,
  options: ['force'],
  run: async (call) => ({ text: `Archived loop ${titleOf(await archiveLoop(call))}. Listing with --all shows it.` }),
};
