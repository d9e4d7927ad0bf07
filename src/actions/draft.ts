// Puts a new loop together from the config, a preset, the prompt and the flags. Nothing is written yet.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Attempt } from '../base/attempt.js';
import { Refusal } from '../base/errors.js';
import { readUsersFile } from '../base/files.js';
import { type Caller, spell } from '../loop/caller.js';
import { type Loop, MAX_PROMPT, newLoop } from '../loop/loop.js';
import { type Given, presets, readValue, type Settings, settingsIn } from '../loop/options.js';
import { promiseIn } from '../loop/tags.js';
import { powersOf, requirePermission } from '../loop/trust.js';
import { newId } from '../store/catalogue.js';
import { findConfig, readConfig } from '../store/config.js';
import { issuesPlanOf } from './issues/plan.js';

export interface StartRequest {
  text: string;
  given: Given;
  hostArgs?: string[];
}

type Origin = 'project' | 'config' | 'environment' | 'preset' | 'prompt' | 'flag';

export interface Draft {
  loop: Loop;
  /** Where each setting that is not a default came from. */
  origins: Partial<Record<keyof Settings, Origin>>;
}

export async function draftLoop(caller: Caller, request: StartRequest, attempt: Attempt): Promise<Draft> {
  const { text, given, hostArgs = [] } = request;
  const id = await newId();
  const prompt = (await attempt(() => promptOf(caller, text, given))) ?? '';
  const config = (await attempt(() => readConfig(findConfig(caller.folder)))) ?? {};
  const inherited = (await attempt(fromEnvironment)) ?? {};
  const promised = promiseIn(prompt);
  // A later layer wins.
  const layers: [Origin, Partial<Settings>][] = [
    ['config', given.write_plan ? forPlanning(config) : config],
    ['environment', inherited],
    ['preset', given.preset ? presets[given.preset] : {}],
    ['prompt', promised ? { completion_promise: promised } : {}],
    ['preset', given.issues ? { plan: issuesPlanOf(id), commit: true } : {}],
    ['flag', { ...settingsIn(given), host_args: hostArgs }],
  ];
  const origins = Object.fromEntries(
    layers.flatMap(([origin, layer]) => Object.keys(layer).map((key) => [key, origin])),
  );
  const loop = newLoop({
    id,
    folder: caller.folder,
    prompt,
    started_at: new Date().toISOString(),
    phase: 'between',
    settings: Object.assign({}, ...layers.map(([, layer]) => layer)),
  });
  await attempt(() => checkPreset(caller, loop.settings));
  // This ends a dry run too, which would otherwise run commands that only a person may give.
  requirePermission(caller, powersOf(loop.settings, { ...config, ...inherited }));
  return { loop, origins };
}

function checkPreset({ syntax }: Caller, { preset, verify }: Settings): void {
  if (preset !== 'check' || verify.length > 0) return;
  throw new Refusal(
    `This project has no checks yet. Add them with ${spell(syntax, 'configure')} "npm test", or run it bare for proposals.`,
  );
}

/** The project's checks, commits and the like are for the work, of which a plan does none. */
function forPlanning({
  max_time,
  max_tokens,
  max_cost,
  iteration_timeout,
  background_wait,
  notify,
  sandbox,
}: Partial<Settings>) {
  return settingsIn({ max_time, max_tokens, max_cost, iteration_timeout, background_wait, notify, sandbox });
}

export function fromEnvironment(): Partial<Settings> {
  const { RALPH_SANDBOX: sandbox } = process.env;
  return sandbox ? settingsIn({ sandbox: readValue('sandbox', sandbox, 'RALPH_SANDBOX') }) : {};
}

/** Works out a new loop's prompt from what was typed. */
export function promptOf(
  caller: Caller,
  text: string,
  { prompt_file: file, plan, issues, task, until_moved }: Given,
): string {
  if (issues && plan) throw new Refusal('--issues and --plan are two sources of tasks. Keep one.');
  if (file && text) throw new Refusal('There is both a prompt and --prompt-file. Keep one.');
  const prompt = file ? readUsersFile(pathOf(caller.folder, file), `The prompt file ${file}`, 1) : text;
  if (prompt.length > MAX_PROMPT) {
    throw new Refusal(
      `The prompt has ${prompt.length} characters, and the limit is 50,000. Put the detail in a file, and have the prompt point at it.`,
    );
  }
  if (prompt.trim()) return prompt;
  if (file) throw new Refusal(`The prompt file ${file} is empty. Write the task in it.`);
  if (issues) return `Work through the GitHub issues that have the label ${issues}.`;
  if (plan && task?.length) return `Work on part of the plan in ${plan}.`;
  if (plan) return `Work through the plan in ${plan}.`;
  const example = until_moved ? 'Say what to do with each file' : 'Say what to do';
  throw new Refusal(`There is no prompt. ${example}, as in: ${spell(caller.syntax, 'run')} "Make the tests pass"`);
}

/** In a conversation, people name files with the host's `@`. */
function pathOf(folder: string, file: string): string {
  const asTyped = resolve(folder, file);
  return existsSync(asTyped) ? asTyped : resolve(folder, file.replace(/^@/, ''));
}
