import { resolve } from 'node:path';
import { messageOf, Refusal } from '../base/errors.js';
import { readUsersFile } from '../base/files.js';
import { inert } from '../base/text.js';
import type { Plan } from '../loop/plan.js';
import { assemble } from './assemble.js';
import { formatOf } from './list.js';

/** One Stop looks at the plan three times, and parses it once. */
let latest: { file: string; plan: Plan } | undefined;

export function readPlan(folder: string, file: string): Plan {
  const source = readUsersFile(resolve(folder, file), `The plan ${file}`, 5);
  try {
    const path = resolve(folder, file);
    if (latest?.file !== path || latest.plan.source !== source) latest = { file: path, plan: parsePlan(source, path) };
    return latest.plan;
  } catch (error) {
    throw new Refusal(`The plan ${file} cannot be read: ${inert(messageOf(error))}`);
  }
}

export function parsePlan(source: string, file: string): Plan {
  const { drafts, promises = [], ...remarks } = formatOf(file).read(source, file);
  return { tasks: assemble(drafts), promises, source, ...remarks };
}
