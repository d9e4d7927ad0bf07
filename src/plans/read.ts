import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, Refusal } from '../base/errors.js';
import { readUsersFile } from '../base/files.js';
import { namesIn } from '../base/locate.js';
import type { Plan } from '../loop/plan.js';
import { readMarkdownPlan } from './markdown.js';
import { readPrd } from './prd.js';

/** One Stop looks at the plan three times, and parses it once. */
let latest: Plan | undefined;

export function readPlan(folder: string, file: string): Plan {
  const text = readUsersFile(resolve(folder, file), `The plan ${file}`, 5);
  try {
    if (latest?.source !== text) latest = parsePlan(text, file);
    return latest;
  } catch (error) {
    throw new Refusal(`The plan ${file} cannot be read: ${messageOf(error)}`);
  }
}

export const parsePlan = (text: string, file: string): Plan =>
  /\.json$/i.test(file) ? readPrd(text) : readMarkdownPlan(text);

export function newestPlan(folder: string): string {
  const [newest] = namesIn(join(folder, '.ralph'))
    .filter((name) => /\.(md|markdown|json)$/i.test(name))
    .map((name) => ({ file: `.ralph/${name}`, time: statSync(join(folder, '.ralph', name)).mtimeMs }))
    .sort((a, b) => b.time - a.time);
  if (!newest)
    throw new Refusal('There is no plan in .ralph/. Write a checklist there, such as .ralph/plan.md, or name a file.');
  return newest.file;
}
