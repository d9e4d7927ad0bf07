// Works out a new loop's prompt from what was typed.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '../base/errors.js';
import { readUsersFile } from '../base/files.js';
import { type Caller, spell } from '../loop/caller.js';
import { MAX_PROMPT } from '../loop/loop.js';
import type { Given } from '../loop/options.js';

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
