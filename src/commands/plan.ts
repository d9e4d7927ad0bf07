import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { promptOf } from '../actions/draft.js';
import { start } from '../actions/ready.js';
import { Refusal } from '../base/errors.js';
import { spell } from '../loop/caller.js';
import { startMessage } from '../ui/terms.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'plan',
  slash: 'ralph-plan',
  summary: 'Have the agent turn an idea into a plan in .ralph/',
  takes: '[idea...]',
  isProse: true,
  options: [
    'name',
    'prompt_file',
    'max_iterations',
    'max_time',
    'max_tokens',
    'max_cost',
    'host',
    'iteration_timeout',
    'force',
  ],
  drives: true,
  run: writePlan,
};

async function writePlan({ caller, text, given, hostArgs }: Call): Promise<Outcome> {
  if (!text.trim() && !given.prompt_file) {
    throw new Refusal(
      `There is no idea to plan. Say it, as in: ${spell(caller.syntax, 'plan')} "Export the orders as CSV"`,
    );
  }
  const idea = promptOf(caller, text, given);
  const write_plan = freeFile(caller.folder, given.name ?? 'plan');
  const started = await start(caller, {
    text: `Only write a plan for this: ${idea}`,
    given: { ...given, prompt_file: undefined, completion_promise: null, write_plan },
    hostArgs,
  });
  return { text: startMessage(started, caller.syntax), drive: started.loop };
}

/** An earlier plan is never written over. */
function freeFile(folder: string, name: string): string {
  const place = lstatSync(join(folder, '.ralph'), { throwIfNoEntry: false });
  if (place?.isFile()) throw new Refusal('Plans go in the folder .ralph, but a file has that name. Rename it.');
  for (let count = 1; ; count++) {
    const file = `.ralph/${count > 1 ? `${name}-${count}` : name}.md`;
    if (!lstatSync(join(folder, file), { throwIfNoEntry: false })) return file;
  }
}
