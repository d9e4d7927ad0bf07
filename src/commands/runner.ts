// `ralph run` and `ralph resume`: this process becomes the loop's driver.
import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { pauseOnFault } from '../actions/driver.js';
import { runHeadless } from '../actions/run.js';
import { selectLoop } from '../actions/select.js';
import { hostNamed } from '../hosts/list.js';
import type { Loop } from '../loop/loop.js';
import { decode } from '../store/files.js';
import { catchingShutdown, identify } from '../system/process.js';
import { notifyOf } from '../ui/notify.js';
import { progressDisplay } from '../ui/progress.js';
import type { Call, Command } from './command.js';

const EXIT_CODES: Record<Loop['status'], number> = { completed: 0, failed: 1, cancelled: 1, paused: 3, running: 3 };

export async function runAtTerminal(command: Command, call: Call): Promise<number> {
  const text = command.loop ? '' : await promptOf(call);
  const earlier = command.loop ? selectLoop(call.caller, call.wanted, 'resume').loop : undefined;
  const host = await hostNamed(call.given.host ?? earlier?.host ?? '');
  const billing = await host.billing(call.caller.folder);
  const seat = { host: host.name, owner: { process: identify(process.pid), headless: true } };
  const outcome = await command.run({
    ...call,
    text,
    caller: { ...call.caller, session: `runner-${randomUUID()}`, seat },
  });
  const started = outcome.drive as Loop;

  const budget = host.reportsCost ? (started.max_cost ? '' : '--max-cost') : started.max_tokens ? '' : '--max-tokens';
  const warning = billing.metered && budget ? ` Warning: no ${budget} limits what it spends.` : '';
  const display = progressDisplay(started, call.given.json === true);
  display.start(`${outcome.text}\n${billing.text}${warning}`);
  try {
    const loop = await catchingShutdown((signal) => runHeadless(started, signal, display.show));
    display.end(loop, notifyOf(loop));
    return EXIT_CODES[loop.status];
  } catch (error) {
    pauseOnFault(started, error);
    throw error;
  } finally {
    display.close();
  }
}

async function promptOf({ text, given }: Call): Promise<string> {
  const piped = !text && !given.prompt_file && !given.plan && !process.stdin.isTTY;
  return text === '-' || piped ? decode(await buffer(limited(process.stdin))) : text;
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
