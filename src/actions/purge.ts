import { rmSync } from 'node:fs';
import { codeOf } from '../base/errors.js';
import type { Place } from '../base/locate.js';
import { recordsOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { dropCheckpoints } from '../git/checkpoints.js';

/** Deletes all that Ralph keeps of a loop that has ended. */
export async function purge(place: Place): Promise<void> {
  for (const folder of [privateFolderOf(place).dir, recordsOf(place)])
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  await dropCheckpoints(place).catch((error) => {
    // Without git there are no checkpoints.
    if (codeOf(error) !== 'ENOENT') throw error;
  });
}
