// A runner with no terminal. What it prints goes to the loop's output file.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { outputFileOf } from '../actions/detach.js';
import { readEnd } from '../base/files.js';
import type { Place } from '../base/locate.js';
import { identify } from '../base/process.js';
import { inert, oneLine } from '../base/text.js';
import { type Loop, update } from '../loop/loop.js';
import { readLoop, readStored } from '../store/read.js';
import { updateLoop } from '../store/write.js';
import { notifyDesktop } from '../ui/notify.js';
import { summary } from '../ui/summary.js';
import { postNews } from '../ui/webhook.js';
import { driveAtTerminal } from './drive.js';
import { guardOutput } from './output.js';

/** Takes the loop over from the command that started it. Returns the exit code. */
export async function runDetached(place: Place, session: string): Promise<number> {
  guardOutput();
  const runner = { process: identify(process.pid), detached: true };
  const loop = updateLoop(place, (now) => (now.owner.session === session ? update(now, { owner: runner }) : now));
  tellParent();
  return loop.owner.session === session ? driveAtTerminal(loop, '', false) : 0;
}

/** A process that is killed, or runs out of memory, cannot say so itself, and here no person sees it happen. */
export async function watchRunner(place: Place, session: string): Promise<number> {
  guardOutput();
  const runner = fork(process.argv[1] as string, ['run', place.id, place.folder, session]);
  runner.once('message', tellParent);
  // The runner pauses its loop on these, and this process ends when that one has.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => runner.kill(signal));
  const [code, signal] = await once(runner, 'exit');
  if (process.connected) process.disconnect();

  const { written } = readStored(place);
  if (written.status !== 'running' || written.owner.process?.pid !== runner.pid) return 0;
  const cause = signal ? `was killed by ${signal}` : `crashed with exit code ${code}`;
  const loop = recordCrash(readLoop(place), cause);
  console.log(`\n${inert(summary(loop, 'terminal'))}`);
  notifyDesktop(loop, `has stopped: its runner ${cause}`);
  await postNews(loop);
  return 1;
}

/** The loop reads as paused already, since its process is gone. */
function recordCrash(loop: Loop, cause: string): Loop {
  const file = outputFileOf(loop);
  const fatalError = /^FATAL ERROR: (.*)/m.exec(readEnd(file, 8000))?.[1];
  const detail = `The runner ${cause}${fatalError ? ` (${oneLine(fatalError)})` : ''}. Its output is in ${file}.`;
  return updateLoop(loop, (now) => (now.reason === 'interrupted' ? update(now, { detail }) : now));
}

function tellParent(): void {
  process.send?.('running', () => process.connected && process.disconnect());
}
