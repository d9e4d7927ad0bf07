// Finds the plan for a bare `/ralph`.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { namesIn } from '../base/locate.js';
import { bullets, inert, oneLine, plural } from '../base/text.js';
import { isOpenTask } from '../loop/plan.js';
import { taskOrder } from '../loop/task-order.js';
import { hasPlanEnding } from './list.js';
import { readPlan } from './read.js';

const PLAN_NAME = /^@?(?:.*[-_.])?(?:prd|plan|tasks|todo|backlog|roadmap|features?[-_]list|features|stories)\.\w+$/i;

/** Folders, in which `*` is any one folder, and the names that plans have there. */
const USUAL_PLACES: [string, RegExp][] = [
  ['.', PLAN_NAME],
  ['{docs,ralph,scripts/ralph,tasks,.taskmaster/tasks,.agents/tasks}', PLAN_NAME],
  ['{specs,.kiro/specs,openspec/changes}/*', /^tasks\.md$/],
  ['{plans,docs/plans,docs/superpowers/plans}', /./],
  ['.beads', /^(?:issues|beads)\.jsonl$/],
];

const MOST_OFFERED = 10;
const MOST_READ = 100;

/** The newest plan in .ralph/. Plans elsewhere are only offered, since nobody has said that they are for Ralph. */
export function newestPlan(folder: string): string {
  const own = newestFirst(folder, filesIn(folder, '.ralph'));
  // Other tools keep prompts, settings and logs there too.
  const chosen =
    own.find((file) => holdsTasks(folder, file)) ?? own.find((file) => /\.(md|markdown|json)$/i.test(file));
  if (chosen) return chosen;

  const offers = plansElsewhere(folder);
  if (offers.length === 0)
    throw new Refusal('There is no plan in .ralph/. Write a checklist there, such as .ralph/plan.md, or name a file.');
  throw new Refusal(
    `There is no plan in .ralph/, but there are others. To start one, type:\n${bullets(offers, MOST_OFFERED)}`,
  );
}

/** A plan that cannot be read counts if it is named like one, so that its fault is reported. */
function holdsTasks(folder: string, file: string): boolean {
  try {
    return readPlan(folder, file).tasks.length > 0;
  } catch {
    return /\.(md|markdown)$/i.test(file) || PLAN_NAME.test(file.slice('.ralph/'.length));
  }
}

function plansElsewhere(folder: string): string[] {
  const { globSync }: typeof import('tinyglobby') = require('tinyglobby');
  const files = USUAL_PLACES.flatMap(([place, names]) =>
    globSync(`${place}/*`, { cwd: folder, dot: true, expandDirectories: false }).filter(
      (file) => hasPlanEnding(file) && names.test(file.slice(file.lastIndexOf('/') + 1)),
    ),
  );
  return newestFirst(folder, files)
    .slice(0, MOST_READ)
    .flatMap((file) => offerOf(folder, file) ?? []);
}

function offerOf(folder: string, file: string): string | undefined {
  // A leading @ is how a file is mentioned in a conversation, and would be dropped.
  const path = inert(file.replace(/^@/, './@'));
  const command = `/ralph ${/[\s'"]/.test(path) ? JSON.stringify(path) : path}`;
  try {
    const plan = readPlan(folder, file);
    const first = taskOrder(plan).find(isOpenTask);
    const open = plural(plan.tasks.filter(isOpenTask).length, 'open task');
    return first && `${command}  (${open}, first: ${oneLine(inert(first.title), 60)})`;
  } catch {
    return `${command}  (it cannot be read yet, and this says why)`;
  }
}

const filesIn = (folder: string, place: string): string[] =>
  namesIn(join(folder, place))
    .filter(hasPlanEnding)
    .map((name) => `${place}/${name}`);

const newestFirst = (folder: string, files: string[]): string[] =>
  files
    .map((file) => ({ file, time: statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .map(({ file }) => file);
