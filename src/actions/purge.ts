import { rmSync } from 'node:fs';
import { dropCheckpoints } from '../git/checkpoints.js';
import type { Place } from '../loop/loop.js';
import { codeOf } from '../loop/refusal.js';
import { recordsOf } from '../store/locate.js';
import { vaultOf } from '../store/vault.js';

/** Deletes all that Ralph keeps of a loop that has ended. */
export async function purge(place: Place): Promise<void> {
  for (const folder of [vaultOf(place).dir, recordsOf(place)])
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  await dropCheckpoints(place).catch((error) => {
    // Without git there are no checkpoints.
    if (codeOf(error) !== 'ENOENT') throw error;
  });
}
