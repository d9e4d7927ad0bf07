// The hashes of the protected files, as they were when they were protected.

import { Refusal } from '../base/errors.js';
import { hashFile, matchFiles } from '../base/globs.js';
import type { Loop } from '../loop/loop.js';
import { gateFile } from '../store/gate-state.js';

export const protectedFiles = gateFile('protect', (z) => z.record(z.string(), z.string().optional()));

/** `before` is the loop as it was, if its globs are being changed. */
export function protectFiles(loop: Loop, before?: Loop): void {
  const files = loop.settings.protect.flatMap((glob) => {
    const matches = matchFiles(loop.folder, glob);
    if (matches.length > 0) return matches;
    throw new Refusal(`--protect ${glob} matches no file in ${loop.folder}. Check the glob; **/ reaches into folders.`);
  });
  const now = Object.fromEntries(files.map((file) => [file, hashFile(loop.folder, file)]));
  // New globs must not make a file that the agent has changed or deleted pass for an original.
  const allKept = before?.settings.protect.every((glob) => loop.settings.protect.includes(glob));
  const earlier = Object.entries((before && protectedFiles.find(loop)) ?? {});
  protectedFiles.write(loop, { ...now, ...Object.fromEntries(earlier.filter(([file]) => allKept || file in now)) });
}
