import { skipTask } from '../actions/skip.js';
import { oneLine } from '../base/text.js';
import { spell } from '../loop/caller.js';
import { bareTitle } from '../loop/tasks.js';
import type { Command } from './command.js';

export const command: Command = {
  verb: 'skip',
  slash: 'ralph-skip',
  summary: 'Give up a task of the plan, and take out its work',
  loop: true,
  takes: '[task]',
  options: ['force'],
  handsBack: true,
  async run(call) {
    const { loop, task, waiting, undo, alongside } = await skipTask(call, call.text);
    const lines = [`Skipped task ${task.id}, "${oneLine(bareTitle(task), 80)}". It will not count as done.`];
    if (undo) lines.push(`Its work is taken out. To go back to just before this: ralph rewind ${loop.id} ${undo}`);
    if (alongside.length > 0)
      lines.push(
        `These were done in the same iteration, and so are open again: ${alongside.map(({ id }) => id).join(', ')}`,
      );
    if (waiting.length > 0) {
      const ids = waiting.map(({ id }) => id).join(', ');
      lines.push(`These tasks need it, and wait until you skip them too or take that need out of the plan: ${ids}`);
    }
    if (loop.status !== 'running' && !loop.owner.yielded)
      lines.push(`Continue with ${spell(call.caller.syntax, 'resume', loop)}.`);
    return { text: lines.join('\n') };
  },
};
