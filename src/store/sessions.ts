// See `sessionFiles` for what these files are for.

import { dirname, relative, resolve } from 'node:path';
import { removeFile, writeAtomically } from '../base/files.js';
import type { Place } from '../base/locate.js';
import { sessionFiles, textOf } from '../base/locate.js';

/** The folder is stored as a relative path, so that a project can be moved, and a copy never drives the original's loop. */
export function bindSession({ id, folder }: Place, session: string): void {
  const file = sessionFiles(folder, session)[0] as string;
  writeAtomically(file, JSON.stringify({ id, folder: relative(dirname(file), folder) }));
}

export function loopOfSession(folder: string, session: string): Place | undefined {
  for (const file of sessionFiles(folder, session)) {
    const text = textOf(file);
    if (!text) continue;
    const place: Place = JSON.parse(text);
    return { id: place.id, folder: resolve(dirname(file), place.folder) };
  }
  return undefined;
}

export function unbindSession(folder: string, session: string): void {
  for (const file of sessionFiles(folder, session)) removeFile(file);
}
