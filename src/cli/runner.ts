// `ralph run` and `ralph resume`: this process becomes the loop's driver.

import { randomUUID } from 'node:crypto';
import { fstatSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { selectLoop } from '../actions/select.js';
import { decode } from '../base/files.js';
import { identify } from '../base/process.js';
import type { Call, Command } from '../commands/command.js';
import { agentEditsState, hostNamed } from '../hosts/list.js';
import type { Driver } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { driveAtTerminal } from './drive.js';
import { examineHost } from './host-notices.js';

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
  return driveAtTerminal(started, lines.join('\n'), call.given.json === true);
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
