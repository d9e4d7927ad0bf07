import { pauseLoop } from '../actions/control.js';
import type { Command } from './command.js';
import { stopped } from './show.js';

export const command: Command = {
  verb: 'pause',
  slash: 'ralph-pause',
  summary: 'Pause a loop after its current iteration',
  loop: true,
  options: ['force'],
  run: async (call) => stopped(call, await pauseLoop(call)),
};
