// `ralph run` and `ralph resume`: this process becomes the loop's driver.

import { fstatSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { selectLoop } from '../actions/select.js';
import { decode } from '../base/files.js';
import { inert } from '../base/text.js';
import type { Call, Command, Outcome } from '../commands/command.js';
import { asRunner } from '../commands/headless.js';
import { driveAtTerminal } from './drive.js';

/** Returns the exit code of the loop that it has driven, or else the answer to a dry run or to --detach. */
export async function runAtTerminal(command: Command, call: Call): Promise<number | Outcome> {
  const fromStdin = !command.loop && wantsStdin(call);
  const text = fromStdin ? decode(await buffer(limited(process.stdin)), 'The prompt') : call.text;
  const earlier = command.loop ? selectLoop(call.caller, call.wanted, 'resume').loop : undefined;
  const outcome = await command.run({
    ...call,
    text,
    given: fromStdin ? { ...call.given, prompt_file: undefined } : call.given,
    caller: { ...asRunner(call.caller, call.given.host ?? earlier?.settings.host ?? ''), announce },
  });
  const unread = !fromStdin && isPiped() ? ['Warning: what is piped in is not read, since the loop has a prompt.'] : [];
  if (!outcome.drive) return { ...outcome, warnings: [...(outcome.warnings ?? []), ...unread] };
  return driveAtTerminal(outcome.drive, [outcome.text, ...unread].join('\n'), call.given.json === true);
}

function announce(text: string): void {
  if (process.stderr.isTTY) console.error(inert(text));
}

function wantsStdin({ text, given }: Call): boolean {
  if (text) return text === '-' && !given.prompt_file;
  if (given.prompt_file) return given.prompt_file === '-';
  return !given.plan && !process.stdin.isTTY;
}

function isPiped(): boolean {
  const stdin = fstatSync(0);
  return stdin.isFIFO() || (stdin.isFile() && stdin.size > 0);
}

/** Stops reading once the prompt is surely over its limit, so that an endless pipe is refused quickly. */
async function* limited(input: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let size = 0;
  for await (const chunk of input) {
    yield chunk;
    size += chunk.length;
    if (size > 2 ** 20) return;
  }
}
