import { type Steered, steerLoop } from '../actions/steer.js';
import { type Syntax, spell } from '../loop/caller.js';
import { titleOf } from '../loop/loop.js';
import type { Command } from './command.js';
import { addressOf } from './task-flag.js';
export const command: Command = {
  verb: 'steer',
  slash: 'ralph-steer',
  summary: 'Give guidance to the loop or to one task, and reopen what is done',
  loop: true,
  options: ['task', 'force'],
  takes: '<text...>',
  verbatim: true,
  handsBack: true,
  async run(call) {
    const { task, text } = addressOf(call);
    return { text: steeredMessage(await steerLoop(call, text, task), call.caller.syntax) };
  },
};

export function steeredMessage({ loop, task }: Steered, syntax: Syntax): string {
  const taken = task
    ? `Task ${task.id} is ready, and gets that when its turn comes.`
    : `Loop ${titleOf(loop)} gets that with its next iteration.`;
  const isWaiting = loop.status !== 'running' && !loop.owner.yielded;
  return isWaiting ? `${taken}\nContinue with ${spell(syntax, 'resume', loop)}.` : taken;
}
