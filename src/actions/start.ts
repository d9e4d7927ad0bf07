import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { awakeClock } from '../base/clock.js';
import { messageOf, Refusal } from '../base/errors.js';
import { readUsersFile } from '../base/files.js';
import { createPrivateFolder } from '../base/private-folder.js';
import { observe, skippedNotice, snapshotOf } from '../engine/observe.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { hideOwnFiles } from '../git/ignore.js';
import { isClean } from '../git/run.js';
import { createShadow, shadowOf } from '../git/shadow.js';
import { addWorktree } from '../git/worktree.js';
import { type Caller, spell } from '../loop/caller.js';
import { type Loop, MAX_PROMPT, newLoop } from '../loop/loop.js';
import { type Given, type Settings, settingsIn } from '../loop/options.js';
import { presets } from '../loop/presets.js';
import { promiseIn } from '../loop/tags.js';
import { powersOf, requirePermission } from '../loop/trust.js';
import { newId } from '../store/catalogue.js';
import { findConfig, inheritedConfigNotice, readConfig } from '../store/config.js';
import { seal } from '../store/seal.js';
import { writeLoop } from '../store/state.js';
import { driverOf, loopsInTheWay, takeOwnership } from './ownership.js';
import { checkCostLimit, prepareGates } from './prepare.js';
import { purge } from './purge.js';

export interface StartRequest {
  text: string;
  given: Given;
  hostArgs?: string[];
}

export interface Started {
  loop: Loop;
  notices: string[];
  /** Where each setting that is not a default came from. */
  origins: Partial<Record<keyof Settings, 'flag' | 'config' | 'preset' | 'prompt'>>;
}

export async function start(caller: Caller, { text, given, hostArgs = [] }: StartRequest): Promise<Started> {
  driverOf(caller);
  const prompt = promptOf(caller, text, given);
  const config = readConfig(findConfig(caller.folder));
  const promised = promiseIn(prompt);
  const layers = {
    config,
    preset: given.preset ? presets[given.preset] : {},
    prompt: promised ? { completion_promise: promised } : {},
    flag: settingsIn(given),
  };
  const origins = Object.fromEntries(
    Object.entries(layers).flatMap(([origin, layer]) => Object.keys(layer).map((key) => [key, origin])),
  );
  const draft = newLoop({
    id: await newId(),
    folder: caller.folder,
    prompt,
    started_at: new Date().toISOString(),
    ...Object.assign({}, ...Object.values(layers)),
    phase: 'between',
    preset: given.preset ?? null,
    host_args: hostArgs,
  });
  if (given.preset === 'check' && draft.verify.length === 0) {
    throw new Refusal(
      `This project has no checks yet. Add them with ${spell(caller.syntax, 'configure')} "npm test", or run it bare for proposals.`,
    );
  }
  requirePermission(caller, powersOf(draft, config));
  const notices = await checkCostLimit(caller, draft, 'max_cost' in given);
  if (!given.worktree) loopsInTheWay(caller, draft, given.force);
  const inherited = [origins.verify, origins.protect].includes('config') && inheritedConfigNotice(caller.folder);
  if (inherited) notices.push(inherited);

  const worktree = given.worktree ? await addWorktree(caller.folder, draft.id) : undefined;
  if (worktree) notices.push(worktree.notice);
  const place = { id: draft.id, folder: worktree?.folder ?? caller.folder };
  try {
    const located = { ...draft, ...place, plan: draft.plan && bringPlan(draft.plan, caller.folder, place.folder) };
    const prepared = await prepareGates(await withBase(located, notices), { origin: caller.folder });
    const cap = origins.max_iterations ? draft.max_iterations : Math.max(draft.max_iterations, 3 * prepared.workload);
    const ready = await withWorklist({ ...prepared.loop, max_iterations: cap, clock: awakeClock() });
    const loop = await takeOwnership(caller, place, given.force, (seat) => writeLoop(seal(seat(ready))));
    return { loop, origins, notices: [...notices, ...prepared.notices] };
  } catch (error) {
    await purge(place);
    await worktree?.remove();
    throw inherited && error instanceof Refusal ? new Refusal(`${error.message} ${inherited}`) : error;
  }
}

function promptOf(caller: Caller, text: string, { prompt_file: file, plan, until_moved }: Given): string {
  if (file && text) throw new Refusal('There is both a prompt and --prompt-file. Keep one.');
  const prompt = file ? readUsersFile(pathOf(caller.folder, file), `The prompt file ${file}`, 1) : text;
  if (prompt.length > MAX_PROMPT) {
    throw new Refusal(
      `The prompt has ${prompt.length} characters, and the limit is 50,000. Put the detail in a file, and have the prompt point at it.`,
    );
  }
  if (prompt.trim()) return prompt;
  if (file) throw new Refusal(`The prompt file ${file} is empty. Write the task in it.`);
  if (plan) return `Work through the plan in ${plan}.`;
  const example = until_moved ? 'Say what to do with each file' : 'Say what to do';
  throw new Refusal(`There is no prompt. ${example}, as in: ${spell(caller.syntax, 'run')} "Make the tests pass"`);
}

/** In a conversation, people name files with the host's `@`. */
const pathOf = (folder: string, file: string): string =>
  resolve(folder, existsSync(resolve(folder, file)) ? file : file.replace(/^@/, ''));

/** A new worktree lacks what is not committed, so it gets the plan as it is now. */
function bringPlan(plan: string, origin: string, folder: string): string {
  const inside = relative(origin, resolve(origin, plan.replaceAll('\\', '/')));
  if (inside.startsWith('..') || isAbsolute(inside)) return resolve(origin, plan);
  if (folder !== origin && existsSync(join(origin, inside))) cpSync(join(origin, inside), join(folder, inside));
  return inside.replaceAll('\\', '/');
}

/** Records the files as they are at the start. A loop can do without, at the cost of what the notice lists. */
export async function withBase(loop: Loop, notices: string[]): Promise<Loop> {
  mkdirSync(loop.folder, { recursive: true });
  await hideOwnFiles(loop.folder);
  createPrivateFolder(loop);
  createShadow(loop, loop.checkpoints);
  try {
    const shadow = shadowOf(loop);
    const snapshot = await snapshotOf(shadow, true);
    notices.push(...skippedNotice(snapshot.skipped));
    await keepCheckpoint(loop, 0, snapshot.tree);
    return { ...loop, base: { ...snapshot, clean: shadow.repository !== undefined && (await isClean(loop.folder)) } };
  } catch (error) {
    notices.push(
      `Ralph cannot follow the files here (${messageOf(error)}). --stall, the test guards and checkpoints need git, and are off.`,
    );
    return loop;
  }
}

/** The plan or inbox is part of the content, and can only be surveyed once its gate is prepared. */
async function withWorklist(loop: Loop): Promise<Loop> {
  if (!loop.base || !(loop.plan || loop.until_moved)) return loop;
  return { ...loop, base: { ...loop.base, ...(await observe(loop, false)).snapshot } };
}
