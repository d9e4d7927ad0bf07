// An index beside the loop's own, for a scan that must not disturb it.
import { copyFileSync, existsSync, renameSync, statSync, utimesSync } from 'node:fs';
import { removeFile } from '../base/files.js';
import { indexManifestOf } from './manifest.js';
import { type Shadow, scratchFileOf } from './shadow.js';

/** For someone who does not drive the loop. */
export const withIndexCopy = <T>(shadow: Shadow, work: (copy: Shadow) => Promise<T>): Promise<T> =>
  withSideIndex(shadow, (copy) => {
    const stat = statSync(shadow.env.GIT_INDEX_FILE, { throwIfNoEntry: false });
    if (stat && existsSync(indexManifestOf(shadow))) {
      copyFileSync(shadow.env.GIT_INDEX_FILE, copy.env.GIT_INDEX_FILE);
      copyFileSync(indexManifestOf(shadow), indexManifestOf(copy));
      // Git rereads files that are as new as the index, so the copy must not look newer.
      utimesSync(copy.env.GIT_INDEX_FILE, stat.atime, stat.mtime);
    }
    return work(copy);
  });

/** `work` fills an empty index, which then takes the place of the old one. Nobody ever finds it half filled. */
export const withNewIndex = <T>(shadow: Shadow, work: (empty: Shadow) => Promise<T>): Promise<T> =>
  withSideIndex(shadow, async (side) => {
    const result = await work(side);
    renameSync(side.env.GIT_INDEX_FILE, shadow.env.GIT_INDEX_FILE);
    renameSync(indexManifestOf(side), indexManifestOf(shadow));
    return result;
  });

async function withSideIndex<T>(shadow: Shadow, work: (side: Shadow) => Promise<T>): Promise<T> {
  const side = { ...shadow, env: { ...shadow.env, GIT_INDEX_FILE: scratchFileOf(shadow) } };
  const clear = () => [side.env.GIT_INDEX_FILE, indexManifestOf(side)].forEach(removeFile);
  // Process ids are reused.
  clear();
  try {
    return await work(side);
  } finally {
    clear();
  }
}
