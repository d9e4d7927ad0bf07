import type { Place } from '../base/locate.js';
import { refOf } from './checkpoints.js';
import { headOf } from './refs.js';
import { git, gitBytes } from './run.js';
import { shadowOf } from './shadow.js';

/** The bytes that a loop's snapshots take on disk, beyond the files of the current commit. */
export async function diskUseOf(place: Place): Promise<number> {
  const shadow = shadowOf(place);
  if (!shadow.shared) {
    const kilobytes = /^size: (\d+)/m.exec(await git(['count-objects', '-v'], shadow))?.[1];
    return Number(kilobytes) * 1024;
  }
  const { cwd } = shadow;
  const committed = (await headOf(cwd)) ? ['--not', 'HEAD^{tree}'] : [];
  const list = ['rev-list', '--objects', '--no-object-names', `--glob=${refOf(place)}*`, ...committed];
  const input = await gitBytes(list, { cwd });
  const sizes = await git(['cat-file', '--batch-check=%(objectsize:disk)'], { cwd, input });
  return sizes.split('\n').reduce((sum, size) => sum + Number(size), 0);
}
