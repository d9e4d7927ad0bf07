import { steerLoop } from '../actions/control.js';
import { titleOf } from '../loop/loop.js';
import type { Command } from './command.js';

export const command: Command = {
  verb: 'steer',
  slash: 'ralph-steer',
  summary: 'Give guidance for the next iteration',
  loop: true,
  options: ['force'],
  takes: '<text...>',
  verbatim: true,
  handsBack: true,
  run: async (call) => ({
    text: `Loop ${titleOf(await steerLoop(call, call.text))} gets that with its next iteration.`,
  }),
};
