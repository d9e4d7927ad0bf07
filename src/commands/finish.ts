import { finishLoop } from '../actions/control.js';
import type { Command } from './command.js';
import { stopped } from './show.js';

export const command: Command = {
  verb: 'finish',
  slash: 'ralph-finish',
  summary: 'Accept the work in spite of its gates',
  loop: true,
  options: ['force'],
  run: async (call) => stopped(call, await finishLoop(call)),
};
