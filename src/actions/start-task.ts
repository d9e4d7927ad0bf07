// Starts a loop on a task file that the agent has written.
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { removeFile, writeAtomically } from '../base/files.js';
import { recordsOf, textOf } from '../base/locate.js';
import type { Caller } from '../loop/caller.js';
import type { Given } from '../loop/options.js';
import { parsePlan } from '../plans/read.js';
import { driverOf, loopsInTheWay } from './ownership.js';
import { type Started, start } from './ready.js';

export async function startTask(caller: Caller, content: string, given: Given): Promise<Started> {
  driverOf(caller);
  if (!content.trim())
    throw new Refusal('taskContent is empty. Give it Goals, a Checklist of - [ ] items, Verification and Notes.');
  loopsInTheWay(caller, { id: '', folder: caller.folder }, given.force);
  const name = `.ralph/${given.name}.md`;
  const file = join(caller.folder, name);
  const earlier = textOf(file);
  if (earlier && earlier !== content && !given.force) {
    throw new Refusal(`${name} exists already. Choose another name, resume its loop, or pass force to write over it.`);
  }
  const plan = parsePlan(content, name).tasks.length > 0 ? name : undefined;
  writeAtomically(file, content);
  try {
    const started = await start(caller, { text: `Work on the task in ${name}.`, given: { ...given, plan } });
    if (earlier) writeAtomically(recordsOf(started.loop, 'replaced-task.md'), earlier);
    return started;
  } catch (error) {
    if (earlier) writeAtomically(file, earlier);
    else removeFile(file);
    throw error;
  }
}
