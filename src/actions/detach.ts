// Hands a loop that this process has just started or resumed to a runner in the background.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../base/errors.js';
import { ROOT } from '../base/install.js';
import type { Place } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { inert } from '../base/text.js';
import { pauseOnFault } from '../engine/driver.js';
import type { Loop } from '../loop/loop.js';
import { readLoop } from '../store/read.js';

/** All that the loop's detached runs have printed. */
export const outputFileOf = (place: Place): string => join(privateFolderOf(place).dir, 'output.log');

/** Returns once the runner has taken the loop over, so that at no moment does it look abandoned. */
export async function detach(loop: Loop, startMessage: string): Promise<Loop> {
  try {
    appendFileSync(outputFileOf(loop), `${inert(startMessage)}\n`);
    await startRunner(loop);
    return readLoop(loop);
  } catch (error) {
    pauseOnFault(loop, error);
    throw new Error(`loop ${loop.id} is paused, since it could not go into the background: ${messageOf(error)}`);
  }
}

async function startRunner(loop: Loop): Promise<void> {
  const output = openSync(outputFileOf(loop), 'a');
  const args = [join(ROOT, 'dist/bin/detached.js'), 'watch', loop.id, loop.folder, loop.owner.session];
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', output, output, 'ipc'],
    detached: true,
    windowsHide: true,
  });
  closeSync(output);
  const hasTakenOver = await Promise.race([
    once(child, 'message').then(() => true),
    once(child, 'disconnect').then(() => false),
  ]);
  if (!hasTakenOver) throw new Error(`its runner ended at once. See ${outputFileOf(loop)}`);
  if (child.connected) child.disconnect();
  child.unref();
}
