// Tells the person what checkpoints leave out, and when they have grown large.
import type { Place } from '../base/locate.js';
import { firstFew } from '../base/text.js';
import type { Omission } from '../git/manifest.js';
import { markReported, type Unreported, unreportedOf } from '../git/notices.js';
import { readable } from '../git/run.js';

const WHY: Record<Omission, string> = {
  large: 'being over 10 MB',
  unreadable: 'being unreadable',
  special: 'not being a regular file',
  repository: 'being a git repository of its own',
};

export function fileNotices({ leftOut, diskUse }: Unreported): string[] {
  const notices: string[] = [];
  for (const [omission, why] of Object.entries(WHY)) {
    const names = leftOut.filter(([, each]) => each === omission).map(([path]) => readable(path));
    if (names.length > 0) notices.push(`Left out of checkpoints, ${why}: ${firstFew(names, 20).join(', ')}`);
  }
  if (diskUse) {
    notices.push(
      `This loop's checkpoints take ${megabytes(diskUse)}, and each new version of a large file adds to that. ` +
        'Have git ignore such files if you can. Once the loop has ended, ralph prune 0 drops its checkpoints.',
    );
  }
  return notices;
}

export async function takeFileNotices(place: Place): Promise<string[]> {
  const unreported = await unreportedOf(place);
  markReported(place, unreported);
  return fileNotices(unreported);
}

export const megabytes = (bytes: number): string =>
  bytes < 2 ** 20 ? 'under 1 MB' : `${Math.round(bytes / 2 ** 20)} MB`;
