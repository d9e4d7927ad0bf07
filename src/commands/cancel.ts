import { cancelLoop } from '../actions/control.js';
import type { Command } from './command.js';
import { stopped } from './show.js';

export const command: Command = {
  verb: 'cancel',
  slash: 'cancel-ralph',
  summary: 'End a loop',
  loop: true,
  options: ['force', 'purge'],
  run: async (call) => stopped(call, await cancelLoop(call)),
};
