import { rmSync } from 'node:fs';
import { sleep } from '../base/clock.js';
import { codeOf } from '../base/errors.js';
import { type Place, recordsOf } from '../base/locate.js';
import { hiddenFolderOf, privateFolderOf } from '../base/private-folder.js';
import { isAlive } from '../base/process.js';
import { removeAbandonedCopies } from '../checks/temporary.js';
import { moveRefsIn } from '../git/checkpoints.js';
import { hasRunner, type Loop } from '../loop/loop.js';
import { removeOwnFolder } from '../sandbox/policy.js';

const LONGEST_WAIT_MS = 10_000;

/** A runner notices only after a moment, and what it writes until then must go too. */
export async function purgeCancelled(loop: Loop): Promise<void> {
  const runner = hasRunner(loop) && loop.owner.process;
  if (runner && isAlive(runner)) {
    // This first try may run into the runner's writes. The second reports any fault.
    await purge(loop).catch(() => {});
    const deadline = Date.now() + LONGEST_WAIT_MS;
    while (isAlive(runner) && Date.now() < deadline) await sleep(50);
  }
  await purge(loop);
}

/** Deletes all that Ralph keeps of a loop that has ended. */
export async function purge(place: Place): Promise<void> {
  await moveRefsIn(place).catch((error) => {
    // Without git there are no checkpoints.
    if (codeOf(error) !== 'ENOENT') throw error;
  });
  removeAbandonedCopies();
  removeOwnFolder(place);
  for (const folder of [privateFolderOf(place).dir, recordsOf(place), hiddenFolderOf(place)])
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
