import { rmSync } from 'node:fs';
import { codeOf } from '../base/errors.js';
import { type Place, recordsOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { hiddenFolderOf } from '../gates/hidden/store.js';
import { dropCheckpoints } from '../git/checkpoints.js';

/** Deletes all that Ralph keeps of a loop that has ended. The refs go first, so that a second try still finds the loop. */
export async function purge(place: Place): Promise<void> {
  await dropCheckpoints(place).catch((error) => {
    // Without git there are no checkpoints.
    if (codeOf(error) !== 'ENOENT') throw error;
  });
  for (const folder of [privateFolderOf(place).dir, recordsOf(place), hiddenFolderOf(place)])
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
