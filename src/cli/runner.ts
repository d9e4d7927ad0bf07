// `ralph run` and `ralph resume`: this process becomes the loop's driver.

import { randomUUID } from 'node:crypto';
import { fstatSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { selectLoop } from '../actions/select.js';
import { Refusal } from '../base/errors.js';
import { decode } from '../base/files.js';
import { catchingShutdown, identify } from '../base/process.js';
import { inert } from '../base/text.js';
import type { Call, Command } from '../commands/command.js';
import { pauseOnFault } from '../engine/driver.js';
import { runHeadless } from '../engine/run.js';
import { agentEditsState, hostNamed } from '../hosts/list.js';
import type { Driver } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { MissingState } from '../store/read.js';
import { notifyOf } from '../ui/notify.js';
import { progressDisplay } from '../ui/progress.js';
import { examineHost } from './host-notices.js';

const EXIT_CODES: Record<Loop['status'], number> = { completed: 0, failed: 1, cancelled: 1, paused: 3, running: 3 };

export async function runAtTerminal(command: Command, call: Call): Promise<number> {
  const fromStdin = !command.loop && wantsStdin(call);
  const text = fromStdin ? decode(await buffer(limited(process.stdin))) : call.text;
  const earlier = command.loop ? selectLoop(call.caller, call.wanted, 'resume').loop : undefined;
  const host = await hostNamed(call.given.host ?? earlier?.settings.host ?? '');
  const remembered = earlier?.settings.host === host.name ? earlier.settings.host_args : [];
  const args = call.hostArgs.length > 0 ? call.hostArgs : remembered;
  const agent = { host: host.name, args, commands: [], readOnly: false };
  const hostNotices = await examineHost(host, agent, earlier?.folder ?? call.caller.folder);
  const driver: Driver = {
    host: host.name,
    kind: 'runner',
    process: identify(process.pid),
    agent_edits_state: agentEditsState(host.name),
  };
  const outcome = await command.run({
    ...call,
    text,
    given: fromStdin ? { ...call.given, prompt_file: undefined } : call.given,
    caller: { ...call.caller, session: `runner-${randomUUID()}`, driver },
  });
  const started = outcome.drive as Loop;

  const lines = [outcome.text, ...hostNotices(started.settings)];
  if (!fromStdin && isPiped()) lines.push('Warning: what is piped in is not read, since the loop has a prompt.');
  const display = progressDisplay(started, call.given.json === true);
  display.start(lines.join('\n'));
  try {
    const loop = await catchingShutdown((signal) => runHeadless(started, signal, display.show));
    display.end(loop, notifyOf(loop));
    return EXIT_CODES[loop.status];
  } catch (error) {
    pauseOnFault(started, error);
    // The loop has run, so even a refusal is no matter of usage now.
    if (!(error instanceof Refusal)) throw error;
    display.close();
    console.error(inert(error.message));
    return error instanceof MissingState ? EXIT_CODES.cancelled : EXIT_CODES.paused;
  } finally {
    display.close();
  }
}

function wantsStdin({ text, given }: Call): boolean {
  if (text) return text === '-' && !given.prompt_file;
  return given.prompt_file ? given.prompt_file === '-' : !given.plan && !process.stdin.isTTY;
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
